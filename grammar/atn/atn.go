// Package atn reads the transition network that ANTLR makes of a grammar, and
// follows tokens through it. The Go runtime keeps its own copy unexported.
package atn

import "slices"

// EOF is the token type that follows the last token.
const EOF = -1

// The numbers that ANTLR's serialised form gives to kinds of state and transition.
const (
	invalidState        = 0
	blockStartState     = 3
	plusBlockStartState = 4
	starBlockStartState = 5
	ruleStopState       = 7
	loopEndState        = 12

	rangeTransition  = 2
	ruleTransition   = 3
	atomTransition   = 5
	setTransition    = 7
	notSetTransition = 8
)

// A Network is the states of a parser grammar that has no predicates or wildcards.
type Network struct {
	States []State
	// Decisions has the state of each decision. Its Epsilon lists the alternatives in order.
	Decisions []int
	// Starts has the first state of each rule.
	Starts   []int
	MaxToken int
	// Returns has, for each rule, the states that follow its calls.
	Returns [][]int
}

// A State matches Tokens and goes to Next, or enters a rule at Call and comes
// back to Next, or moves freely to any of Epsilon.
type State struct {
	Rule    int
	Stop    bool
	Tokens  []int
	Call    int
	Next    int
	Epsilon []int
}

// Matches reports whether the state can take the token.
func (s *State) Matches(token int) bool {
	_, found := slices.BinarySearch(s.Tokens, token)
	return found
}

type reader struct{ data []int32 }

func (r *reader) next() int {
	n := r.data[0]
	r.data = r.data[1:]
	return int(n)
}

func (r *reader) list() []int {
	list := make([]int, r.next())
	for i := range list {
		list[i] = r.next()
	}
	return list
}

// Decode reads version 4 of ANTLR's serialised form.
func Decode(data []int32) *Network {
	r := &reader{data[2:]}
	n := &Network{MaxToken: r.next()}
	n.States = make([]State, r.next())
	for i := range n.States {
		kind := r.next()
		if kind == invalidState {
			continue
		}
		n.States[i] = State{Rule: r.next(), Stop: kind == ruleStopState, Call: -1}
		switch kind {
		case blockStartState, plusBlockStartState, starBlockStartState, loopEndState:
			r.next()
		}
	}
	r.list() // non-greedy states
	r.list() // left-recursive rules
	n.Starts = r.list()
	n.Returns = make([][]int, len(n.Starts))
	r.list() // lexer modes
	sets := make([][]int, r.next())
	for i := range sets {
		intervals := r.next()
		if r.next() != 0 {
			sets[i] = []int{EOF}
		}
		for range intervals {
			sets[i] = append(sets[i], between(r.next(), r.next())...)
		}
	}
	for range r.next() {
		n.readTransition(r, sets)
	}
	n.Decisions = r.list()
	return n
}

func (n *Network) readTransition(r *reader, sets [][]int) {
	s := &n.States[r.next()]
	target, kind, arg1, arg2, arg3 := r.next(), r.next(), r.next(), r.next(), r.next()
	s.Next = target
	switch kind {
	case atomTransition:
		if arg3 != 0 {
			arg1 = EOF
		}
		s.Tokens = []int{arg1}
	case rangeTransition:
		s.Tokens = between(arg1, arg2)
	case setTransition:
		s.Tokens = sets[arg1]
	case notSetTransition:
		s.Tokens = slices.DeleteFunc(between(1, n.MaxToken), func(t int) bool { return slices.Contains(sets[arg1], t) })
	case ruleTransition:
		s.Call = arg1
		n.Returns[arg2] = append(n.Returns[arg2], target)
	default:
		s.Epsilon = append(s.Epsilon, target)
	}
}

func between(first, last int) []int {
	list := make([]int, last-first+1)
	for i := range list {
		list[i] = first + i
	}
	return list
}
