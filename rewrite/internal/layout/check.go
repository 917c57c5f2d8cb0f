package layout

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// faithful reports whether two scripts differ only in the white space between
// tokens and in the case of bare words, and whether the Hive CLI cuts them alike.
func faithful(a, b *Script) bool {
	if len(a.Statements) != len(b.Statements) || !sameComments(a.Text, a.Trailing, b.Text, b.Trailing) {
		return false
	}
	for i := range a.Statements {
		x, y := &a.Statements[i], &b.Statements[i]
		if !sameStatement(x, y) || !sameComments(a.Text, x.Leading, b.Text, y.Leading) || !sameComments(a.Text, x.Closing, b.Text, y.Closing) {
			return false
		}
		if x.Command && spoilsCommand(a.Text, x.Leading) != spoilsCommand(b.Text, y.Leading) {
			return false
		}
	}
	return sameLetters(a.Text, b.Text) && slices.Equal(cliCuts(a.Text), cliCuts(b.Text))
}

func sameStatement(x, y *script.Statement) bool {
	if x.Command || y.Command {
		return x.Command == y.Command && x.Text == y.Text
	}
	return sameComments(x.Text, x.Comments, y.Text, y.Comments) && slices.EqualFunc(x.Tokens, y.Tokens, func(s, t script.Token) bool {
		old, now := x.Text[s.Start:s.End], y.Text[t.Start:t.End]
		return s.Kind == t.Kind && (old == now || s.Kind == script.Word && strings.EqualFold(old, now))
	})
}

func sameComments(a string, inA []ast.Span, b string, inB []ast.Span) bool {
	return slices.EqualFunc(inA, inB, func(x, y ast.Span) bool { return a[x.Start:x.End] == b[y.Start:y.End] })
}

// sameLetters compares two texts without their white space and letter case.
func sameLetters(a, b string) bool {
	for i, j := 0, 0; ; i, j = i+1, j+1 {
		for i < len(a) && isSpace(a[i]) {
			i++
		}
		for j < len(b) && isSpace(b[j]) {
			j++
		}
		if i == len(a) || j == len(b) {
			return i == len(a) && j == len(b)
		}
		if a[i] != b[j] && lower(a[i]) != lower(b[j]) {
			return false
		}
	}
}

func inFirstColumn(text string, i int) bool {
	return i == 0 || text[i-1] == '\n' || text[i-1] == '\r' || text[:i] == byteOrderMark
}

// spoilsCommand reports whether the Hive CLI joins one of the comments to the command after them.
func spoilsCommand(text string, leading []ast.Span) bool {
	return slices.ContainsFunc(leading, func(c ast.Span) bool { return text[c.Start] == '-' && !inFirstColumn(text, c.Start) })
}

var cliMarks = [256]bool{';': true, '\n': true, '\r': true, '\\': true, '-': true, '\'': true, '"': true}

// cliCuts says of each ';' whether the Hive CLI cuts there. It drops the lines
// that start with --, and then knows only quotes and backslashes.
func cliCuts(text string) []bool {
	var cuts []bool
	var quote byte
	dropped, escaped := false, false
	for i := range len(text) {
		c := text[i]
		if !cliMarks[c] {
			escaped = false
			continue
		}
		if c == ';' {
			cuts = append(cuts, quote == 0 && !dropped && !escaped)
		}
		switch {
		case c == '\n' || c == '\r':
			dropped, escaped = false, false
		case dropped:
		case escaped || c == '\\':
			escaped = !escaped
		case c == '-':
			dropped = strings.HasPrefix(text[i:], "--") && inFirstColumn(text, i)
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		}
	}
	return cuts
}
