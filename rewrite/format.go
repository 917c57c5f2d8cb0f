package rewrite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/layout"
	"hiverewrite/rewrite/internal/printer"
	"hiverewrite/rewrite/internal/rules"
)

// A Style has the choices that formatting leaves open. A zero field means its default.
type Style struct {
	// LineWidth is from 20 to 1000 columns, by default 100. Indent is from 1 to 8 spaces, by default 2.
	LineWidth, Indent int
	// KeywordCase is "upper", the default, "lower" or "preserve".
	KeywordCase string
}

// formatRule names the finding of a script whose layout changes.
const formatRule = "format"

func (s Style) resolve() (layout.Style, error) {
	style := layout.Style{LineWidth: cmp.Or(s.LineWidth, 100), Indent: cmp.Or(s.Indent, 2)}
	switch {
	case style.LineWidth < 20 || style.LineWidth > 1000:
		return style, fmt.Errorf("line width %d is out of range: give 20 to 1000", s.LineWidth)
	case style.Indent < 1 || style.Indent > 8:
		return style, fmt.Errorf("indent %d is out of range: give 1 to 8", s.Indent)
	}
	switch strings.ToLower(s.KeywordCase) {
	case "", "upper":
	case "lower":
		style.KeywordCase = layout.Lower
	case "preserve":
		style.KeywordCase = layout.Preserve
	default:
		return style, fmt.Errorf("unknown keyword case %q: give upper, lower or preserve", s.KeywordCase)
	}
	return style, nil
}

// setStyle takes the options for formatting, or says which one is wrong.
func (r *Rewriter) setStyle(opts Options) error {
	if opts.Format {
		r.style = &opts.Style
	}
	_, err := opts.Style.resolve()
	return err
}

// layOut formats the rewritten text of src. Its finding is about src as given,
// so a script in good style gets none for the text that a fix adds.
func (r *Rewriter) layOut(src Source, result Result) Result {
	if r.style == nil {
		return result
	}
	parses := !slices.ContainsFunc(result.Findings, func(f Finding) bool { return f.Severity == Error || f.Rule == templateRule })
	alone, err := r.format(src.Text, parses)
	text := alone
	if err == nil && result.Text != src.Text {
		text, err = r.format(result.Text, parses)
	}
	finding := Finding{Rule: formatRule, Severity: Info, Message: "white space or keyword case is not in the formatter's style", Fix: SafeFix, Applied: true}
	switch {
	case err != nil:
		finding = Finding{Rule: formatRule, Severity: Warning, Message: "the script was not formatted, as " + err.Error() + "; please report this", Fix: NoFix}
	case alone == src.Text:
		result.Text = text
		return result
	default:
		edit := printer.Difference(src.Text, alone)
		result.Text, finding.Start, finding.End, finding.Edits = text, edit.Start, edit.Start, []Edit{{edit.Start, edit.End, edit.Text}}
	}
	result.Findings = append(result.Findings, finding)
	locate(src.Text, result.Findings)
	return result
}

// format lays a text out. parses says that the rewriter reported no statement as unreadable.
func (r *Rewriter) format(text string, parses bool) (string, error) {
	style, err := r.style.resolve()
	if err != nil {
		return text, err
	}
	s := layout.Read(text)
	if !s.HasDirective() {
		s.Parses = parses
		return layout.Format(s, style, func(int) bool { return false })
	}
	ignored := ignoreLists(&rules.Script{Text: text, Statements: s.Statements, Trailing: s.Trailing})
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
