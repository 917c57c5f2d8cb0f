package shell

import (
	"errors"
	"slices"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/diff"
	"hiverewrite/rewrite"
)

// tokens cuts SQL into placeholders, words and single bytes.
func tokens(sql string) []string {
	var all []string
	for sql != "" {
		n := 1
		if strings.HasPrefix(sql, placeholderStart) {
			n = max(1, strings.IndexByte(sql, '}')+1)
		}
		for isWordByte(sql[0]) && n < len(sql) && isWordByte(sql[n]) {
			n++
		}
		all, sql = append(all, sql[:n]), sql[n:]
	}
	return all
}

// impure lists the placeholders of sql that must neither move nor repeat.
func (t *text) impure(sql string) []string {
	return slices.DeleteFunc(tokens(sql), func(token string) bool {
		e, ok := t.expansions[token]
		return !ok || e.pure
	})
}

// editsFor returns the edits of the script that turn its SQL into sql. They are
// as small as can be, so what the author quoted and escaped stays as written.
func (t *text) editsFor(sql string) ([]rewrite.Edit, error) {
	if !slices.Equal(t.impure(string(t.sql)), t.impure(sql)) {
		return nil, errors.New("it would move or repeat a shell expansion that is not a plain variable")
	}
	before, after := tokens(string(t.sql)), tokens(sql)
	starts := make([]int, len(before)+1)
	for i, token := range before {
		starts[i+1] = starts[i] + len(token)
	}
	var edits []rewrite.Edit
	for _, c := range diff.Changes(before, after) {
		more, err := t.translate(rewrite.Edit{Start: starts[c.OldStart], End: starts[c.OldEnd], Text: strings.Join(after[c.NewStart:c.NewEnd], "")})
		if err != nil {
			return nil, err
		}
		edits = append(edits, more...)
	}
	return edits, nil
}

// translate turns an edit of the SQL into edits of the script. Quote marks and
// line continuations between the bytes that it deletes stay.
func (t *text) translate(edit rewrite.Edit) ([]rewrite.Edit, error) {
	anchor := t.cells[max(edit.Start-1, 0)]
	at := int(anchor.end)
	if edit.Start < edit.End || edit.Start == 0 {
		anchor = t.cells[edit.Start]
		at = int(anchor.start)
	}
	escaped := t.escape(edit.Text, anchor.quoting)
	if t.backquoted && strings.ContainsAny(escaped, "\\`") {
		return nil, errors.New("it needs escapes inside `...`; write $(...) instead")
	}
	edits := []rewrite.Edit{{Start: at, End: at, Text: escaped}}
	for _, c := range t.cells[edit.Start:edit.End] {
		if last := &edits[len(edits)-1]; int(c.start) <= last.End {
			last.End = int(c.end)
		} else {
			edits = append(edits, rewrite.Edit{Start: int(c.start), End: int(c.end)})
		}
	}
	return edits, nil
}

// escape spells new SQL so that the shell passes it on unchanged, and expands
// only what the script expanded before.
func (t *text) escape(sql string, q quoting) string {
	var out strings.Builder
	for _, token := range tokens(sql) {
		e, expands := t.expansions[token]
		switch {
		case expands && q == singleQuoted:
			out.WriteString(`'"` + e.safe + `"'`)
		case expands:
			out.WriteString(e.safe)
		case token == "'" && q == singleQuoted:
			out.WriteString(`'\''`)
		case len(token) == 1 && strings.Contains(q.special(), token):
			out.WriteString(`\` + token)
		default:
			out.WriteString(token)
		}
	}
	if q == bare && sql != "" {
		return `"` + out.String() + `"`
	}
	return out.String()
}

// apply makes edits, which are in order and do not overlap.
func apply(script string, edits []rewrite.Edit) string {
	var out strings.Builder
	at := 0
	for _, edit := range edits {
		out.WriteString(script[at:edit.Start])
		out.WriteString(edit.Text)
		at = edit.End
	}
	return out.String() + script[at:]
}
