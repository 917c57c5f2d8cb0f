package edit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hiverewrite/rewrite/internal/ast"
)

// A PlainEdit replaces a span with text.
type PlainEdit struct {
	ast.Span
	Text string
}

// Render spells out the edits of one fix, in order, joining those that touch.
func Render(text string, edits []Edit) []PlainEdit {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, compareEdits)
	var plain []PlainEdit
	for len(edits) > 0 {
		// The bytes on either side decide whether a space is needed.
		span := edits[0].Span
		before := text[max(0, span.Start-1):span.Start]
		w := writer{text: text}
		w.out.WriteString(before)
		for ; len(edits) > 0 && edits[0].Start <= span.End; edits = edits[1:] {
			w.pieces(edits[0])
			span.End = edits[0].End
		}
		after := text[span.End:min(span.End+1, len(text))]
		w.emit(after, 0, false)
		plain = append(plain, PlainEdit{span, strings.TrimSuffix(w.out.String()[len(before):], after)})
	}
	return plain
}

// Difference returns one edit that turns old into changed, and splits no character or CRLF.
func Difference(old, changed string) PlainEdit {
	splits := func(offset int) bool {
		return offset > 0 && offset < len(old) && (!utf8.RuneStart(old[offset]) || old[offset-1] == '\r')
	}
	shorter := min(len(old), len(changed))
	prefix, suffix := 0, 0
	for prefix < shorter && old[prefix] == changed[prefix] {
		prefix++
	}
	for splits(prefix) {
		prefix--
	}
	for prefix+suffix < shorter && old[len(old)-1-suffix] == changed[len(changed)-1-suffix] {
		suffix++
	}
	for suffix > 0 && splits(len(old)-suffix) {
		suffix--
	}
	return PlainEdit{ast.Span{Start: prefix, End: len(old) - suffix}, changed[prefix : len(changed)-suffix]}
}
