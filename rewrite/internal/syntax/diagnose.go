package syntax

import (
	"fmt"
	"sync"

	"hiverewrite/gen"
	"hiverewrite/grammar/atn"
	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/script"
)

var network = sync.OnceValue(func() *atn.Network { return atn.Decode(gen.Grammar.Serialized) })

// diagnose says why the parse stopped.
func (p *parser) diagnose(st *script.Statement, failure base.Failure) *Error {
	switch span := spanAt(st.Text, st.Tokens, p.Pos); failure {
	case base.TooDeep:
		return &Error{span, fmt.Sprintf("nested more than %d levels deep", base.MaxNesting)}
	case base.TooAmbiguous:
		return &Error{span, "too many keywords are used as names here; put them in backticks"}
	}
	if p.Types[p.Pos] == gen.Invalid && st.Tokens[p.Pos].Kind != script.Tag {
		return unexpected(st.Text, st.Tokens, p.Pos, "")
	}
	at, waiting := p.firstImpossible()
	// What lacks its string was hardly meant as a character set.
	if at > 0 && p.Types[at-1] == gen.CHARSET {
		at--
	}
	// A stray character that cuts a word short is the cause, and not the piece of the word.
	if t := st.Tokens; at+1 < len(t) && t[at].Kind == script.Word && t[at+1].Kind == script.Invalid && t[at].End == t[at+1].Start {
		at++
	}
	found := spanAt(st.Text, st.Tokens, at)
	return unexpected(st.Text, st.Tokens, at, expectation(waiting, st.Text[found.Start:found.End]))
}

// firstImpossible returns the first token that no statement can have in its
// place, and the positions that wait for another. Looking ahead, the parser may
// have stopped a little before it, so every reading of the nearby tokens is followed.
func (p *parser) firstImpossible() (at int, waiting []atn.Position) {
	n := network()
	stopped := p.Pos
	from := atn.Position{State: n.Starts[gen.RuleStatement]}
	if at = max(stopped-base.Lookahead, 0); at > 0 {
		p.Reset()
		p.PauseAt = at
		p.recognize()
		from = p.Position(n)
	}
	for waiting = n.Closure(from); at <= stopped+base.Lookahead; at++ {
		next := n.Step(waiting, int(p.Types[at]))
		if len(next) == 0 {
			return at, waiting
		}
		if p.Types[at] == gen.EOF {
			break
		}
		waiting = next
	}
	return stopped, nil
}
