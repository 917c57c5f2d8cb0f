package rewrite

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/printer"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/session"
)

// maxPasses bounds the passes over a script. Each makes all the mends that do
// not overlap, so real scripts need two or three.
const maxPasses = 20

// passes goes over a script until it needs no mend. Statements keep only the fixes
// of the last pass, which judged them under the settings that they will run with.
func (r *Rewriter) passes(src Source) Result {
	known := r.learn(src)
	first := r.pass(src.Text, known)
	f, past := first, history{original: src.Text}
	var applied []Finding
	for len(f.mends) > 0 {
		findings, edits := f.chooseMends()
		applied = append(applied, past.restate(f.text, findings)...)
		past.add(edits)
		text := applyEdits(f.text, edits)
		if slices.ContainsFunc(f.mends, func(m mend) bool { return m.reveals }) {
			known = r.learn(Source{src.Name, text})
		}
		next := r.pass(text, known)
		if next.unread > f.unread || len(past.revisions) == maxPasses || !slices.Equal(allComments(next.script), allComments(f.script)) {
			// Nothing of a script that went wrong is kept, so a second run does the same.
			return Result{Text: src.Text, Statements: first.result.Statements, Findings: []Finding{
				{Rule: f.mends[0].rule.Name, Severity: Warning, Message: "the script" + didNotCheckOut, Fix: NoFix},
			}}
		}
		f = next
	}
	f.result.Findings = slices.Insert(past.restate(f.text, f.result.Findings), 0, applied...)
	return f.result
}

// knowledge is what a run knows with one of its scripts as it stands.
type knowledge struct {
	warehouse *session.Warehouse
	survey    func() (own, all *rules.Usage)
}

func (r *Rewriter) learn(src Source) knowledge {
	warehouse := r.warehouse
	text, known := r.scripts[src.Name]
	if known = known && text == src.Text; !known {
		warehouse = warehouse.With(r.foreseen(session.File(src)))
	}
	return knowledge{warehouse, sync.OnceValues(func() (own, all *rules.Usage) { return r.survey(src, warehouse, known) })}
}

func (r *Rewriter) pass(text string, known knowledge) *file {
	f := &file{Rewriter: r, text: text, session: session.New(known.warehouse), script: &rules.Script{Text: text, Survey: known.survey}}
	f.script.Statements, f.script.Trailing = script.Split(text)
	f.rewrite()
	return f
}

func allComments(s *rules.Script) []string {
	return commentTexts(s.Text, slices.Collect(script.Comments(s.Statements, s.Trailing)))
}

// applyEdits makes edits that are in order and do not overlap.
func applyEdits(text string, edits []Edit) string {
	var out strings.Builder
	copied := 0
	for _, edit := range edits {
		out.WriteString(text[copied:edit.Start])
		out.WriteString(edit.Text)
		copied = edit.End
	}
	return out.String() + text[copied:]
}

// A history leads from the text of a later pass back to the original.
type history struct {
	original  string
	revisions [][]change
}

// A change is the place of an edit in the text before it, and in the text after.
type change struct{ before, after ast.Span }

func (h *history) add(edits []Edit) {
	changes, shift := make([]change, len(edits)), 0
	for i, edit := range edits {
		start := edit.Start + shift
		changes[i] = change{ast.Span{Start: edit.Start, End: edit.End}, ast.Span{Start: start, End: start + len(edit.Text)}}
		shift = changes[i].after.End - edit.End
	}
	h.revisions = append(h.revisions, changes)
}

// back returns a span's place in the original. It is exact unless a change falls within it.
func (h *history) back(start, end int) (_, _ int, exact bool) {
	exact = true
	for _, changes := range slices.Backward(h.revisions) {
		// The changes from first up to last lie in the span.
		first := sort.Search(len(changes), func(i int) bool { return changes[i].after.End > start })
		last := max(first, sort.Search(len(changes), func(i int) bool { return changes[i].after.Start >= end }))
		start, end = start+shiftBack(changes, first), end+shiftBack(changes, last)
		if first < last {
			exact, start, end = false, min(start, changes[first].before.Start), max(end, changes[last-1].before.End)
		}
	}
	return start, end, exact
}

// shiftBack returns how far the first n changes have moved the text after them, negated.
func shiftBack(changes []change, n int) int {
	if n == 0 {
		return 0
	}
	return changes[n-1].before.End - changes[n-1].after.End
}

// restate moves the findings of the latest text to the original.
func (h *history) restate(text string, findings []Finding) []Finding {
	if len(h.revisions) == 0 {
		return findings
	}
	for i := range findings {
		f := &findings[i]
		f.Start, f.End, _ = h.back(f.Start, f.End)
		f.Edits = h.restateEdits(text, f.Edits)
	}
	return findings
}

func (h *history) restateEdits(text string, edits []Edit) (moved []Edit) {
	for _, edit := range edits {
		start, end, exact := h.back(edit.Start, edit.End)
		if !exact {
			whole := printer.Difference(h.original, applyEdits(text, edits))
			return []Edit{{whole.Start, whole.End, whole.Text}}
		}
		moved = append(moved, Edit{start, end, edit.Text})
	}
	return moved
}
