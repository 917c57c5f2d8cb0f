// Package base is the superclass of the generated parser. In place of ANTLR's
// contexts and tokens it reads an array of token types and records a flat
// tree, so that a parse allocates nothing.
package base

import "hiverewrite/grammar/atn"

// Lookahead is the most tokens that a decision's generated function reads.
// A decision that needs more goes to the ANTLR runtime.
const Lookahead = 6

// MaxNesting is the deepest nesting that is read.
const MaxNesting = 1000

// A Node is a rule that matched the tokens First to Last. Nodes are stored in
// preorder: a node's first child follows it, and Next is the index after its
// last descendant. A rule that matched nothing leaves no node.
type Node struct{ Rule, First, Last, Next int32 }

// A Failure is the panic that ends a parse at the token Parser.Pos.
type Failure uint8

// The causes of failure.
const (
	Mismatch Failure = iota + 1
	TooDeep
	TooAmbiguous
	// Paused means that the parser has reached Parser.PauseAt.
	Paused
)

type frame struct{ node, caller int32 }

// A Parser is the state of one parse.
type Parser struct {
	// Types has the type of each token, and then Lookahead times EOF.
	Types []int16
	Pos   int
	Nodes []Node
	Mode  Mode
	// PauseAt is the index of a token that is not to be consumed, or -1.
	PauseAt int
	// RuleNests and TokenNests say by how much each rule and each token type changes the nesting.
	RuleNests, TokenNests []int8

	state   int
	frames  []frame
	nesting int
	runtime *simulator
}

// Reset prepares to parse Types from the start.
func (p *Parser) Reset() {
	p.Pos, p.Nodes, p.frames, p.nesting, p.PauseAt = 0, p.Nodes[:0], p.frames[:0], 0, -1
	if p.runtime != nil {
		p.runtime.spent = 0
	}
}

// LA returns the type of the kth token ahead, counting from 1.
func (p *Parser) LA(k int) int { return int(p.Types[p.Pos+k-1]) }

// SetState records the parser's place in the transition network.
func (p *Parser) SetState(state int) { p.state = state }

// EnterRule opens a node.
func (p *Parser) EnterRule(rule int32) {
	p.frames = append(p.frames, frame{int32(len(p.Nodes)), int32(p.state)})
	p.Nodes = append(p.Nodes, Node{Rule: rule, First: int32(p.Pos)})
	if p.nesting += int(p.RuleNests[rule]); p.nesting > MaxNesting {
		panic(TooDeep)
	}
}

// ExitRule closes the innermost open node.
func (p *Parser) ExitRule() {
	top := len(p.frames) - 1
	index := p.frames[top].node
	p.frames = p.frames[:top]
	n := &p.Nodes[index]
	n.Last, n.Next = int32(p.Pos-1), int32(len(p.Nodes))
	p.nesting -= int(p.RuleNests[n.Rule])
	if n.Last < n.First {
		p.Nodes = p.Nodes[:index]
	}
}

// Match consumes a token of the given type.
func (p *Parser) Match(tokenType int) {
	if p.LA(1) != tokenType {
		p.Fail()
	}
	if tokenType != atn.EOF {
		p.Consume()
	}
}

// Consume moves past a token.
func (p *Parser) Consume() {
	if p.Pos == p.PauseAt {
		panic(Paused)
	}
	if p.nesting += int(p.TokenNests[p.Types[p.Pos]]); p.nesting > MaxNesting {
		panic(TooDeep)
	}
	p.Pos++
}

// Fail ends the parse: there is no recovery within a statement.
func (p *Parser) Fail() { panic(Mismatch) }

// Position returns the parser's place in the network, with more of the open
// rules than a few tokens can close.
func (p *Parser) Position(n *atn.Network) atn.Position {
	var stack atn.Stack
	for _, f := range p.frames[max(1, len(p.frames)-256):] {
		stack = stack.Push(n.States[f.caller].Next)
	}
	return atn.Position{State: p.state, Stack: stack}
}
