package syntax

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hiverewrite/gen"
	"hiverewrite/grammar/atn"
	"hiverewrite/rewrite/internal/script"
)

// A writer makes random sentences of the grammar by walking its network.
type writer struct {
	network *atn.Network
	random  *rand.Rand
	// distance has, for each state, the fewest steps to the end of its rule.
	distance []int
	words    []string
}

func newWriter(seed uint64) *writer {
	w := &writer{network: network(), random: rand.New(rand.NewPCG(seed, 0))}
	const far = 1 << 20
	w.distance = slices.Repeat([]int{far}, len(w.network.States))
	for changed := true; changed; {
		changed = false
		for i, s := range slices.Backward(w.network.States) {
			d := far
			switch {
			case s.Stop:
				d = 0
			case s.Tokens != nil:
				d = 1 + w.distance[s.Next]
			case s.Call > 0:
				d = 1 + w.distance[s.Call] + w.distance[s.Next]
			case s.Epsilon != nil:
				d = 1 + w.distance[w.nearest(s.Epsilon)]
			}
			if d < w.distance[i] {
				w.distance[i], changed = d, true
			}
		}
	}
	return w
}

func (w *writer) nearest(states []int) int {
	return slices.MinFunc(states, func(a, b int) int { return w.distance[a] - w.distance[b] })
}

var samples = map[int]string{
	gen.WORD: "a", gen.PLACEHOLDER: "${p}", gen.GLUED: "g${p}", gen.NUMBER: "1", gen.STRING_LITERAL: "'s'",
	gen.CHARSET: "_c", gen.HINT: "/*+ h */",
}

// walk writes from a state to the end of its rule. The deeper it is, the more often it takes the shortest way.
func (w *writer) walk(state, depth int) {
	for s := &w.network.States[state]; !s.Stop; s = &w.network.States[state] {
		state = s.Next
		switch {
		case s.Matches(gen.EOF):
		case s.Matches(gen.QUOTED_NAME):
			w.words = append(w.words, "a")
		case s.Tokens != nil:
			token := s.Tokens[w.random.IntN(len(s.Tokens))]
			if token < firstKeyword {
				w.words = append(w.words, samples[token])
			} else {
				w.words = append(w.words, gen.Spellings[token])
			}
		case s.Call >= 0:
			w.walk(s.Call, depth+1)
		case len(w.words) > 60 || w.random.IntN(16) < min(depth-2, 13):
			state = w.nearest(s.Epsilon)
		default:
			state = s.Epsilon[w.random.IntN(len(s.Epsilon))]
		}
	}
}

// Prediction ignores context, so it could take a wrong turn in a valid
// statement. With no keyword used as a name, it never may.
func TestEverySentenceIsRecognized(t *testing.T) {
	w, p := newWriter(1), newParser()
	for i := range 30_000 {
		w.words = nil
		w.walk(w.network.Starts[[]int{gen.RuleStatement, gen.RuleQueryStatement, gen.RuleSelectBlock}[i%3]], 0)
		st := script.Lex(strings.Join(w.words, " "))
		p.Types = appendTypes(p.Types[:0], &st)
		p.Reset()
		if p.recognize() != 0 {
			at := spanAt(st.Text, st.Tokens, p.Pos).Start
			t.Errorf("%s»%s", st.Text[:at], st.Text[at:])
		} else if i%10 == 0 {
			checkTrees(t, &st)
		}
	}
}

// reserved-word would put backticks around a keyword that was taken for a name.
func TestNoKeywordIsTakenForAReservedName(t *testing.T) {
	w := newWriter(2)
	for i := range 30_000 {
		w.words = nil
		w.walk(w.network.Starts[[]int{gen.RuleStatement, gen.RuleCommand, gen.RuleShowStatement, gen.RuleSelectBlock}[i%4]], 0)
		st := script.Lex(strings.Join(w.words, " "))
		if _, reserved, _ := ParseReserved(&st); len(reserved) > 0 {
			t.Errorf("%s»%s", st.Text[:reserved[0].Start], st.Text[reserved[0].Start:])
		}
	}
}
