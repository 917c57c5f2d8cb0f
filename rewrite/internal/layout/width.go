package layout

import (
	"strings"

	"github.com/rivo/uniseg"
)

// measure returns the columns that the first line of a text takes, and whether it has more lines.
func measure(text string) (width int, multiline bool) {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' {
			end := strings.IndexAny(text, "\r\n")
			if multiline = end >= 0; multiline {
				text = text[:end]
			}
			return uniseg.StringWidth(text) + strings.Count(text, "\t"), multiline
		}
	}
	return len(text), false
}

// columnAfter returns the column that is reached by writing a text from another.
func columnAfter(column int, text string) int {
	width, multiline := measure(text)
	if multiline {
		width, _ = measure(lastLine(text))
		return width
	}
	return column + width
}

// maxIndent keeps the output of a deeply nested statement linear in its length.
const maxIndent = 120

const spaces = "                                                                                                                        "

func blanks(n int) string { return spaces[:min(n, maxIndent)] }
