package rewrite

import (
	"slices"
	"sort"
	"strings"

	"hiverewrite/rewrite/internal/script"
)

// maxUnfinished bounds the half-typed statements that a review looks past, since each costs a pass.
const maxUnfinished = 4

// A Review is what an editor shows of a script that is being typed.
type Review struct {
	// Findings are those of Rewrite, worded for the text as it stands. They include
	// those that a half-typed statement hides, which have no fix until it is finished.
	Findings []Finding

	text string
	// mended is text with a stub in place of each half-typed statement.
	mended string
}

// Review checks a script, and leaves it as it is.
func (r *Rewriter) Review(src Source) Review {
	reviewer := *r
	reviewer.style = nil
	certain := reviewer.Rewrite(src).Findings
	review := Review{Findings: certain, text: src.Text, mended: src.Text}
	var halves []unfinished
	for from := 0; len(halves) < maxUnfinished; {
		half, found := findUnfinished(review.mended, from, review.Findings)
		if !found {
			break
		}
		halves, from, review.mended = append(halves, half), half.End, half.stubIn(review.mended)
		review.Findings = reviewer.Rewrite(Source{src.Name, review.mended}).Findings
	}
	if len(halves) > 0 {
		f := file{text: src.Text, result: Result{Findings: mergeGuesses(certain, review.Findings, halves)}}
		f.locate()
		review.Findings = f.result.Findings
	}
	return review
}

// mergeGuesses joins the findings of a text with those of the mended one. Where a
// statement ends is a guess, so no fix rests on it.
func mergeGuesses(certain, guessed []Finding, halves []unfinished) (all []Finding) {
	type identity struct {
		start   int
		message string
	}
	known := make(map[identity]Finding, len(certain))
	for _, f := range certain {
		known[identity{f.Start, f.Message}] = f
	}
	for _, half := range halves {
		all = append(all, half.finding)
	}
	for _, f := range guessed {
		if slices.ContainsFunc(halves, func(half unfinished) bool { return half.Start <= f.Start && f.Start < half.End }) {
			continue
		}
		if same, ok := known[identity{f.Start, f.Message}]; ok {
			f = same
		} else {
			f.Fix, f.Applied, f.Edits = NoFix, false, nil
		}
		all = append(all, f)
	}
	return all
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
		// An error at the end of a statement with no ';' stands just past it.
		at := sort.Search(len(statements), func(i int) bool {
			return statements[i].End > f.Start || isUnreadable(f) && statements[i].End == f.End
		})
		if at < len(statements) {
			edits[i] = lineAbove(v.text, statements[at].Start, "-- "+ignoreDirective+" "+f.Rule, eol)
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
