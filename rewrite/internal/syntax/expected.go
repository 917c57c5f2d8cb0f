package syntax

import (
	"slices"
	"strings"
	"sync"

	"hiverewrite/gen"
	"hiverewrite/grammar/atn"
)

const endOfStatement = "the end of the statement"

// phrases name what the parser wants when it can start to read one of these rules. The first that fits is taken.
var phrases = []struct {
	rule   int
	phrase string
}{
	{gen.RuleCommand, "a statement"},
	{gen.RuleOperand, "an expression"},
	{gen.RuleSource, "a table or subquery"},
	{gen.RuleTerm, "a query"},
	{gen.RuleDataType, "a type"},
	{gen.RulePlainWord, "a file format"},
	{gen.RuleLabel, "a name"},
	{gen.RuleName, "a name"},
	{gen.RuleStringValue, "a string"},
	{gen.RuleNumberValue, "a number"},
}

// When many tokens could come next, those in closers are named, since they
// close or carry on what is open. Failing them, some in commonest are.
var (
	closers   = []int{gen.RPAREN, gen.RBRACKET, gen.COMMA, gen.THEN, gen.WHEN, gen.ELSE, gen.END, gen.FROM, gen.ON, gen.EOF}
	commonest = []int{gen.TABLE, gen.TABLES, gen.VIEW, gen.DATABASE, gen.DATABASES, gen.SELECT, gen.INSERT, gen.ADD, gen.DROP, gen.AS, gen.NULL}
)

// mostListed keeps a message to a few words.
const mostListed = 4

// expectation says what the positions wait for, where they found other text.
func expectation(waiting []atn.Position, found string) string {
	for _, t := range awaited(waiting) {
		if firstKeyword <= t && t < firstOperator && isSlip(strings.ToUpper(found), gen.Spellings[t]) {
			return gen.Spellings[t]
		}
	}
	for _, p := range phrases {
		if slices.ContainsFunc(waiting, func(at atn.Position) bool { return starts(at, p.rule) }) {
			return p.phrase
		}
	}
	afterOperand := slices.ContainsFunc(waiting, func(p atn.Position) bool { return starts(p, gen.RuleSubscript) })
	tokens := awaited(slices.DeleteFunc(waiting, func(p atn.Position) bool { return lengthens(p, afterOperand) }))
	if marks := among(closers, tokens); len(marks) > mostListed {
		tokens = slices.Delete(marks, mostListed-1, len(marks)-1)
	} else if len(marks) > 0 && len(tokens) > 2 {
		tokens = marks
	} else if len(tokens) > mostListed {
		return "a keyword such as " + describeAll(firstTwo(append(among(commonest, tokens), tokens...)))
	}
	return describeAll(tokens)
}

// awaited lists the tokens that the positions can take other than as names, with EOF last.
func awaited(waiting []atn.Position) []int {
	var tokens []int
	for _, p := range waiting {
		if s := network().States[p.State]; !s.Matches(gen.QUOTED_NAME) {
			tokens = append(tokens, s.Tokens...)
		}
	}
	slices.Sort(tokens)
	tokens = slices.DeleteFunc(slices.Compact(tokens), func(t int) bool { return t == gen.PLACEHOLDER || t == gen.GLUED })
	if len(tokens) > 0 && tokens[0] == gen.EOF {
		return append(tokens[1:], gen.EOF)
	}
	return tokens
}

// starts reports whether p is inside a call of the rule that has read no token yet.
func starts(p atn.Position, rule int) bool {
	return slices.ContainsFunc(openings()[opening{rule, p.State}], func(calls atn.Stack) bool {
		if p.Stack == calls || !strings.HasPrefix(string(p.Stack), string(calls)) {
			return false
		}
		caller, _ := p.Stack[len(calls):].Pop()
		return slices.Contains(network().Returns[rule], caller)
	})
}

// An opening is a state that waits for a rule's first token.
type opening struct{ rule, state int }

// openings has the calls that lead to each opening of the rules that starts is asked about.
var openings = sync.OnceValue(func() map[opening][]atn.Stack {
	rules := []int{gen.RuleTest, gen.RuleSubscript}
	for _, p := range phrases {
		rules = append(rules, p.rule)
	}
	calls := map[opening][]atn.Stack{}
	for _, rule := range rules {
		for _, p := range network().Closure(atn.Position{State: network().Starts[rule]}) {
			calls[opening{rule, p.State}] = append(calls[opening{rule, p.State}], p.Stack)
		}
	}
	return calls
})

// lengthens reports whether p would only make longer a name or an expression that is already whole.
func lengthens(p atn.Position, afterOperand bool) bool {
	switch s := network().States[p.State]; s.Rule {
	case gen.RuleExpression, gen.RuleValue, gen.RuleOperand, gen.RuleLiteral, gen.RuleTableName, gen.RuleStar:
		return true
	case gen.RuleIntervalUnit:
		return afterOperand
	case gen.RuleCall:
		return s.Matches(gen.LPAREN) || s.Matches(gen.DOT)
	}
	return starts(p, gen.RuleTest) || starts(p, gen.RuleSubscript)
}

// isSlip reports whether word is keyword with one letter added, lost or changed, or two swapped.
func isSlip(word, keyword string) bool {
	if len(word) < 4 || len(keyword) < 4 {
		return false
	}
	for word != "" && keyword != "" && word[0] == keyword[0] {
		word, keyword = word[1:], keyword[1:]
	}
	for word != "" && keyword != "" && word[len(word)-1] == keyword[len(keyword)-1] {
		word, keyword = word[:len(word)-1], keyword[:len(keyword)-1]
	}
	swapped := len(word) == 2 && len(keyword) == 2 && word[0] == keyword[1] && word[1] == keyword[0]
	return swapped || len(word) <= 1 && len(keyword) <= 1
}

// among returns those of list that are in tokens.
func among(list, tokens []int) []int {
	return slices.DeleteFunc(slices.Clone(list), func(t int) bool { return !slices.Contains(tokens, t) })
}

// firstTwo returns the first two different tokens.
func firstTwo(tokens []int) []int {
	return []int{tokens[0], tokens[slices.IndexFunc(tokens, func(t int) bool { return t != tokens[0] })]}
}

func describeAll(tokens []int) string {
	var out strings.Builder
	for i, t := range tokens {
		if i > 0 && i == len(tokens)-1 {
			out.WriteString(" or ")
		} else if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(describe(t))
	}
	return out.String()
}

func describe(t int) string {
	switch {
	case t == gen.EOF:
		return endOfStatement
	case t == gen.STRING_LITERAL:
		return "a string"
	case t == gen.NUMBER:
		return "a number"
	case t < firstKeyword:
		return "a word"
	case t < firstOperator:
		return gen.Spellings[t]
	}
	return `"` + gen.Spellings[t] + `"`
}
