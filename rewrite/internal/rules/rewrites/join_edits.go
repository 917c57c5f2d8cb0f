package rewrites

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
)

// edits puts the run's operands in a new order, or says why that cannot be written.
func (r *joinRun) edits(order []*bind.Source) (edits []edit.Edit, obstacle string) {
	low, high := -1, -1
	for i, s := range order {
		if place := r.sources[i]; s != place {
			if !movable(s) {
				return nil, s.DisplayName() + " has a LATERAL VIEW or a TABLESAMPLE"
			}
			if high = place.Index; low < 0 {
				low = high
			}
			edits = append(edits, r.c.Source.MoveOperand(r.from.AST, s.Index, place.Index)...)
		}
	}
	if !r.outer {
		conditions, ok := r.conditionEdits(order, low, high)
		if !ok {
			return nil, "a condition in ON cannot move; give each of its columns its table"
		}
		return append(edits, conditions...), ""
	}
	join := r.sources[1].Operand
	if mirror, ok := map[ast.JoinKind]string{ast.LeftJoin: "RIGHT", ast.RightJoin: "LEFT"}[join.Join]; ok {
		side := r.c.Source.TokenAfter(join.Keywords.Start)
		edits = append(edits, edit.Replace(side, edit.Text(r.c.Source.Keyword(mirror, side.Start))))
	}
	return edits, ""
}

// expandStars spells each * over the FROM as its operands in their present
// order, or says why that cannot be done.
func expandStars(c *rules.Context, from *bind.From) (edits []edit.Edit, obstacle string) {
	isStar := func(e *ast.Expr) bool { return e.Kind == ast.Star && len(e.Parts) == 0 }
	for _, q := range from.Queries {
		inCall := q.Find(func(e *ast.Expr) bool {
			return slices.ContainsFunc(e.Args, isStar) && (e.Text != "count" || e.Distinct)
		})
		if inCall != nil {
			return nil, c.Source.Brief(inCall.Span) + " takes the columns in the order of FROM"
		}
		for _, item := range q.Select.Items {
			if item.Expr.Kind == ast.Placeholder {
				return nil, item.Expr.Text + " may hold a *"
			}
			if !isStar(item.Expr) {
				continue
			}
			pieces, ok := starPieces(from)
			if !ok || q.Select.Transform != nil || q.Aggregates() {
				return nil, "its * cannot be spelled out"
			}
			edits = append(edits, edit.Replace(item.Expr.Span, pieces...))
		}
	}
	return edits, ""
}

func starPieces(from *bind.From) ([]edit.Piece, bool) {
	var pieces []edit.Piece
	seen := map[string]bool{"": true}
	for i, s := range from.StarSources() {
		if seen[s.Name.Text] || s.Name.LonePlaceholder() || strings.Contains(s.Name.Text, ".") {
			return nil, false
		}
		if seen[s.Name.Text] = true; i > 0 {
			pieces = append(pieces, edit.Text(", "))
		}
		pieces = append(pieces, edit.Copy(s.Name.Span), edit.Text(".*"))
	}
	return pieces, true
}
