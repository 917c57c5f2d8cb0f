package rewrite

import (
	"hiverewrite/rewrite/internal/editor"
	"hiverewrite/rewrite/internal/engine"
	"hiverewrite/rewrite/internal/session"
)

// A Review is what an editor shows of a script that is being typed.
type Review struct {
	// Findings are those of Rewrite, worded for the text as it stands. They include
	// those that a half-typed statement swallows, which have no fix until it is finished.
	Findings []Finding

	review editor.Review
}

// Review checks a script, and leaves it as it is.
func (r *Rewriter) Review(src Source) Review {
	review := editor.Check(r.engine, session.File(src))
	return Review{convert(review.Findings, findingOf), review}
}

// IgnoreComments returns, for each of some findings, the edit that puts an ignore
// comment above its statement. The edit is empty for a finding that has no statement.
func (v Review) IgnoreComments(findings []Finding) []Edit {
	placed := func(f Finding) engine.Finding { return engine.Finding{Rule: f.Rule, Start: f.Start, End: f.End} }
	return convert(v.review.IgnoreComments(convert(findings, placed)), editOf)
}
