package lsp

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"hiverewrite/cmd/hiverewrite/internal/diff"
	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

// editRefusal says why an edit could land elsewhere than it is meant to, or lose text.
func (d *document) editRefusal() error {
	switch {
	case d.mangled:
		return errors.New("the buffer has bytes that are not UTF-8; open the file in its own encoding, or run hiverewrite -w")
	case strings.Contains(d.text, "\n") && strings.Count(d.text, "\r") > strings.Count(d.text, "\r\n"):
		// The protocol ends a line at that CR, and most editors do not.
		return errors.New("the script has a CR with no LF after it, and editors disagree on the lines that follow; remove it, or run hiverewrite -w")
	}
	return nil
}

// textEdits restates edits that do not overlap as the small ones with the same
// effect, so that the cursor, marks and folds stay on the words that remain.
func (e editor) textEdits(index *position.UTF16, text string, edits []rewrite.Edit) []protocol.TextEdit {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b rewrite.Edit) int { return a.Start - b.Start })
	// A position cannot stand inside a CRLF, so none may end the region.
	start := len(strings.TrimSuffix(text[:edits[0].Start], "\r"))
	var after strings.Builder
	end := start
	for _, edit := range edits {
		after.WriteString(text[end:edit.Start])
		after.WriteString(edit.Text)
		end = edit.End
	}
	if strings.HasPrefix(text[end:], "\n") {
		after.WriteByte('\n')
		end++
	}
	list := []protocol.TextEdit{}
	if e.wholeLines {
		return append(list, lineEdit(index, text, trimmed(start, text[start:end], after.String())))
	}
	for _, edit := range smallEdits(text[start:end], after.String()) {
		list = append(list, protocol.TextEdit{Range: rangeOf(index, start+edit.Start, start+edit.End), NewText: edit.Text})
	}
	return list
}

// lineEdit widens an edit to start and end in column 0, which every way of counting agrees on.
func lineEdit(index *position.UTF16, text string, edit rewrite.Edit) protocol.TextEdit {
	lines := rangeOf(index, edit.Start, edit.End)
	lines.Start.Character, lines.End = 0, protocol.Position{Line: lines.End.Line + 1}
	start, end := index.Offset(int(lines.Start.Line), 0), index.Offset(int(lines.End.Line), 0)
	return protocol.TextEdit{Range: lines, NewText: text[start:edit.Start] + edit.Text + text[edit.End:end]}
}

// smallEdits pairs the words of two texts, whatever their case and the space
// between them, so that a new layout costs no search. No two edits touch.
func smallEdits(before, after string) []rewrite.Edit {
	a, b := splitWords(before), splitWords(after)
	var edits []rewrite.Edit
	i, j, oldAt, newAt := 0, 0, 0, 0
	replaceTo := func(oldEnd, newEnd int) {
		if before[oldAt:oldEnd] != after[newAt:newEnd] {
			edit := trimmed(oldAt, before[oldAt:oldEnd], after[newAt:newEnd])
			if last := len(edits) - 1; last >= 0 && edits[last].End == edit.Start {
				edits[last].End, edits[last].Text = edit.End, edits[last].Text+edit.Text
			} else {
				edits = append(edits, edit)
			}
		}
		oldAt, newAt = oldEnd, newEnd
	}
	pairUntil := func(word int) {
		for ; i < word; i, j = i+1, j+1 {
			replaceTo(a.starts[i], b.starts[j])
			replaceTo(oldAt+len(a.folded[i]), newAt+len(b.folded[j]))
		}
	}
	for _, change := range diff.Changes(a.folded, b.folded) {
		pairUntil(change.OldStart)
		i, j = change.OldEnd, change.NewEnd
	}
	pairUntil(len(a.folded))
	replaceTo(len(before), len(after))
	return edits
}

// words are the runs of letters and digits in a text, and each other mark on its own.
type words struct {
	starts []int
	// folded has each word with its ASCII in lower case.
	folded []string
}

func splitWords(text string) (w words) {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] = b + 'a' - 'A'
		}
	}
	text = string(lower)
	inWord := func(b byte) bool {
		return b >= utf8.RuneSelf || b == '_' || 'a' <= b && b <= 'z' || '0' <= b && b <= '9'
	}
	for start, end := 0, 1; start < len(text); start, end = end, end+1 {
		for inWord(text[start]) && end < len(text) && inWord(text[end]) {
			end++
		}
		if text[start] > ' ' {
			w.starts, w.folded = append(w.starts, start), append(w.folded, text[start:end])
		}
	}
	return w
}

// trimmed replaces before, which stands at offset, by after. It leaves out what
// they share at each end, but cuts no character or CRLF in two.
func trimmed(offset int, before, after string) rewrite.Edit {
	canCut := func(text string, at int) bool {
		return at == 0 || at == len(text) || utf8.RuneStart(text[at]) && text[at-1:at+1] != "\r\n"
	}
	shorter := min(len(before), len(after))
	head, tail := 0, 0
	for head < shorter && before[head] == after[head] {
		head++
	}
	for !canCut(before, head) || !canCut(after, head) {
		head--
	}
	for tail < shorter-head && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	for !canCut(before, len(before)-tail) || !canCut(after, len(after)-tail) {
		tail--
	}
	return rewrite.Edit{Start: offset + head, End: offset + len(before) - tail, Text: after[head : len(after)-tail]}
}
