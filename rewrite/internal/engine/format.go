package engine

import (
	"slices"

	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/layout"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/session"
)

// layOut formats the rewritten text of src. Its finding is about src as given,
// so a script in good style gets none for the text that a fix adds.
func (e *Engine) layOut(src session.File, result Result) Result {
	if e.style == nil {
		return result
	}
	parses := !slices.ContainsFunc(result.Findings, func(f Finding) bool { return f.Severity == Error || f.Rule == TemplateRule })
	alone, err := e.format(src.Text, parses)
	text := alone
	if err == nil && result.Text != src.Text {
		text, err = e.format(result.Text, parses)
	}
	finding := Finding{Rule: formatRule, Severity: Info, Message: "white space or keyword case is not in the formatter's style", Applied: true}
	switch {
	case err != nil:
		finding = Finding{Rule: formatRule, Severity: Warning, Message: "the script was not formatted, as " + err.Error() + "; please report this"}
	case alone == src.Text:
		result.Text = text
		return result
	default:
		change := edit.Difference(src.Text, alone)
		result.Text, finding.Start, finding.End, finding.Edits = text, change.Start, change.Start, []Edit{{change.Start, change.End, change.Text}}
	}
	result.Findings = append(result.Findings, finding)
	Locate(src.Text, result.Findings)
	return result
}

// format lays a text out. parses says that the rewriter reported no statement as unreadable.
func (e *Engine) format(text string, parses bool) (string, error) {
	style := *e.style
	s := layout.Read(text)
	if !s.HasDirective() {
		s.Parses = parses
		return layout.Format(s, style, func(int) bool { return false })
	}
	ignored := ignoreLists(&rules.Script{File: edit.File{Text: text}, Statements: s.Statements, Trailing: s.Trailing})
	keep := func(index int) bool { return ignored(index).covers(formatRule, "") }
	if keep(len(s.Statements)) {
		return text, nil
	}
	return layout.Format(s, style, keep)
}

// withFences also switches every rule off for a statement that a hiverewrite:off fence touches.
func withFences(s *rules.Script, ignored func(int) ignoreList) func(int) ignoreList {
	fences := (&layout.Script{Text: s.Text, Statements: s.Statements, Trailing: s.Trailing}).Fences()
	return func(index int) ignoreList {
		if index < len(s.Statements) && fences.Touch(s.Statements[index].Start, s.Statements[index].End) {
			return ignoreList{"all"}
		}
		return ignored(index)
	}
}
