package layout

import (
	"sort"
	"strings"
	"unicode"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// Fences are the stretches of a file from a hiverewrite:off comment through the
// next hiverewrite:on, or to the end. They are in order.
type Fences []ast.Span

// HasDirective reports whether a comment speaks to hiverewrite.
func (s *Script) HasDirective() bool {
	for c := range script.Comments(s.Statements, s.Trailing) {
		if isDirective(s.Text[c.Start:c.End], "") {
			return true
		}
	}
	return false
}

// Fences finds the fenced stretches.
func (s *Script) Fences() (fences Fences) {
	off := false
	for c := range script.Comments(s.Statements, s.Trailing) {
		switch text := s.Text[c.Start:c.End]; {
		case !off && isDirective(text, "off"):
			fences, off = append(fences, ast.Span{Start: c.Start, End: len(s.Text)}), true
		case off && isDirective(text, "on"):
			fences[len(fences)-1].End, off = c.End, false
		}
	}
	return fences
}

// isDirective lets spaces stand around the colon, and a reason follow.
func isDirective(comment, word string) bool {
	rest, ok := cutFold(strings.TrimLeft(comment, "-/*{}#"+whiteSpace), "hiverewrite")
	if !ok || word == "" {
		return ok
	}
	rest, colon := strings.CutPrefix(strings.TrimLeft(rest, " \t"), ":")
	rest, ok = cutFold(strings.TrimLeft(rest, " \t"), word)
	return colon && ok && (rest == "" || !unicode.IsLetter(rune(rest[0])) || rest[0] > unicode.MaxASCII)
}

func cutFold(text, prefix string) (rest string, found bool) {
	n := min(len(text), len(prefix))
	return text[n:], strings.EqualFold(text[:n], prefix)
}

// Touch reports whether a fence shares text with the range from start to end, or surrounds it.
func (f Fences) Touch(start, end int) bool {
	i := sort.Search(len(f), func(i int) bool { return f[i].End > start })
	return i < len(f) && f[i].Start < end
}

// hold reports whether one fence holds all of a range.
func (f Fences) hold(start, end int) bool {
	i := sort.Search(len(f), func(i int) bool { return f[i].End >= end })
	return i < len(f) && f[i].Start <= start
}
