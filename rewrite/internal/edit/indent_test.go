package edit

import (
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// In each case the text in parentheses takes the place of t.
func TestAMovedSubqueryIsIndentedForItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"FROM t JOIN\n  (\n    a\n  )":                   "(\n  a\n)",
		"FROM\n\tt\nJOIN (\n\ta\n\n\tb\n)":               "(\n\t\ta\n\n\t\tb\n\t)",
		"FROM t\nLEFT JOIN (a\n           b)":            "(a\n      b)",
		"FROM\n  t\nJOIN (\n  'a\n  b'\n-- it's\n  c\n)": "(\n    'a\n  b'\n-- it's\n    c\n  )",
		"FROM t JOIN\r\n  (\r\n  -- why\r\n    a\r\n  )": "(\r\n  -- why\r\n  a\r\n)",
	} {
		s := Source{Statement: new(script.Lex(text))}
		moved, at := ast.Span{Start: strings.Index(text, "("), End: len(text)}, strings.Index(text, "t")
		got, _ := Apply(text, []Edit{Replace(ast.Span{Start: at, End: len(text)}, s.CopyTo(moved, at)...)})
		if got = got[at:]; got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}
