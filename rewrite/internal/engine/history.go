package engine

import (
	"slices"
	"sort"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/edit"
)

// A history leads from the text of a later pass back to the original.
type history struct {
	original  string
	revisions [][]shift
}

// A shift is the place of an edit in the text before it, and in the text after.
type shift struct{ before, after ast.Span }

func (h *history) add(edits []Edit) {
	changes, moved := make([]shift, len(edits)), 0
	for i, change := range edits {
		start := change.Start + moved
		changes[i] = shift{ast.Span{Start: change.Start, End: change.End}, ast.Span{Start: start, End: start + len(change.Text)}}
		moved = changes[i].after.End - change.End
	}
	h.revisions = append(h.revisions, changes)
}

// back returns a span's place in the original. It is exact unless a change falls within it.
func (h *history) back(start, end int) (_, _ int, exact bool) {
	exact = true
	for _, changes := range slices.Backward(h.revisions) {
		// The changes from first up to last lie in the span.
		first := sort.Search(len(changes), func(i int) bool { return changes[i].after.End > start })
		last := max(first, sort.Search(len(changes), func(i int) bool { return changes[i].after.Start >= end }))
		start, end = start+shiftBack(changes, first), end+shiftBack(changes, last)
		if first < last {
			exact, start, end = false, min(start, changes[first].before.Start), max(end, changes[last-1].before.End)
		}
	}
	return start, end, exact
}

// shiftBack returns how far the first n changes have moved the text after them, negated.
func shiftBack(changes []shift, n int) int {
	if n == 0 {
		return 0
	}
	return changes[n-1].before.End - changes[n-1].after.End
}

// restate moves the findings of the latest text to the original.
func (h *history) restate(text string, findings []Finding) []Finding {
	if len(h.revisions) == 0 {
		return findings
	}
	for i := range findings {
		f := &findings[i]
		f.Start, f.End, _ = h.back(f.Start, f.End)
		f.Edits = h.restateEdits(text, f.Edits)
	}
	return findings
}

func (h *history) restateEdits(text string, edits []Edit) (moved []Edit) {
	for _, change := range edits {
		start, end, exact := h.back(change.Start, change.End)
		if !exact {
			whole := edit.Difference(h.original, applyEdits(text, edits))
			return []Edit{{whole.Start, whole.End, whole.Text}}
		}
		moved = append(moved, Edit{start, end, change.Text})
	}
	return moved
}
