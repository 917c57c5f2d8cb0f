package syntax

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"hiverewrite/gen"
	"hiverewrite/grammar/atn"
	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/script"
)

const endOfStatement = "the end of the statement"

var network = sync.OnceValue(func() *atn.Network { return atn.Decode(gen.Grammar.Serialized) })

// diagnose says why the parse stopped.
func (p *parser) diagnose(st *script.Statement, failure base.Failure) *Error {
	switch span := spanAt(st.Text, st.Tokens, p.Pos); failure {
	case base.TooDeep:
		return &Error{span, fmt.Sprintf("nested more than %d levels deep", base.MaxNesting)}
	case base.TooAmbiguous:
		return &Error{span, "too many keywords are used as names here; put them in backticks"}
	}
	at, waiting := p.firstImpossible()
	if at > 0 && p.Types[at-1] == gen.CHARSET {
		at--
	}
	return unexpected(st.Text, st.Tokens, at, expectation(waiting))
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

// phrases name what the parser wants, when it can start to read one of these rules. The first that fits is taken.
var phrases = []struct {
	rule   int
	phrase string
}{
	{gen.RuleCommand, "a statement"},
	{gen.RuleOperand, "an expression"},
	{gen.RuleSource, "a table or subquery"},
	{gen.RuleTerm, "a query"},
	{gen.RuleDataType, "a type"},
	{gen.RuleLabel, "a name"},
	{gen.RuleName, "a name"},
	{gen.RulePlainWord, "a file format"},
	{gen.RuleStringValue, "a string"},
	{gen.RuleNumberValue, "a number"},
}

// landmarks are the tokens worth naming when many could come next, since they close or carry on what is open.
var landmarks = []int{
	gen.RPAREN, gen.RBRACKET, gen.COMMA, gen.THEN, gen.WHEN, gen.ELSE, gen.END, gen.FROM, gen.ON, gen.SET, gen.USING,
	gen.SELECT, gen.VALUES, gen.EOF,
}

// expectation puts in a few words what the positions wait for.
func expectation(waiting []atn.Position) string {
	n := network()
	var wanted []string
	for _, p := range phrases {
		if rest, ok := without(waiting, p.rule); ok {
			wanted, waiting = append(wanted, p.phrase), rest
			break
		}
	}
	var tokens []int
	for _, p := range waiting {
		if s := n.States[p.State]; s.Rule != gen.RuleBareAlias && !mayLengthen(s.Rule, s.Tokens) {
			tokens = append(tokens, s.Tokens...)
		}
	}
	slices.Sort(tokens)
	tokens = slices.DeleteFunc(slices.Compact(tokens), func(t int) bool { return t == gen.PLACEHOLDER || t == gen.GLUED })
	if len(wanted) > 0 || len(tokens) > 4 {
		marks := slices.DeleteFunc(slices.Clone(landmarks), func(t int) bool { return !slices.Contains(tokens, t) })
		if len(wanted)+len(marks) == 0 {
			return describeSome(tokens)
		}
		tokens = marks
	}
	for _, t := range tokens {
		wanted = append(wanted, describeType(t))
	}
	if len(wanted) > 4 {
		wanted = slices.Delete(wanted, 3, len(wanted)-1)
	}
	return alternatives(wanted)
}

// without reports whether waiting has all the ways to start the rule, and returns the other positions.
func without(waiting []atn.Position, rule int) ([]atn.Position, bool) {
	n := network()
	starts := n.Closure(atn.Position{State: n.Starts[rule]})
	rest := slices.Clone(waiting)
	for _, start := range starts {
		before := len(rest)
		rest = slices.DeleteFunc(rest, func(p atn.Position) bool {
			return p.State == start.State && strings.HasPrefix(string(p.Stack), string(start.Stack))
		})
		if len(rest) == before {
			return nil, false
		}
	}
	return rest, true
}

// mayLengthen reports whether the tokens only make longer a name or an expression that is already whole.
func mayLengthen(rule int, tokens []int) bool {
	switch rule {
	case gen.RuleValue, gen.RuleOperand, gen.RuleSubscript, gen.RuleTableName, gen.RuleStar:
		return true
	}
	return len(tokens) == 0
}

func describeSome(tokens []int) string {
	return fmt.Sprintf("a keyword such as %s or %s", describeType(tokens[0]), describeType(tokens[1]))
}

func describeType(t int) string {
	switch {
	case t == gen.EOF:
		return endOfStatement
	case t == gen.STRING_LITERAL:
		return "a string"
	case t == gen.NUMBER:
		return "a number"
	case t < firstKeyword:
		return "a name"
	case t < firstOperator:
		return gen.Spellings[t]
	}
	return `"` + gen.Spellings[t] + `"`
}

func alternatives(list []string) string {
	if len(list) < 2 {
		return strings.Join(list, "")
	}
	return strings.Join(list[:len(list)-1], ", ") + " or " + list[len(list)-1]
}
