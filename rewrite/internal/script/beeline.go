package script

import "strings"

// BeelineMisreads reports whether Beeline takes other parts of a statement for comments than Hive's
// lexer does. It counts a quote as escaped whenever a backslash stands before it, as in '\\'.
func BeelineMisreads(text string) bool {
	if !strings.Contains(text, "--") {
		return false
	}
	st := Lex(text)
	var real []int
	for _, c := range st.Comments {
		if strings.HasPrefix(text[c.Start:], "--") {
			real = append(real, c.Start)
		}
	}
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case len(real) > 0 && real[0] == i && quote != 0 && strings.ContainsAny(text[i:lineEnd(text, i)], `;'"`):
			// A comment that it leaves in does no harm unless it holds a quote or a semicolon.
			return true
		case len(real) > 0 && real[0] == i:
			real, i = real[1:], lineEnd(text, i)
		case (c == '\'' || c == '"') && (i == 0 || text[i-1] != '\\') && (quote == 0 || quote == c):
			quote ^= c
		case quote == 0 && strings.HasPrefix(text[i:], "--"):
			return true
		}
	}
	return false
}
