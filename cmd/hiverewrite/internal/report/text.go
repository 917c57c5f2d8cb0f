package report

import (
	"fmt"
	"io"
	"sort"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

// Text prints a line for each finding, and for each file that was left alone.
type Text struct {
	Out io.Writer
	// Quiet keeps only errors. NoFindings is for when another report holds the findings.
	Quiet, NoFindings bool
	// Layout prints that a file is formatted, which is news only to --check.
	Layout bool
}

// Add prints f in one write.
func (t Text) Add(f *File) error {
	var out []byte
	path := printable(f.Path)
	for _, finding := range f.Findings {
		if t.NoFindings || t.Quiet && finding.Severity != rewrite.Error || !t.Layout && finding.Rule == formatRule && finding.Applied {
			continue
		}
		out = fmt.Appendf(out, "%s:%d:%d: %s: %s\n", path, finding.Line, finding.Column, finding.Rule, printable(explain(finding)))
		if finding.Rule == syntaxRule {
			out = append(out, excerpt(f.Source, finding.Start)...)
		}
	}
	switch {
	case f.Err != nil && !f.Skipped:
		out = fmt.Appendf(out, "hiverewrite: %s: %v\n", path, f.Err)
	case f.Err != nil && !t.Quiet:
		out = fmt.Appendf(out, "hiverewrite: skipped %s: %v\n", path, f.Err)
	}
	if len(out) == 0 {
		return nil
	}
	_, err := t.Out.Write(out)
	return err
}

// Close has nothing to add.
func (Text) Close() error { return nil }

// excerpt returns the line at offset, cut to fit a terminal, with a caret under offset.
func excerpt(source string, offset int) string {
	const (
		indent     = "    "
		leftWidth  = 64
		rightWidth = 40
	)
	// The reach allows for four bytes a column.
	before, after := position.Around(source, offset, 4*leftWidth)
	visible := func(text string) []rune { return []rune(printable(strings.ReplaceAll(text, "\t", indent))) }
	left, right := visible(before), visible(after)
	before, after = string(left), string(right)
	if uniseg.StringWidth(before) > leftWidth {
		cut := func(n int) string { return "..." + string(left[n:]) }
		before = cut(sort.Search(len(left), func(n int) bool { return uniseg.StringWidth(cut(n)) <= leftWidth }))
	}
	if uniseg.StringWidth(after) > rightWidth {
		cut := func(n int) string { return string(right[:len(right)-n]) + "..." }
		after = cut(sort.Search(len(right), func(n int) bool { return uniseg.StringWidth(cut(n)) <= rightWidth }))
	}
	return indent + before + after + "\n" + indent + strings.Repeat(" ", uniseg.StringWidth(before)) + "^\n"
}

// printable keeps text on one line, and keeps a script from sending commands to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t':
			return ' '
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
