// Package edit turns fixes into text: it composes edits, and writes new text
// in the style of the old.
package edit

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A Piece is new Text or, when Copy is not empty, a range of the old text.
type Piece struct {
	Text string
	Copy ast.Span
}

// Text returns a piece of new text.
func Text(text string) Piece { return Piece{Text: text} }

// Copy returns a piece that repeats old text.
func Copy(span ast.Span) Piece { return Piece{Copy: span} }

// An Edit replaces a range of the old text. It may lie strictly inside another
// edit, and then applies where that one copies its range.
type Edit struct {
	ast.Span
	With []Piece
	// InFile is set when the offsets are those of the whole file, and not of a statement's text.
	InFile bool
}

// Replace returns the edit that puts pieces in place of span.
func Replace(span ast.Span, pieces ...Piece) Edit { return Edit{Span: span, With: pieces} }

// Insert returns the edit that puts pieces at an offset.
func Insert(offset int, pieces ...Piece) Edit {
	return Replace(ast.Span{Start: offset, End: offset}, pieces...)
}

func compareEdits(a, b Edit) int {
	// An insertion goes before a replacement that starts at the same place.
	return cmp.Or(a.Start-b.Start, a.End-b.End)
}

func strictlyInside(inner, outer ast.Span) bool {
	return outer.Start < inner.Start && inner.End < outer.End
}

// Compatible reports for each list of edits whether it can be applied with the
// others that can. Of two that touch, the earlier list wins.
func Compatible(lists [][]Edit) []bool {
	type owned struct {
		Edit
		list int
	}
	var all []owned
	ok := make([]bool, len(lists))
	for i, list := range lists {
		ok[i] = true
		for _, edit := range list {
			all = append(all, owned{edit, i})
		}
	}
	slices.SortStableFunc(all, func(a, b owned) int { return compareEdits(a.Edit, b.Edit) })
	var open []owned
	for _, edit := range all {
		open = slices.DeleteFunc(open, func(o owned) bool { return o.End < edit.Start })
		for _, o := range open {
			if o.list != edit.list && (!strictlyInside(edit.Span, o.Span) || !o.Copies(edit.Span)) {
				ok[max(o.list, edit.list)] = false
			}
		}
		open = append(open, edit)
	}
	return ok
}

// Copies reports whether the edit repeats span in one piece.
func (e Edit) Copies(span ast.Span) bool {
	return slices.ContainsFunc(e.With, func(p Piece) bool { return !p.Copy.Empty() && p.Copy.Contains(span) })
}

// An Origin says where each part of an edited text came from.
type Origin []origin

type origin struct {
	start, old int
	copied     bool
}

// Old returns the offset in the old text of the byte at an offset in the new.
// New text stands where its edit began.
func (o Origin) Old(offset int) (old int, copied bool) {
	i := sort.Search(len(o), func(i int) bool { return o[i].start > offset }) - 1
	switch {
	case i < 0:
		return 0, false
	case o[i].copied:
		return o[i].old + offset - o[i].start, true
	}
	return o[i].old, false
}

// Apply makes the edits to text.
func Apply(text string, edits []Edit) (string, Origin) {
	w := writer{text: text, edits: slices.Clone(edits)}
	slices.SortStableFunc(w.edits, compareEdits)
	w.out.Grow(len(text) + 64)
	w.write(ast.Span{Start: 0, End: len(text)}, true)
	return w.out.String(), w.origin
}

type writer struct {
	text   string
	edits  []Edit
	out    strings.Builder
	origin Origin
}

// write copies a range with the edits inside it. Only the whole text takes edits at its ends.
func (w *writer) write(span ast.Span, whole bool) {
	at := span.Start
	for i := w.firstFrom(at); i < len(w.edits) && w.edits[i].Start <= span.End; i++ {
		edit := w.edits[i]
		if !whole && !strictlyInside(edit.Span, span) {
			continue
		}
		w.emit(w.text[at:edit.Start], at, true)
		w.pieces(edit)
		at = edit.End
		i = max(i, w.firstFrom(at)-1)
	}
	w.emit(w.text[at:span.End], at, true)
}

func (w *writer) firstFrom(offset int) int {
	return sort.Search(len(w.edits), func(i int) bool { return w.edits[i].Start >= offset })
}

func (w *writer) pieces(edit Edit) {
	for _, piece := range edit.With {
		if piece.Copy.Empty() {
			w.emit(piece.Text, edit.Start, false)
		} else {
			w.write(piece.Copy, false)
		}
	}
}

func (w *writer) emit(text string, old int, copied bool) {
	if text == "" {
		return
	}
	// Pieces are whole tokens, so two that meet must not run into one: FROM(q) becomes FROM t.
	if out := w.out.String(); out != "" && inWord(out[len(out)-1]) && inWord(text[0]) {
		w.out.WriteByte(' ')
	}
	w.origin = append(w.origin, origin{w.out.Len(), old, copied})
	w.out.WriteString(text)
}

func inWord(b byte) bool {
	return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b >= '0' && b <= '9' || strings.IndexByte("_`${}", b) >= 0
}
