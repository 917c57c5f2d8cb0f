package engine

import (
	"cmp"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// maxRounds bounds the rounds of fixes on one statement. Each round makes all
// the fixes of one rule that do not touch, so real statements need a handful.
const maxRounds = 100

const didNotCheckOut = " was left alone, as its fix did not check out; please report this"

// A statementRun takes one statement through rounds of fixes until none is left.
type statementRun struct {
	*file
	original *script.Statement
	margin   string
	active   []*rules.Rule

	current *reading
	// origins lead from each round's text back to the one before.
	origins  []edit.Origin
	findings []Finding
	// standalone has the edits of the fixes that the original text allows, by finding.
	standalone map[findingID][]Edit
}

type findingID struct {
	rule    *rules.Rule
	start   int
	message string
}

// A proposal is a rule's finding with its fix restated for the text as written.
type proposal struct {
	rules.Finding
	rule  *rules.Rule
	edits []edit.Edit
}

// rewriteStatement returns the statement's new text, and adds its findings to the result.
func (f *file) rewriteStatement(st *script.Statement, ignored ignoreList) string {
	run := statementRun{file: f, original: st, margin: f.script.Margin(st.Start), active: ignored.leave(f.rules)}
	first, err := f.read(st, run.margin)
	if err != nil {
		f.session.Forget(first.context.Source.Statement)
		f.unread++
		f.checkText(st, first.writtenSpan(err.Span), run.active)
		if finding := run.unreadable(first, err); !ignored.covers(finding.Rule, "") {
			f.result.Findings = append(f.result.Findings, finding)
		}
		return st.Text
	}
	run.current = first
	if culprit := run.settle(); culprit != nil {
		// Nothing of a statement that went wrong is kept, so a second run does the same.
		run.current = first
		run.findings = []Finding{run.finding(culprit.Name, Warning, ast.Span{}, "the statement"+didNotCheckOut)}
	}
	f.result.Findings = append(f.result.Findings, run.findings...)
	f.session.Follow(run.current.tree, run.current.context.Facts, !st.Conditional)
	return run.current.written.Text
}

func (run *statementRun) unreadable(r *reading, err *syntax.Error) Finding {
	span := r.writtenSpan(err.Span)
	if source := r.context.Source; source.Placeholders || source.Control || run.original.Conditional {
		return run.finding(TemplateRule, Info, span, "left alone, as it cannot be read without its variables' values ("+err.Message+"); --hivevar and --hiveconf give them")
	}
	return run.finding(SyntaxRule, Error, span, err.Message)
}

// settle applies rounds of fixes. It returns the rule at fault if the text stops
// parsing or never settles.
func (run *statementRun) settle() *rules.Rule {
	for round := 0; ; round++ {
		proposals := run.propose()
		if round == 0 {
			run.recordStandalone(proposals)
		}
		chosen, edits := run.choose(proposals)
		if len(chosen) == 0 {
			run.reportRest(proposals)
			run.result.Unjudged = append(run.result.Unjudged, run.current.context.Unjudged...)
			return nil
		}
		text, origin := edit.Apply(run.current.written.Text, edits)
		lexed := run.original.Relex(text)
		next, err := run.read(&lexed, run.margin)
		if err != nil || round == maxRounds || !slices.Equal(commentTexts(text, lexed.Comments), commentTexts(run.original.Text, run.original.Comments)) {
			return chosen[0].rule
		}
		whole := run.editsTo(text)
		for _, p := range chosen {
			finding := run.report(p, run.appliedMessage(p.Finding))
			if finding.Applied = true; finding.Edits == nil {
				finding.Edits = whole
			}
			run.findings = append(run.findings, finding)
		}
		run.current, run.origins = next, append(run.origins, origin)
	}
}

// commentTexts returns some comments of a text, sorted, as a fix may move them.
func commentTexts(text string, comments []ast.Span) []string {
	texts := make([]string, len(comments))
	for i, comment := range comments {
		texts[i] = strings.TrimRight(text[comment.Start:comment.End], " \t\r")
	}
	slices.Sort(texts)
	return texts
}

func (run *statementRun) propose() (proposals []proposal) {
	c := &run.current.context
	run.script.Forget()
	restated := map[*rules.Fix]proposal{}
	for _, rule := range run.active {
		if rule.Check == nil {
			continue
		}
		c.Findings = nil
		rule.Check(c)
		for _, found := range c.Findings {
			p, done := restated[found.Fix]
			if found.Fix != nil && !found.Fix.Edits[0].InFile && !done {
				p.edits, p.Obstacle = run.current.writtenEdits(found.Fix)
				restated[found.Fix] = p
			}
			found.Obstacle = cmp.Or(found.Obstacle, p.Obstacle)
			p.Finding, p.rule = found, rule
			proposals = append(proposals, p)
		}
	}
	return proposals
}

// choose takes the fixes of the first rule that has any to apply, but for those that touch another.
func (run *statementRun) choose(proposals []proposal) (chosen []proposal, edits []edit.Edit) {
	var lists [][]edit.Edit
	place := map[*rules.Fix]int{}
	for _, p := range proposals {
		if len(p.edits) == 0 || p.Fix.Risk != "" && !run.unsafe[p.rule] || len(chosen) > 0 && p.rule != chosen[0].rule {
			continue
		}
		if _, shared := place[p.Fix]; !shared {
			place[p.Fix], lists = len(lists), append(lists, p.edits)
		}
		chosen = append(chosen, p)
	}
	compatible := edit.Compatible(lists)
	for i, list := range lists {
		if compatible[i] {
			edits = append(edits, list...)
		}
	}
	return slices.DeleteFunc(chosen, func(p proposal) bool { return !compatible[place[p.Fix]] }), edits
}

// reportRest reports what is left when the statement's own text has settled.
func (run *statementRun) reportRest(proposals []proposal) {
	for _, p := range proposals {
		switch {
		case p.Fix != nil && p.Fix.Edits[0].InFile:
			run.offer(run.original, p.rule, p.Finding, run.originalSpan(p.Span))
		case !p.Once || run.isFirst(p.rule, p.Table):
			run.findings = append(run.findings, run.heldBack(p))
		}
	}
}

func (run *statementRun) heldBack(p proposal) Finding {
	finding := run.report(p, p.Message)
	if finding.Obstacle = p.Obstacle; p.Obstacle == "" && p.Fix != nil && finding.Edits == nil {
		text, _ := edit.Apply(run.current.written.Text, p.edits)
		finding.Edits = run.editsTo(text)
	}
	return finding
}

func (run *statementRun) report(p proposal, message string) Finding {
	finding := run.finding(p.rule.Name, Warning, run.originalSpan(p.Span), message)
	finding.Table, finding.Tables = p.Table, p.AllTables()
	if len(p.edits) == 0 {
		return finding
	}
	finding.Risk, finding.Edits = p.Fix.Risk, run.standalone[findingID{p.rule, finding.Start, p.Message}]
	return finding
}

func (e *Engine) appliedMessage(found rules.Finding) string {
	if e.reviewing {
		return found.Message
	}
	return found.Done
}

func (run *statementRun) finding(rule string, severity Severity, span ast.Span, message string) Finding {
	at := run.original.Start
	return Finding{Rule: rule, Severity: severity, Start: at + span.Start, End: at + span.End, Message: message}
}

// originalSpan follows a span of the current reading back to the statement as it was given.
func (run *statementRun) originalSpan(span ast.Span) ast.Span {
	span = run.current.writtenSpan(span)
	first, last := span.Start, max(span.Start, span.End-1)
	for _, origin := range slices.Backward(run.origins) {
		first, last = origin.Old(first), origin.Old(last)
	}
	return ast.Span{Start: first, End: min(max(first, last)+1, len(run.original.Text))}
}

func (run *statementRun) recordStandalone(proposals []proposal) {
	rendered := map[*rules.Fix][]Edit{}
	for _, p := range proposals {
		if len(p.edits) == 0 {
			continue
		}
		if rendered[p.Fix] == nil {
			rendered[p.Fix] = run.fileEdits(run.original, p.edits)
		}
		if run.standalone == nil {
			run.standalone = map[findingID][]Edit{}
		}
		run.standalone[findingID{p.rule, run.original.Start + run.originalSpan(p.Span).Start, p.Message}] = rendered[p.Fix]
	}
}

// fileEdits spells out the edits of a fix to st for its file.
func (f *file) fileEdits(st *script.Statement, edits []edit.Edit) (plain []Edit) {
	text, start := st.Text, st.Start
	if edits[0].InFile {
		text, start = f.text, 0
	}
	for _, change := range edit.Render(text, edits) {
		plain = append(plain, Edit{start + change.Start, start + change.End, change.Text})
	}
	return plain
}

// editsTo returns the one edit that turns the original statement into text.
func (run *statementRun) editsTo(text string) []Edit {
	change := edit.Difference(run.original.Text, text)
	return []Edit{{run.original.Start + change.Start, run.original.Start + change.End, change.Text}}
}
