package engine

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
)

// A mend is a fix that adds, removes or changes a command, or makes a statement
// parse. It changes how the rest of the script reads, so another pass follows it.
type mend struct {
	rule *rules.Rule
	// finding is worded for the mend once made.
	finding Finding
	// reveals is set when it may bring a statement to light, from which the run then learns.
	reveals bool
}

// checkPassage runs the rules on a command, or on SQL that stops parsing at a span.
func (f *file) checkPassage(st *script.Statement, stop ast.Span, active []*rules.Rule) {
	p := rules.Passage{Surroundings: f.surroundings(), Statement: st, Error: stop}
	for _, rule := range active {
		check := rule.CheckUnread
		if st.Command {
			check = rule.CheckCommand
		}
		if p.Findings = nil; check != nil {
			check(&p)
		}
		for _, found := range p.Findings {
			var edits []Edit
			switch {
			case found.Fix == nil:
			case !found.Fix.Remove:
				edits = fileEdits(st, found.Fix.Edits)
			case len(st.Comments)+len(st.Closing) == 0 && !st.Control:
				edits = []Edit{f.removal(st)}
			default:
				found.Obstacle = "a comment or a tag is in the way"
			}
			f.offer(rule, found, ast.Span{Start: st.Start + found.Span.Start, End: st.Start + found.Span.End}, edits)
		}
	}
}

// removal returns the edit that takes out a command, and its line if that leaves it empty.
func (f *file) removal(st *script.Statement) Edit {
	after := strings.TrimLeft(f.text[st.End:], " \t")
	edit := Edit{Start: st.Start, End: len(f.text) - len(after)}
	next, endsLine := strings.CutPrefix(strings.TrimPrefix(after, "\r"), "\n")
	if !endsLine && after != "" {
		return edit
	}
	edit.Start = len(strings.TrimRight(f.text[:st.Start], " \t"))
	if f.marginOf(st.Start) != otherText {
		edit.End = len(f.text) - len(next)
	}
	return edit
}

// addSets offers the SET commands that a finding at a span of st wants ahead of it.
func (f *file) addSets(st *script.Statement, rule *rules.Rule, found rules.Finding, span ast.Span, verb string) {
	if !f.script.Claim(found.Fix.Sets) {
		return
	}
	at := script.CommandPlace(f.text, st)
	before, after := "", " "
	if margin := f.marginOf(at); margin != otherText {
		after = f.eol + margin
	} else if at != st.Start {
		before, after = " ", ""
	}
	var text strings.Builder
	for _, set := range found.Fix.Sets {
		text.WriteString(before + verb + " " + set.String() + ";" + after)
	}
	f.offer(rule, found, ast.Span{Start: st.Start + span.Start, End: st.Start + span.End}, []Edit{{at, at, text.String()}})
}

// offer reports a finding at a span of the file, and notes its edits as a mend if they are to be made.
func (f *file) offer(rule *rules.Rule, found rules.Finding, span ast.Span, edits []Edit) {
	worded := func(message string) Finding {
		finding := Finding{Rule: rule.Name, Severity: Warning, Start: span.Start, End: span.End, Message: message, Table: found.Table, Tables: found.AllTables(), Obstacle: found.Obstacle}
		if edits != nil {
			finding.Risk, finding.Edits = found.Fix.Risk, edits
		}
		return finding
	}
	f.result.Findings = append(f.result.Findings, worded(found.Message))
	if edits != nil && (found.Fix.Risk == "" || f.unsafe[rule]) {
		f.mends = append(f.mends, mend{rule, worded(f.appliedMessage(found)), found.Fix.Edits != nil})
	}
}

// chooseMends returns the mends that overlap no earlier one, as applied findings, and their edits in order.
func (f *file) chooseMends() (applied []Finding, edits []Edit) {
	slices.SortStableFunc(f.mends, func(a, b mend) int { return a.finding.Edits[0].Start - b.finding.Edits[0].Start })
	for _, m := range f.mends {
		if len(edits) == 0 || edits[len(edits)-1].End <= m.finding.Edits[0].Start {
			m.finding.Applied = true
			applied, edits = append(applied, m.finding), append(edits, m.finding.Edits...)
		}
	}
	return applied, edits
}
