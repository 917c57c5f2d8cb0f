package rules

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
)

// edits puts the run's operands in a new order, or reports that it cannot be written.
func (r *joinRun) edits(order []*bind.Source) ([]edit.Edit, bool) {
	var edits []edit.Edit
	low, high := -1, -1
	for i, s := range order {
		if place := r.sources[i]; s != place {
			if !movable(s) {
				return nil, false
			}
			if high = place.Index; low < 0 {
				low = high
			}
			edits = append(edits, r.c.moveOperand(s, place)...)
		}
	}
	if !r.outer {
		conditions, ok := r.conditionEdits(order, low, high)
		return append(edits, conditions...), ok
	}
	join := r.sources[1].Operand
	if mirror, ok := map[ast.JoinKind]string{ast.LeftJoin: "RIGHT", ast.RightJoin: "LEFT"}[join.Join]; ok {
		side := r.c.Source.TokenAfter(join.Keywords.Start)
		edits = append(edits, edit.Replace(side, edit.Text(r.c.Source.Keyword(mirror, side.Start))))
	}
	return edits, true
}

// A slot is an operand's place in the text, with the comments that describe it.
type slot struct {
	// header has the comment lines above its FROM or JOIN. It is empty, at the
	// start of that line, if there are none, and zero if the keyword starts no line.
	header ast.Span
	// lead runs from the keyword to the operand, and trail is a comment after it on its line.
	lead, operand, trail ast.Span
	commented            bool
}

func (c *Context) slotOf(s *bind.Source) slot {
	src, operand := c.Source, s.Operand
	keyword := src.TokenBefore(operand.Start)
	place := slot{lead: ast.Span{Start: keyword.End, End: operand.Start}, operand: operand.Span, trail: src.TrailingComment(operand.End)}
	// A comment after a comma describes the operand before it.
	if operand.Join == ast.CommaJoin {
		place.lead.Start = src.TrailingComment(keyword.End).End
	}
	if operands := s.From.AST.Operands[s.Index+1:]; len(operands) > 0 && operands[0].Join == ast.CommaJoin && operands[0].Keywords.Start == operand.End {
		place.trail = src.TrailingComment(operands[0].Keywords.End)
	}
	place.commented = len(src.CommentsIn(place.lead)) > 0
	if s.Index > 0 {
		keyword = operand.Keywords
	}
	if _, starts := src.LineStart(keyword.Start); starts && keyword.Start > 0 {
		lineOf := func(offset int) int { return strings.LastIndexByte(src.Text[:offset], '\n') + 1 }
		place.header = ast.Span{Start: lineOf(keyword.Start), End: lineOf(keyword.Start)}
		above := ast.Span{Start: src.TrailingComment(src.TokenBefore(keyword.Start).End).End, End: place.header.End}
		if comments := src.CommentsIn(above); len(comments) > 0 {
			if _, starts := src.LineStart(comments[0].Start); starts {
				place.header.Start = lineOf(comments[0].Start)
			}
		}
	}
	return place
}

// moveOperand writes s, with its comments, where place stands now.
func (c *Context) moveOperand(s, place *bind.Source) []edit.Edit {
	src, moved, at := c.Source, c.slotOf(s), c.slotOf(place)
	var edits []edit.Edit
	var pieces []edit.Piece
	hasLine := at.header != ast.Span{}
	if hasLine && (!moved.header.Empty() || !at.header.Empty()) {
		edits = append(edits, edit.Replace(at.header, edit.Copy(moved.header)))
	}
	span := at.operand
	headerMovesIn := !hasLine && !moved.header.Empty()
	if moved.commented || at.commented || headerMovesIn {
		span.Start = at.lead.Start
		lead := edit.Copy(moved.lead)
		if headerMovesIn {
			pieces = append(pieces, edit.Text(src.EOL), edit.Copy(moved.header))
			if !moved.commented {
				lead = edit.Text(strings.TrimLeft(src.NewLine(at.operand.Start), "\r\n") + hangingIndent)
			}
		} else if src.EndsLine(at.lead.Start) && !src.EndsLine(moved.lead.Start) && place.Operand.Join == ast.CommaJoin {
			// The comma's line may end in a comment.
			pieces = append(pieces, edit.Text(src.NewLine(at.operand.Start)))
		}
		pieces = append(pieces, lead)
	}
	edits = append(edits, edit.Replace(span, append(pieces, edit.Copy(moved.operand))...))
	if moved.trail.Empty() && at.trail.Empty() {
		return edits
	}
	trail := edit.Replace(at.trail, edit.Copy(moved.trail))
	if !moved.trail.Empty() && !src.EndsLine(at.trail.End) {
		trail.With = append(trail.With, edit.Text(src.NewLine(at.operand.Start)+hangingIndent[1:]))
	}
	return append(edits, trail)
}

// hangingIndent sets off the rest of a clause that a comment has pushed to the next line.
const hangingIndent = "  "

// expandStars spells each * over the FROM as its operands in their present
// order, or says why that cannot be done.
func (c *Context) expandStars(from *bind.From) (edits []edit.Edit, obstacle string) {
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
