package position

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// A UTF16 index counts as the Language Server Protocol does: lines and UTF-16
// code units from 0, with a line ending at LF, CRLF or CR, and a byte order mark
// as a character. It is not safe for concurrent use.
type UTF16 struct {
	text   string
	starts []int
	// The last answer, as in Index.
	line, offset, unit int
}

// NewUTF16 indexes the lines of text.
func NewUTF16(text string) *UTF16 { return &UTF16{text: text, starts: lineStarts(text)} }

// Locate returns the position of offset. One inside a CRLF gives the line's end.
func (x *UTF16) Locate(offset int) (line, unit int) {
	line, _ = slices.BinarySearch(x.starts, max(offset, 0)+1)
	line--
	offset = min(max(offset, 0), x.starts[line]+len(x.content(line)))
	if line != x.line {
		x.line, x.offset, x.unit = line, x.starts[line], 0
	}
	if offset < x.offset {
		x.unit -= units(x.text[offset:x.offset])
	} else {
		x.unit += units(x.text[x.offset:offset])
	}
	x.offset = offset
	return line, x.unit
}

// Offset is the inverse of Locate. A position past the end of its line or of the
// text means that end, and one inside a surrogate pair the start of the pair.
func (x *UTF16) Offset(line, unit int) int {
	if line >= len(x.starts) {
		return len(x.text)
	}
	content := x.content(line)
	for i, r := range content {
		if unit -= utf16.RuneLen(r); unit < 0 {
			return x.starts[line] + i
		}
	}
	return x.starts[line] + len(content)
}

// content returns a line without its end.
func (x *UTF16) content(line int) string {
	if line+1 == len(x.starts) {
		return x.text[x.starts[line]:]
	}
	return strings.TrimRight(x.text[x.starts[line]:x.starts[line+1]], "\r\n")
}

func units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}
