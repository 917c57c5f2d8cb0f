package edit

import (
	"strings"

	"hiverewrite/rewrite/internal/script"
)

// A File is the text of a script, for the edits that go between its statements.
type File struct {
	Text string
	// EOL is its line end.
	EOL string
}

// NewFile takes the line end from the first line.
func NewFile(text string) File {
	if i := strings.IndexByte(text, '\n'); i > 0 && text[i-1] == '\r' {
		return File{text, "\r\n"}
	}
	return File{text, "\n"}
}

// otherText is the margin of what does not start its line.
const otherText = ";"

// Margin returns the indentation before an offset, or a stand-in for other text there.
func (f File) Margin(offset int) string {
	before := strings.TrimRight(f.Text[:offset], " \t")
	if before == "" || before == script.ByteOrderMark || before[len(before)-1] == '\n' {
		return f.Text[len(before):offset]
	}
	return otherText
}

// InsertBefore puts commands or statements, each given without its semicolon, ahead of st.
func (f File) InsertBefore(st *script.Statement, statements ...string) Edit {
	at := script.CommandPlace(f.Text, st)
	before, after := "", " "
	if margin := f.Margin(at); margin != otherText {
		after = f.EOL + margin
	} else if at != st.Start {
		before, after = " ", ""
	}
	var text strings.Builder
	for _, statement := range statements {
		text.WriteString(before + statement + ";" + after)
	}
	insertion := Insert(at, Text(text.String()))
	insertion.InFile = true
	return insertion
}

// Remove takes out a command or a statement, and its line if that leaves it empty.
func (f File) Remove(st *script.Statement) Edit {
	after := strings.TrimLeft(f.Text[st.End:], " \t")
	removal := Edit{InFile: true}
	removal.Start, removal.End = st.Start, len(f.Text)-len(after)
	next, endsLine := strings.CutPrefix(strings.TrimPrefix(after, "\r"), "\n")
	if !endsLine && after != "" {
		return removal
	}
	removal.Start = len(strings.TrimRight(f.Text[:st.Start], " \t"))
	if f.Margin(st.Start) != otherText {
		removal.End = len(f.Text) - len(next)
	}
	return removal
}
