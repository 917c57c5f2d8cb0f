package diff

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	bold  = "\x1b[1m"
	red   = "\x1b[31m"
	green = "\x1b[32m"
	cyan  = "\x1b[36m"
	reset = "\x1b[0m"
)

// Unified returns a diff that git apply and patch -p1 accept, or "" for equal
// texts. The path is relative and uses slashes.
//
// There is no "diff --git" line: with one, git apply takes the path from the
// repository's root and silently skips the file when run in a subfolder.
func Unified(path, before, after string, colour bool) string {
	hunks := Hunks(before, after)
	if len(hunks) == 0 {
		return ""
	}
	var out strings.Builder
	size := 0
	for _, hunk := range hunks {
		for _, line := range hunk.Lines {
			size += len(line.Text) + 1
		}
	}
	out.Grow(size + 2*len(path) + 32*(len(hunks)+1))
	write := func(style, mark, line string) {
		if colour && style != "" {
			mark, line = style+mark, line+reset
		}
		out.WriteString(mark)
		out.WriteString(line)
		out.WriteByte('\n')
	}
	write(bold, "--- ", quote("a/"+path))
	write(bold, "+++ ", quote("b/"+path))
	for _, hunk := range hunks {
		write(cyan, "@@ ", fmt.Sprintf("-%s +%s @@", span(hunk.OldStart, hunk.OldEnd), span(hunk.NewStart, hunk.NewEnd)))
		for _, line := range hunk.Lines {
			text, ended := strings.CutSuffix(line.Text, "\n")
			switch line.Mark {
			case '-':
				write(red, "-", text)
			case '+':
				write(green, "+", text)
			default:
				write("", " ", text)
			}
			if !ended {
				write("", `\ `, `No newline at end of file`)
			}
		}
	}
	return out.String()
}

func span(start, end int) string {
	switch end - start {
	case 0:
		return fmt.Sprintf("%d,0", start)
	case 1:
		return fmt.Sprint(end)
	}
	return fmt.Sprintf("%d,%d", start+1, end-start)
}

// quote spells a file name as git does: in C quotes when it holds odd bytes,
// and with a tab to mark its end when it holds a space.
func quote(name string) string {
	var escaped strings.Builder
	valid := utf8.ValidString(name)
	for _, c := range []byte(name) {
		switch {
		case c == '"' || c == '\\':
			escaped.Write([]byte{'\\', c})
		case c < ' ' || c == 0x7f || c >= utf8.RuneSelf && !valid:
			fmt.Fprintf(&escaped, `\%03o`, c)
		default:
			escaped.WriteByte(c)
		}
	}
	switch {
	case escaped.Len() != len(name) || strings.HasSuffix(name, " "):
		return `"` + escaped.String() + `"`
	case strings.Contains(name, " "):
		return name + "\t"
	}
	return name
}
