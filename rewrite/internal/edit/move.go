package edit

import (
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A slot is an operand's place in the text, with the comments that describe it.
type slot struct {
	// header has the comment lines above its FROM or JOIN. It is empty, at the
	// start of that line, if there are none, and zero if the keyword starts no line.
	header ast.Span
	// lead runs from the keyword to the operand, and trail is a comment after it on its line.
	lead, operand, trail ast.Span
	commented            bool
}

func (s *Source) slotOf(from *ast.From, index int) slot {
	operand := from.Operands[index]
	keyword := s.TokenBefore(operand.Start)
	place := slot{lead: ast.Span{Start: keyword.End, End: operand.Start}, operand: operand.Span, trail: s.TrailingComment(operand.End)}
	// A comment after a comma describes the operand before it.
	if operand.Join == ast.CommaJoin {
		place.lead.Start = s.TrailingComment(keyword.End).End
	}
	if operands := from.Operands[index+1:]; len(operands) > 0 && operands[0].Join == ast.CommaJoin && operands[0].Keywords.Start == operand.End {
		place.trail = s.TrailingComment(operands[0].Keywords.End)
	}
	place.commented = len(s.CommentsIn(place.lead)) > 0
	if index > 0 {
		keyword = operand.Keywords
	}
	if _, starts := s.LineStart(keyword.Start); starts && keyword.Start > 0 {
		lineOf := func(offset int) int { return strings.LastIndexByte(s.Text[:offset], '\n') + 1 }
		place.header = ast.Span{Start: lineOf(keyword.Start), End: lineOf(keyword.Start)}
		above := ast.Span{Start: s.TrailingComment(s.TokenBefore(keyword.Start).End).End, End: place.header.End}
		if comments := s.CommentsIn(above); len(comments) > 0 {
			if _, starts := s.LineStart(comments[0].Start); starts {
				place.header.Start = lineOf(comments[0].Start)
			}
		}
	}
	return place
}

// MoveOperand writes the operand at one index of a FROM, with its comments, where that at another stands now.
func (s *Source) MoveOperand(from *ast.From, index, place int) []Edit {
	moved, at := s.slotOf(from, index), s.slotOf(from, place)
	var edits []Edit
	var pieces []Piece
	hasLine := at.header != ast.Span{}
	if hasLine && (!moved.header.Empty() || !at.header.Empty()) {
		edits = append(edits, Replace(at.header, Copy(moved.header)))
	}
	span := at.operand
	headerMovesIn := !hasLine && !moved.header.Empty()
	if moved.commented || at.commented || headerMovesIn {
		span.Start = at.lead.Start
		lead := Copy(moved.lead)
		if headerMovesIn {
			pieces = append(pieces, Text(s.EOL), Copy(moved.header))
			if !moved.commented {
				lead = Text(strings.TrimLeft(s.NewLine(at.operand.Start), "\r\n") + hangingIndent)
			}
		} else if s.EndsLine(at.lead.Start) && !s.EndsLine(moved.lead.Start) && from.Operands[place].Join == ast.CommaJoin {
			// The comma's line may end in a comment.
			pieces = append(pieces, Text(s.NewLine(at.operand.Start)))
		}
		pieces = append(pieces, lead)
	}
	if len(pieces) == 0 {
		pieces = s.CopyTo(moved.operand, at.operand.Start)
	} else {
		pieces = append(pieces, Copy(moved.operand))
	}
	edits = append(edits, Replace(span, pieces...))
	if moved.trail.Empty() && at.trail.Empty() {
		return edits
	}
	trail := Replace(at.trail, Copy(moved.trail))
	if !moved.trail.Empty() && !s.EndsLine(at.trail.End) {
		trail.With = append(trail.With, Text(s.NewLine(at.operand.Start)+hangingIndent[1:]))
	}
	return append(edits, trail)
}

// hangingIndent sets off the rest of a clause that a comment has pushed to the next line.
const hangingIndent = "  "
