// Package position turns byte offsets into lines and columns.
package position

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// An Index locates offsets in one text. It is not safe for concurrent use.
type Index struct {
	text   string
	starts []int
	// The last answer, from which the next is counted, so that many offsets on
	// one long line do not each count from its start.
	line, offset, column int
}

// NewIndex indexes the lines of text. As for Hive's clients, a line ends at LF, CRLF or CR.
func NewIndex(text string) *Index {
	starts := lineStarts(text)
	starts[0] = len(text) - len(strings.TrimPrefix(text, "\ufeff"))
	return &Index{text: text, starts: starts}
}

func lineStarts(text string) []int {
	starts := []int{0}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// Line returns the line of offset, from 1.
func (x *Index) Line(offset int) int {
	line, _ := slices.BinarySearch(x.starts, offset+1)
	return max(line, 1)
}

// Locate returns the line and column of offset, both from 1. Columns count
// characters, and a byte order mark does not count.
func (x *Index) Locate(offset int) (line, column int) {
	offset = min(max(offset, x.starts[0]), len(x.text))
	if line = x.Line(offset); line != x.line {
		x.line, x.offset, x.column = line, x.starts[line-1], 1
	}
	if offset < x.offset {
		x.column -= utf8.RuneCountInString(x.text[offset:x.offset])
	} else {
		x.column += utf8.RuneCountInString(x.text[x.offset:offset])
	}
	x.offset = offset
	return line, x.column
}

// Around is Near for the line of offset, without the line end.
func Around(text string, offset, reach int) (before, after string) {
	before, after = Near(text, offset, reach)
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	return strings.TrimPrefix(before[strings.LastIndexAny(before, "\r\n")+1:], "\ufeff"), after
}

// Near returns what stands before and after offset: at most reach bytes of each, in whole characters.
func Near(text string, offset, reach int) (before, after string) {
	offset = min(offset, len(text))
	start, end := max(offset-reach, 0), min(offset+reach, len(text))
	for start > 0 && start < offset && !utf8.RuneStart(text[start]) {
		start++
	}
	for end < len(text) && end > offset && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[start:offset], text[offset:end]
}
