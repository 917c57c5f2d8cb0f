// Package diff compares two texts and prints the difference as a unified diff.
package diff

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A Change replaces old[OldStart:OldEnd] by new[NewStart:NewEnd].
type Change struct{ OldStart, OldEnd, NewStart, NewEnd int }

// go-diff takes time in proportion to length times changes. Comparing a window
// at a time keeps a long file with many fixes linear.
const (
	firstWindow = 256
	lastWindow  = 4096
)

// Changes returns, in order, the runs of items that differ.
func Changes(before, after []string) []Change {
	var changes []Change
	i, j := 0, 0
	for window := firstWindow; ; {
		for i < len(before) && j < len(after) && before[i] == after[j] {
			i, j = i+1, j+1
		}
		if i == len(before) && j == len(after) {
			return changes
		}
		a, b := before[i:min(i+window, len(before))], after[j:min(j+window, len(after))]
		found := compare(a, b)
		if i+len(a) < len(before) || j+len(b) < len(after) {
			// What lies near the window's edge may match something beyond it.
			settled := slices.IndexFunc(found, func(c Change) bool { return max(c.OldEnd, c.NewEnd) > window/2 })
			if settled == 0 && window < lastWindow {
				window *= 2
				continue
			}
			if settled >= 0 {
				found = found[:max(settled, 1)]
			}
		}
		for _, c := range found {
			changes = join(changes, Change{i + c.OldStart, i + c.OldEnd, j + c.NewStart, j + c.NewEnd})
		}
		last := changes[len(changes)-1]
		i, j, window = last.OldEnd, last.NewEnd, firstWindow
	}
}

// compare gives go-diff one rune for each distinct item, since it would corrupt
// text that is not UTF-8. A window is too small to reach the surrogates.
func compare(a, b []string) []Change {
	codes := make(map[string]rune, len(a))
	encode := func(items []string) []rune {
		runes := make([]rune, len(items))
		for i, item := range items {
			if codes[item] == 0 {
				codes[item] = rune(len(codes) + 1)
			}
			runes[i] = codes[item]
		}
		return runes
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // a timeout would make the output depend on timing
	var changes []Change
	i, j := 0, 0
	for _, d := range differ.DiffMainRunes(encode(a), encode(b), false) {
		n := utf8.RuneCountInString(d.Text)
		switch {
		case n == 0:
		case d.Type == diffmatchpatch.DiffDelete:
			changes = join(changes, Change{i, i + n, j, j})
			i += n
		case d.Type == diffmatchpatch.DiffInsert:
			changes = join(changes, Change{i, i, j, j + n})
			j += n
		default:
			i, j = i+n, j+n
		}
	}
	return changes
}

// join appends c, or extends the last change when c touches it.
func join(changes []Change, c Change) []Change {
	if n := len(changes) - 1; n >= 0 && changes[n].OldEnd == c.OldStart && changes[n].NewEnd == c.NewStart {
		changes[n].OldEnd, changes[n].NewEnd = c.OldEnd, c.NewEnd
		return changes
	}
	return append(changes, c)
}

// A Hunk is a run of changed lines with the context around them.
type Hunk struct {
	Change
	Lines []Line
}

// A Line keeps its line end. Mark is ' ', '-' or '+'.
type Line struct {
	Mark byte
	Text string
}

// Hunks compares two texts line by line.
func Hunks(before, after string) []Hunk {
	const context = 3
	a, b := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	var hunks []Hunk
	changes := Changes(a, b)
	for len(changes) > 0 {
		n := 1
		for n < len(changes) && changes[n].OldStart-changes[n-1].OldEnd <= 2*context {
			n++
		}
		first, last := changes[0], changes[n-1]
		lead, trail := min(context, first.OldStart), min(context, len(a)-last.OldEnd)
		hunk := Hunk{Change: Change{first.OldStart - lead, last.OldEnd + trail, first.NewStart - lead, last.NewEnd + trail}}
		at := hunk.OldStart
		for _, c := range changes[:n] {
			hunk.add(' ', a[at:c.OldStart])
			hunk.add('-', a[c.OldStart:c.OldEnd])
			hunk.add('+', b[c.NewStart:c.NewEnd])
			at = c.OldEnd
		}
		hunk.add(' ', a[at:hunk.OldEnd])
		hunks, changes = append(hunks, hunk), changes[n:]
	}
	return hunks
}

func (h *Hunk) add(mark byte, lines []string) {
	for _, line := range lines {
		h.Lines = append(h.Lines, Line{mark, line})
	}
}
