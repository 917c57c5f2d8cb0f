package engine

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
)

// A scriptFix is a fix that adds, removes or changes a command, or makes a statement
// parse. It changes how the rest of the script reads, so another pass follows it.
type scriptFix struct {
	rule *rules.Rule
	// finding is worded for the fix once made.
	finding Finding
	// reveals is set when it may bring a statement to light, from which the run then learns.
	reveals bool
}

// checkText runs the rules on a command, or on SQL that stops parsing at a span.
func (f *file) checkText(st *script.Statement, stop ast.Span, active []*rules.Rule) {
	p := rules.TextContext{ScriptContext: f.scriptContext(), Statement: st, Error: stop}
	for _, rule := range active {
		check := rule.CheckUnread
		if st.Command {
			check = rule.CheckCommand
		}
		if p.Findings = nil; check != nil {
			check(&p)
		}
		for _, found := range p.Findings {
			f.offer(st, rule, found, found.Span)
		}
	}
}

// offer reports a finding at a span of st, and keeps its fix for the end of the pass if that is to be made.
func (f *file) offer(st *script.Statement, rule *rules.Rule, found rules.Finding, span ast.Span) {
	span = ast.Span{Start: st.Start + span.Start, End: st.Start + span.End}
	var edits []Edit
	if found.Fix != nil {
		edits = f.fileEdits(st, found.Fix.Edits)
	}
	worded := func(message string) Finding {
		finding := Finding{Rule: rule.Name, Severity: Warning, Start: span.Start, End: span.End, Message: message, Table: found.Table, Tables: found.AllTables(), Obstacle: found.Obstacle}
		if edits != nil {
			finding.Risk, finding.Edits = found.Fix.Risk, edits
		}
		return finding
	}
	f.result.Findings = append(f.result.Findings, worded(found.Message))
	if edits != nil && (found.Fix.Risk == "" || f.unsafe[rule]) {
		f.scriptFixes = append(f.scriptFixes, scriptFix{rule, worded(f.appliedMessage(found)), !found.Fix.Edits[0].InFile})
	}
}

// chooseScriptFixes returns the script fixes that overlap no earlier one, as applied findings, and their edits in order.
func (f *file) chooseScriptFixes() (applied []Finding, edits []Edit) {
	slices.SortStableFunc(f.scriptFixes, func(a, b scriptFix) int { return a.finding.Edits[0].Start - b.finding.Edits[0].Start })
	for _, m := range f.scriptFixes {
		if len(edits) == 0 || edits[len(edits)-1].End <= m.finding.Edits[0].Start {
			m.finding.Applied = true
			applied, edits = append(applied, m.finding), append(edits, m.finding.Edits...)
		}
	}
	return applied, edits
}
