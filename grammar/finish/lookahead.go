package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hiverewrite/grammar/atn"
	"hiverewrite/grammar/base"
)

// A lookahead compiles decisions into Go functions. It follows all the
// alternatives side by side, as ANTLR's SLL prediction does, until one is left.
// A token that none can take may choose any, since that one will then fail.
type lookahead struct {
	grammar *grammar
	network *atn.Network
	// functions has the body of each, and names the inverse.
	functions []string
	names     map[string]string
	choices   map[string]choice
	undecided []string
}

// A thread is a position that an alternative has reached.
type thread struct {
	alt int
	atn.Position
}

// A choice is Go code that yields an alternative. example has tokens on which it yields undecided, if any do.
type choice struct{ code, example string }

func newLookahead(g *grammar) *lookahead {
	return &lookahead{grammar: g, network: atn.Decode(g.serialized), names: map[string]string{}, choices: map[string]choice{}}
}

// decide returns the name of the function for a decision.
func (l *lookahead) decide(decision int) string {
	state := l.network.States[l.network.Decisions[decision]]
	var threads []thread
	for i, start := range state.Epsilon {
		threads = append(threads, thread{i + 1, atn.Position{State: start}})
	}
	c := l.choose(threads, 1)
	if c.example != "" {
		l.undecided = append(l.undecided, fmt.Sprintf("%s, decision %d: %s", l.grammar.rules[state.Rule], decision, c.example))
	}
	if name, isCall := strings.CutSuffix(c.code, "(p)"); isCall {
		return name
	}
	return l.function("return " + c.code)
}

// choose picks among threads, which are in order of alternative, by the tokens from the depth-th on.
func (l *lookahead) choose(threads []thread, depth int) choice {
	if threads[0].alt == threads[len(threads)-1].alt {
		return choice{code: fmt.Sprint(threads[0].alt)}
	}
	key := []byte{byte(depth)}
	for _, t := range threads {
		key = append(key, byte(t.alt), byte(t.State>>8), byte(t.State), byte(len(t.Stack)))
		key = append(key, t.Stack...)
	}
	c, known := l.choices[string(key)]
	if !known {
		switch threads = l.advance(threads); {
		case threads[0].alt == threads[len(threads)-1].alt:
			c = l.choose(threads, depth)
		case depth > base.Lookahead:
			c = choice{"undecided", "…"}
		default:
			c = l.branch(threads, depth)
		}
		l.choices[string(key)] = c
	}
	return c
}

// advance takes each thread to where it waits for a token. It drops a thread
// when an earlier alternative is in the same place, for the earlier one wins.
func (l *lookahead) advance(threads []thread) []thread {
	var result []thread
	taken := map[atn.Position]bool{}
	for len(threads) > 0 {
		alt := threads[0].alt
		var from []atn.Position
		for ; len(threads) > 0 && threads[0].alt == alt; threads = threads[1:] {
			from = append(from, threads[0].Position)
		}
		reached := l.network.Closure(from...)
		slices.SortFunc(reached, func(a, b atn.Position) int {
			return cmp.Or(a.State-b.State, cmp.Compare(a.Stack, b.Stack))
		})
		for _, p := range reached {
			if !covered(taken, p) {
				taken[p] = true
				result = append(result, thread{alt, p})
			}
		}
	}
	return result
}

// covered reports whether taken has p, or p with a shorter stack, which stands for any below it.
func covered(taken map[atn.Position]bool, p atn.Position) bool {
	for size := 0; size <= len(p.Stack); size += 2 {
		if taken[atn.Position{State: p.State, Stack: p.Stack[:size]}] {
			return true
		}
	}
	return false
}

// branch writes a switch on the depth-th token.
func (l *lookahead) branch(threads []thread, depth int) choice {
	moves := make([][]thread, l.network.MaxToken-atn.EOF+1)
	for _, t := range threads {
		s := &l.network.States[t.State]
		for _, token := range s.Tokens {
			moves[token-atn.EOF] = append(moves[token-atn.EOF], thread{t.alt, atn.Position{State: s.Next, Stack: t.Stack}})
		}
	}
	var codes []string
	var example string
	cases := map[string][]string{}
	for i, moved := range moves {
		if moved == nil {
			continue
		}
		token, c := l.grammar.tokenName(i+atn.EOF), l.choose(moved, depth+1)
		if cases[c.code] == nil {
			codes = append(codes, c.code)
		}
		cases[c.code] = append(cases[c.code], token)
		if c.example != "" && example == "" {
			example = token + " " + c.example
		}
	}
	commonest := slices.MaxFunc(codes, func(a, b string) int { return len(cases[a]) - len(cases[b]) })
	if len(codes) == 1 {
		return choice{commonest, example}
	}
	var body strings.Builder
	fmt.Fprintf(&body, "switch p.LA(%d) {\n", depth)
	for _, code := range codes {
		if code != commonest {
			fmt.Fprintf(&body, "case %s:\nreturn %s\n", wrap(cases[code]), code)
		}
	}
	fmt.Fprintf(&body, "}\nreturn %s", commonest)
	return choice{l.function(body.String()) + "(p)", example}
}

func (l *lookahead) function(body string) string {
	if l.names[body] == "" {
		l.names[body] = fmt.Sprint("look", len(l.functions))
		l.functions = append(l.functions, body)
	}
	return l.names[body]
}

func (l *lookahead) source() string {
	var b strings.Builder
	b.WriteString(`package gen

import "hiverewrite/grammar/base"

// Each function returns the alternative that the tokens ahead choose, or undecided.
const undecided = 0
`)
	for _, body := range l.functions {
		fmt.Fprintf(&b, "\nfunc %s(p *base.Parser) int {\n%s\n}\n", l.names[body], body)
	}
	return b.String()
}
