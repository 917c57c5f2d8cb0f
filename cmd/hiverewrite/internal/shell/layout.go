package shell

import (
	"bytes"
	"strings"
)

// The directives that keep the formatter from a statement, and from a whole piece of SQL.
const (
	keepStatement = "-- hiverewrite:ignore format\n"
	keepAll       = "-- hiverewrite:ignore-file format\n"
)

// prepareLayout lets the formatter at SQL that starts on a line of its own. The
// lines of any other are the shell script's too, so it is only rewritten.
func (s *snippet) prepareLayout() {
	if !s.usable() {
		return
	}
	first := len(s.sql) - len(bytes.TrimLeft(s.sql, " \t\r\n"))
	first = bytes.LastIndexByte(s.sql[:first], '\n') + 1
	if s.rigid || first == len(s.sql) || s.script[s.cells[first].start-1] != '\n' {
		s.prelude = keepAll + s.prelude
		return
	}
	// The blank lines before the SQL, and the margin of its closing quote, stay as they are.
	end := len(s.sql)
	if trimmed := bytes.TrimRight(s.sql, " \t"); bytes.HasSuffix(trimmed, []byte("\n")) {
		end = len(trimmed)
	}
	s.sql, s.cells = s.sql[first:end], s.cells[first:end]
	s.prelude = strings.ReplaceAll("\n"+s.prelude, "\nUSE ", "\n"+keepStatement+"USE ")[1:]
}
