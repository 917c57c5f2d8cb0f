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
// text that is not UTF-8. A window is too small to reach the surrogates. Items
// that only one side has, as most lines of a newly formatted file, are left out.
func compare(a, b []string) []Change {
	codes := make(map[string]rune, len(a))
	all := make([]rune, len(a))
	for i, item := range a {
		if all[i] = codes[item]; all[i] == 0 {
			all[i], codes[item] = rune(i+1), rune(i+1)
		}
	}
	var x, y selection
	inBoth := make([]bool, len(a)+1)
	for j, item := range b {
		if code := codes[item]; code != 0 {
			y.add(code, j)
			inBoth[code] = true
		}
	}
	for i, code := range all {
		if inBoth[code] {
			x.add(code, i)
		}
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // a timeout would make the output depend on timing
	var changes []Change
	var c Change
	// upTo records what lies between the last match and the next.
	upTo := func(i, j int) {
		if c.OldEnd, c.NewEnd = i, j; c.OldStart < i || c.NewStart < j {
			changes = append(changes, c)
		}
		c.OldStart, c.NewStart = i+1, j+1
	}
	for _, d := range differ.DiffMainRunes(x.codes, y.codes, false) {
		n := utf8.RuneCountInString(d.Text)
		if d.Type == diffmatchpatch.DiffEqual {
			for k := range n {
				upTo(x.places[k], y.places[k])
			}
		}
		if d.Type != diffmatchpatch.DiffInsert {
			x.places = x.places[n:]
		}
		if d.Type != diffmatchpatch.DiffDelete {
			y.places = y.places[n:]
		}
	}
	upTo(len(a), len(b))
	return changes
}

// A selection has the codes of some items, and the index of each.
type selection struct {
	codes  []rune
	places []int
}

func (s *selection) add(code rune, place int) {
	s.codes, s.places = append(s.codes, code), append(s.places, place)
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
	a, b := lines(before), lines(after)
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
		hunk.Lines = make([]Line, 0, hunk.OldEnd-hunk.OldStart+hunk.NewEnd-hunk.NewStart)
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

func lines(text string) []string {
	return slices.AppendSeq(make([]string, 0, strings.Count(text, "\n")+1), strings.Lines(text))
}

func (h *Hunk) add(mark byte, lines []string) {
	for _, line := range lines {
		h.Lines = append(h.Lines, Line{mark, line})
	}
}
