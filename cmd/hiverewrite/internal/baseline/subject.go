package baseline

import (
	"bytes"
	"slices"
	"strings"

	"hiverewrite/rewrite"
)

// A skeleton is a script as --format leaves it: without white space or letter case. It also leaves out line comments.
type skeleton struct {
	text []byte
	// offsets has the place in the script of each byte.
	offsets []int32
}

func skeletonOf(source string) (s skeleton) {
	var quote byte
	escaped := false
	for i := len(source) - len(strings.TrimPrefix(source, "\ufeff")); i < len(source); i++ {
		c := source[i]
		switch {
		case escaped || c == '\\':
			escaped = !escaped
		case quote == 0 && (c == '#' || strings.HasPrefix(source[i:], "--")):
			for i+1 < len(source) && source[i+1] != '\n' && source[i+1] != '\r' {
				i++
			}
			continue
		case (c == '\'' || c == '"') && (quote == 0 || quote == c):
			quote ^= c
		case 'A' <= c && c <= 'Z':
			c += 'a' - 'A'
		}
		if c > ' ' {
			s.text, s.offsets = append(s.text, c), append(s.offsets, int32(i))
		}
	}
	return s
}

// subject returns the text that a finding is about, with a little of its statement on either side.
// The message is left out, as its figures change with the catalog.
func (s skeleton) subject(f rewrite.Finding) string {
	const margin, edges = 16, `;"`
	if f.Rule == "format" {
		return ""
	}
	start, _ := slices.BinarySearch(s.offsets, int32(f.Start))
	end, _ := slices.BinarySearch(s.offsets, int32(max(f.Start, f.End)))
	before, after := s.text[max(0, start-margin):start], s.text[end:min(len(s.text), end+margin)]
	if edge := bytes.IndexAny(after, edges); edge >= 0 {
		after = after[:edge]
	}
	before = before[bytes.LastIndexAny(before, edges)+1:]
	return f.Table + " " + string(before) + string(s.text[start:min(end, start+reach)]) + string(after)
}
