// Package layout formats a script. It chooses the white space between tokens and
// the letter case of keywords, and never moves a token past another or past a comment.
//
// A builder walks a statement's tree and notes where lines may break, in nested
// groups. A printer then breaks each group that does not fit, from the outside in.
package layout

import (
	"errors"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// A Case is what becomes of the letters of a keyword.
type Case uint8

// The cases.
const (
	Upper Case = iota
	Lower
	Preserve
)

// A Style has the choices that the layout leaves open. Widths are in columns.
type Style struct {
	LineWidth, Indent int
	KeywordCase       Case
}

// A Script is a text with what script.Split makes of it.
type Script struct {
	Text       string
	Statements []script.Statement
	Trailing   []ast.Span
	// Parses saves time when every statement without a placeholder is known to parse.
	Parses bool
}

// Read splits a text.
func Read(text string) *Script {
	statements, trailing := script.Split(text)
	return &Script{Text: text, Statements: statements, Trailing: trailing}
}

// ErrUnfaithful means that the new layout would not read as the old one did, which is a bug.
var ErrUnfaithful = errors.New("the new layout did not check out")

// Format lays a script out, but for the statements at whose index keep is true.
func Format(s *Script, style Style, keep func(index int) bool) (string, error) {
	p := printers.Get().(*printer)
	defer printers.Put(p)
	text := newScriptWriter(s, style, p).write(keep)
	if text != s.Text && !faithful(s, Read(text)) {
		return s.Text, ErrUnfaithful
	}
	return text, nil
}

const (
	byteOrderMark = "\ufeff"
	whiteSpace    = " \t\r\n\f\v"
)

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

func hasLineEnd(text string) bool {
	return strings.IndexByte(text, '\n') >= 0 || strings.IndexByte(text, '\r') >= 0
}

// hasBlankLine is for a text of white space.
func hasBlankLine(space string) bool {
	n := strings.Count(space, "\n")
	return n > 1 || n == 0 && strings.Count(space, "\r") > 1
}

func lastLine(text string) string { return text[strings.LastIndexAny(text, "\r\n")+1:] }

// lineEndIn returns the first LF or CRLF of a text, or "".
func lineEndIn(text string) string {
	switch i := strings.IndexByte(text, '\n'); {
	case i < 0:
		return ""
	case i > 0 && text[i-1] == '\r':
		return "\r\n"
	}
	return "\n"
}
