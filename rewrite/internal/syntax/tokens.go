package syntax

import (
	"cmp"
	"slices"
	"sync"

	"hiverewrite/gen"
	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/script"
)

const (
	firstKeyword  = gen.HINT + 1
	firstOperator = gen.LPAREN
)

// A vocabulary is a hash table of the keywords and operators that ignores
// letter case, which a Go map could do only by copying each word.
type vocabulary [2048]struct {
	spelling  string
	tokenType int16
}

var sharedVocabulary = sync.OnceValue(func() *vocabulary {
	v := new(vocabulary)
	for t := firstKeyword; t < len(gen.Spellings); t++ {
		v.add(gen.Spellings[t], int16(t))
	}
	v.add("==", gen.EQ)
	v.add("!=", gen.NE)
	v.add("!", gen.NOT)
	return v
})

func (v *vocabulary) slot(text string) uint {
	n := uint(len(text))
	return (n*7 + uint(text[0]|0x20)*961 + uint(text[n/2]|0x20)*131 + uint(text[n-1]|0x20)*29) % uint(len(v))
}

func (v *vocabulary) add(spelling string, tokenType int16) {
	i := v.slot(spelling)
	for v[i].spelling != "" {
		i = (i + 1) % uint(len(v))
	}
	v[i].spelling, v[i].tokenType = spelling, tokenType
}

func (v *vocabulary) find(text string) int16 {
	for i := v.slot(text); v[i].spelling != ""; i = (i + 1) % uint(len(v)) {
		if spells(text, v[i].spelling) {
			return v[i].tokenType
		}
	}
	return gen.WORD
}

func spells(text, upper string) bool {
	if len(text) != len(upper) {
		return false
	}
	for i := range len(text) {
		c := text[i]
		if 'a' <= c && c <= 'z' {
			c -= 'a' - 'A'
		}
		if c != upper[i] {
			return false
		}
	}
	return true
}

// kindTypes gives gen.Invalid for the kinds that it leaves out.
var kindTypes = [256]int16{
	script.QuotedName: gen.QUOTED_NAME, script.String: gen.STRING_LITERAL, script.Number: gen.NUMBER, script.Hint: gen.HINT,
	script.Placeholder: gen.PLACEHOLDER, script.Glued: gen.GLUED, script.Charset: gen.CHARSET,
}

func isEmptyName(t script.Token) bool { return t.Kind == script.QuotedName && t.End-t.Start == 2 }

// appendTypes appends the type of each token, and the EOFs that the parser may look ahead to.
func appendTypes(types []int16, st *script.Statement) []int16 {
	v := sharedVocabulary()
	types = slices.Grow(types, len(st.Tokens)+base.Lookahead)
	for _, t := range st.Tokens {
		switch {
		case t.Kind == script.Word || t.Kind == script.Operator:
			types = append(types, v.find(st.Text[t.Start:t.End]))
		case isEmptyName(t):
			types = append(types, gen.Invalid)
		default:
			types = append(types, kindTypes[t.Kind])
		}
	}
	for range base.Lookahead {
		types = append(types, gen.EOF)
	}
	if slices.Contains(types, gen.EXCEPT) || slices.Contains(types, gen.MINUS) {
		demoteSetOperators(types)
	}
	return types
}

// demoteSetOperators makes EXCEPT and MINUS plain words where no query follows,
// since Hive 1.2 allows them as aliases. Lookahead alone cannot: FROM t MINUS
// SELECT … is a whole FROM-first query too.
func demoteSetOperators(types []int16) {
	// first has, for each open parenthesis, whichever of FROM and SELECT came first in it.
	first := make([]int16, 1, 32)
	for i, t := range types {
		switch top := len(first) - 1; t {
		case gen.LPAREN:
			first = append(first, 0)
		case gen.RPAREN:
			first = first[:max(top, 1)]
		case gen.FROM, gen.SELECT:
			first[top] = cmp.Or(first[top], t)
		case gen.EXCEPT, gen.MINUS:
			switch next := types[i+1]; next {
			case gen.ALL, gen.DISTINCT, gen.SELECT, gen.LPAREN, gen.VALUES, gen.MAP, gen.REDUCE:
			default:
				if next != gen.FROM || first[top] != gen.FROM {
					types[i] = gen.WORD
				}
			}
		}
	}
}
