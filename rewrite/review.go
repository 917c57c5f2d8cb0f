package rewrite

import (
	"slices"
	"sort"
	"strings"

	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
)

// maxUnfinished bounds the half-typed statements that a review looks past, since each costs a pass.
const maxUnfinished = 4

// A Review is what an editor shows of a script that is being typed.
type Review struct {
	// Findings are those of Rewrite, worded for the text as it stands. They include
	// those that a half-typed statement swallows, which have no fix until it is finished.
	Findings []Finding

	text string
	// mended is text with a stub in place of each half-typed statement.
	mended string
}

// Review checks a script, and leaves it as it is.
func (r *Rewriter) Review(src Source) Review {
	reviewer := *r
	reviewer.style, reviewer.reviewing = nil, true
	// Reading is cheap, and saves a whole pass when a statement is unfinished.
	read := reviewer.readOnly(src)
	review := Review{text: src.Text, mended: src.Text}
	var halves []unfinished
	half, found := findUnfinished(src.Text, 0, read.result.Findings)
	for {
		if found {
			halves, review.mended = append(halves, half), half.stubIn(review.mended)
		}
		review.Findings = reviewer.Rewrite(Source{src.Name, review.mended}).Findings
		if !found || len(halves) == maxUnfinished {
			break
		}
		if half, found = findUnfinished(review.mended, half.End, review.Findings); !found {
			break
		}
	}
	if len(halves) > 0 {
		review.restore(halves, read)
	}
	return review
}

// readOnly makes one pass with only the checks of commands and of SQL that does not parse.
func (r Rewriter) readOnly(src Source) *file {
	selected := r.rules
	r.rules = nil
	for _, rule := range selected {
		if rule.CheckCommand != nil || rule.CheckUnread != nil {
			r.rules = append(r.rules, &rules.Rule{Name: rule.Name, Group: rule.Group, CheckCommand: rule.CheckCommand, CheckUnread: rule.CheckUnread})
		}
	}
	f := r.pass(src.Text, r.learn(src))
	locate(src.Text, f.result.Findings)
	return f
}

// findingsOf returns what to show of an unfinished statement. A rule that can
// mend it as it is written knows better than the guess.
func (f *file) findingsOf(half unfinished) []Finding {
	mends := slices.DeleteFunc(slices.Clone(f.result.Findings), func(found Finding) bool {
		return found.Edits == nil || found.Start < half.Start || found.Start >= half.End
	})
	if len(mends) > 0 {
		return mends
	}
	statements := f.script.Statements
	ignored := withFences(f.script, ignoreLists(f.script))(indexAt(statements, half.Start))
	if ignored.covers(half.finding.Rule, "") || half.isCommand && len(ignored.leave(f.rules)) < len(f.rules) {
		return nil
	}
	return []Finding{half.finding}
}

// restore turns the findings of the mended text into those of the real one. Where
// an unfinished statement ends is a guess, so no fix lands in one that it swallows.
func (v *Review) restore(halves []unfinished, read *file) {
	written := read.script.Statements
	mended, _ := script.Split(v.mended)
	inStub := func(start, end int) bool {
		return slices.ContainsFunc(halves, func(half unfinished) bool { return half.Start <= end && start < half.End })
	}
	isGuess := func(start, end int) bool {
		a, b := statementAt(written, start), statementAt(mended, start)
		return inStub(start, end) || a == nil != (b == nil) || a != nil && (a.Start != b.Start || a.End != b.End)
	}
	findings := slices.DeleteFunc(v.Findings, func(f Finding) bool { return inStub(f.Start, f.Start) })
	for i, f := range findings {
		if isGuess(f.Start, f.Start) || slices.ContainsFunc(f.Edits, func(e Edit) bool { return isGuess(e.Start, e.End) }) {
			findings[i].Fix, findings[i].Applied, findings[i].Edits = NoFix, false, nil
		}
	}
	for _, half := range halves {
		findings = append(findings, read.findingsOf(half)...)
	}
	locate(v.text, findings)
	v.Findings = findings
}

// indexAt returns the index of the statement at an offset, or else of the next one.
func indexAt(statements []script.Statement, offset int) int {
	return sort.Search(len(statements), func(i int) bool { return statements[i].End > offset })
}

// statementAt returns nil after the last statement.
func statementAt(statements []script.Statement, offset int) *script.Statement {
	if i := indexAt(statements, offset); i < len(statements) {
		return &statements[i]
	}
	return nil
}

// IgnoreComments returns, for each of some findings, the edit that puts an ignore
// comment above its statement. The edit is empty for a finding that has no statement.
func (v Review) IgnoreComments(findings []Finding) []Edit {
	statements, _ := script.Split(v.mended)
	eol := "\n"
	if i := strings.IndexAny(v.text, "\r\n"); i >= 0 && v.text[i] == '\r' {
		if eol = "\r"; strings.HasPrefix(v.text[i:], "\r\n") {
			eol = "\r\n"
		}
	}
	edits := make([]Edit, len(findings))
	for i, f := range findings {
		at := f.Start
		if isUnreadable(f) && f.Start == f.End {
			at-- // an error at the end of a statement with no ';' stands just past it
		}
		if st := statementAt(statements, at); st != nil {
			edits[i] = lineAbove(v.text, st.Start, "-- "+ignoreDirective+" "+f.Rule, eol)
		}
	}
	return edits
}

// lineAbove starts a comment in the first column, the only place where the Hive CLI drops one before a command.
func lineAbove(text string, statement int, comment, eol string) Edit {
	before := strings.TrimRight(text[:statement], " \t")
	if before == "" || before == byteOrderMark || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r") {
		return Edit{len(before), len(before), comment + eol}
	}
	return Edit{len(before), statement, eol + comment + eol}
}
