package rules

import (
	"iter"

	"github.com/agnivade/levenshtein"

	"hiverewrite/rewrite/internal/edit"
)

// Guess gives a finding the unsafe fix that is plainly meant.
func (f *Finding) Guess(done, risk string, edits ...edit.Edit) {
	f.Done, f.Fix = done, &Fix{Edits: edits, Risk: risk, Guessed: true}
}

// Nearest returns the candidate that is most like a name, or "" if none comes near. slip is set if it alone is one slip of the hand away.
func Nearest(name string, candidates iter.Seq[string]) (nearest string, slip bool) {
	const longest = 128
	least, ties := len(name)/3+2, 0
	for candidate := range candidates {
		if candidate == nearest || max(len(candidate)-len(name), len(name)-len(candidate)) > least || len(name) > longest {
			continue
		}
		distance := 1
		if !OneSlipApart(name, candidate) {
			distance = levenshtein.ComputeDistance(name, candidate)
		}
		if distance < least && distance < len(name) {
			nearest, least, ties = candidate, distance, 0
		} else if distance == least {
			ties++
		}
	}
	return nearest, nearest != "" && least == 1 && ties == 0 && len(name) > 3
}

// OneSlipApart reports whether two words differ by one letter, or by two neighbours that are swapped.
func OneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) == 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
