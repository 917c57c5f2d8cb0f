package layout

import (
	"sort"
	"strings"
	"unicode"

	"hiverewrite/rewrite/internal/ast"
)

// Fences are the stretches of a file from a hiverewrite:off comment through the
// next hiverewrite:on, or to the end. They are in order.
type Fences []ast.Span

// Fences finds the fenced stretches.
func (s *Script) Fences() Fences {
	var fences Fences
	off := false
	read := func(base int, comments []ast.Span) {
		for _, c := range comments {
			switch text := s.Text[base+c.Start : base+c.End]; {
			case !off && isDirective(text, "hiverewrite:off"):
				fences, off = append(fences, ast.Span{Start: base + c.Start, End: len(s.Text)}), true
			case off && isDirective(text, "hiverewrite:on"):
				fences[len(fences)-1].End, off = base+c.End, false
			}
		}
	}
	for i := range s.Statements {
		st := &s.Statements[i]
		read(0, st.Leading)
		read(st.Start, st.Comments)
		read(0, st.Closing)
	}
	read(0, s.Trailing)
	return fences
}

// isDirective lets a reason follow the directive.
func isDirective(comment, directive string) bool {
	body := strings.TrimLeft(comment, "-/*{#"+whiteSpace)
	n := len(directive)
	return len(body) >= n && strings.EqualFold(body[:n], directive) && (len(body) == n || !unicode.IsLetter(rune(body[n])) || body[n] > unicode.MaxASCII)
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
