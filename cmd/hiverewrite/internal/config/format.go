package config

import (
	"fmt"
	"strconv"
)

// formatSettings are those of the formatter.
var formatSettings = []setting{
	{"format", "", toggle, "also lay the SQL out", func(s *Settings, v value) error {
		s.Rewrite.Format = v.last() == "true"
		return nil
	}},
	{"line-width", "", number, "with --format, break lines that are wider than `N` columns (default 100)", func(s *Settings, v value) (err error) {
		s.Rewrite.Style.LineWidth, err = columns(v)
		return err
	}},
	{"indent", "", number, "with --format, indent by `N` spaces (default 2)", func(s *Settings, v value) (err error) {
		s.Rewrite.Style.Indent, err = columns(v)
		return err
	}},
	{"keyword-case", "", text, "with --format, write keywords in `CASE`: upper (default), lower or preserve", func(s *Settings, v value) error {
		s.Rewrite.Style.KeywordCase = v.last()
		return nil
	}},
}

// columns refuses 0, which rewrite.Style would take for its default.
func columns(v value) (int, error) {
	n, err := strconv.Atoi(v.last())
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is not a positive number of columns", v.last())
	}
	return n, nil
}

// FormatFlags names them for --help.
func FormatFlags() (names string) {
	for _, s := range formatSettings {
		names += s.name + " "
	}
	return names
}
