package hive

import (
	"regexp"
	"strings"
)

// The harness has a splitter of its own, so that a fault in the tool's cannot hide from it.
var lexeme = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|` + "`[^`]*`|;")

// Split cuts a script into statements, without their semicolons and comments. Hints stay.
func Split(script string) []string {
	const boundary = "\x00;\x00"
	marked := lexeme.ReplaceAllStringFunc(strings.TrimPrefix(script, "\ufeff"), func(text string) string {
		switch {
		case text == ";":
			return boundary
		case strings.HasPrefix(text, "--"), strings.HasPrefix(text, "/*") && !strings.HasPrefix(text, "/*+"):
			return " "
		}
		return text
	})
	var statements []string
	for statement := range strings.SplitSeq(marked, boundary) {
		if statement = strings.TrimSpace(statement); statement != "" {
			statements = append(statements, statement)
		}
	}
	return statements
}
