package rules

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
)

// A predicate is a condition to add to a scan. column spells one of its columns.
type predicate func(column func(name string) []edit.Piece) []edit.Piece

// A placer writes predicates where they act as filters on a table before it is
// joined: WHERE for a side that no join fills with NULL, ON for one that a join
// does, and otherwise, or for an OR, a subquery around the table.
type placer struct {
	c     *Context
	spots []*spot
	// placed holds the conditions that each source has been given.
	placed map[*bind.Source][]*ast.Expr
}

// A spot is a clause that gets predicates: on, the WHERE of query, or a new subquery around wrapped.
type spot struct {
	on      *ast.Condition
	query   *bind.Query
	wrapped *bind.Source
	added   [][]edit.Piece
}

// add places the predicate that spells a condition, and returns its text for a
// message. It reports false where no place will do.
func (p *placer) add(scan planner.Scan, condition *ast.Expr, pred predicate) (string, bool) {
	want, ok := p.spotFor(scan, condition)
	if !ok || !scan.Takes(condition) || p.foldsKey(scan, condition) {
		return "", false
	}
	s := scan.Source
	qualify := want.wrapped == nil && (s.Operand.Alias.Text != "" || len(s.From.Sources) > 1 || s.From.Queries[0].Host != nil)
	if qualify && (s.Name.LonePlaceholder() || strings.Contains(s.Name.Text, ".") || !s.NamedOnce()) {
		return "", false
	}
	pieces := pred(func(name string) []edit.Piece {
		column := edit.Text(hive.Identifier(name))
		if qualify {
			return []edit.Piece{edit.Copy(s.Name.Span), edit.Text("."), column}
		}
		return []edit.Piece{column}
	})
	i := slices.IndexFunc(p.spots, func(old *spot) bool {
		return old.on == want.on && old.query == want.query && old.wrapped == want.wrapped
	})
	if i < 0 {
		i, p.spots = len(p.spots), append(p.spots, &want)
	}
	p.spots[i].added = append(p.spots[i].added, pieces)
	if p.placed == nil {
		p.placed = map[*bind.Source][]*ast.Expr{}
	}
	p.placed[s] = append(p.placed[s], condition)
	return p.c.Source.Describe(pieces), true
}

func (p *placer) spotFor(scan planner.Scan, condition *ast.Expr) (spot, bool) {
	s, from := scan.Source, scan.From
	if from.Fixed || from.Obscure || p.c.SelectsAColumnTwice(from) {
		return spot{}, false
	}
	switch join := s.NullSuppliedBy(); {
	case scan.Shielded, scan.Stalls(condition, p.placed[s]):
	case join == nil && len(from.Queries) == 1 && s.Operand.Join != ast.SemiJoin && s.Operand.Join != ast.AntiJoin:
		return spot{query: from.Queries[0]}, true
	// An OR in ON does not prune without the optimizer, and breaks a multi-insert on Hive 2.3.
	case mayHoldOr(condition):
	case s.Operand.Join == ast.SemiJoin || s.Operand.Join == ast.AntiJoin:
		if s.Operand.On != nil {
			return spot{on: s.Operand.On}, true
		}
	default:
		for _, clause := range p.c.Clauses(from) {
			j := clause.Join
			if j != nil && j.Operand.On != nil && j.Index >= s.Index && (join == nil || j.Index <= join.Index) &&
				clause.Restricts(s) && j.Operand.Join != ast.SemiJoin {
				return spot{on: j.Operand.On}, true
			}
		}
	}
	// Hive may stop carrying its own filters to a table once a subquery pins the column.
	return spot{wrapped: s}, canWrap(s) && !scan.Pruned()
}

// foldsKey reports whether a condition may leave a key of DISTRIBUTE BY with one value, which Hive 4.1 fails to plan.
func (p *placer) foldsKey(scan planner.Scan, condition *ast.Expr) bool {
	c := p.c
	if version := c.Session.Version; version.Before(4, 0) && !version.CDP || c.Session.IsSet("hive.cbo.enable", "false") {
		return false
	}
	if c.distributionKeys == nil {
		c.distributionKeys = new(c.DistributionKeys())
	}
	return c.distributionKeys.FoldedBy(scan.Source, append(slices.Clip(p.placed[scan.Source]), condition))
}

func mayHoldOr(e *ast.Expr) bool {
	e = e.Bare()
	return e.Kind == ast.Or || e.Kind == ast.Placeholder || e.Kind == ast.And && slices.ContainsFunc(e.Args, mayHoldOr)
}

// canWrap reports whether a subquery around the table hides nothing that the statement uses.
func canWrap(s *bind.Source) bool {
	virtual := func(e *ast.Expr) bool {
		return e.Kind == ast.Column && slices.ContainsFunc(e.Parts, func(part ast.Name) bool { return bind.IsVirtualColumn(part.Text) })
	}
	return s.Operand.Modifiers.Empty() && !s.Name.LonePlaceholder() && !strings.Contains(s.Name.Text, ".") &&
		!slices.ContainsFunc(s.From.Queries, func(q *bind.Query) bool { return q.Find(virtual) != nil })
}

func (p *placer) edits() []edit.Edit {
	var edits []edit.Edit
	// An ON may end where a new WHERE begins, and insertions at one place keep their order.
	slices.SortStableFunc(p.spots, func(a, b *spot) int { return a.rank() - b.rank() })
	for _, at := range p.spots {
		switch {
		case at.on != nil:
			edits = append(edits, p.c.extend(at.on, at.added)...)
		case at.wrapped != nil:
			edits = append(edits, p.c.wrap(at.wrapped, at.added))
		case at.query.Select.Where != nil:
			edits = append(edits, p.c.extend(at.query.Select.Where, at.added)...)
		default:
			edits = append(edits, p.c.newWhere(at.query, at.added))
		}
	}
	return edits
}

func (s *spot) rank() int {
	if s.query != nil {
		return 1
	}
	return 0
}

// and returns the AND that adds a condition to a clause, laid out like its last one.
func (c *Context) and(clause *ast.Condition) edit.Piece {
	before, after := " ", " "
	if e := clause.Expr; e.Kind == ast.And {
		last := e.Args[len(e.Args)-1]
		if line, starts := c.Source.LineStart(c.Source.TokenBefore(last.Start).Start); starts {
			before = line
		} else if line, starts := c.Source.LineStart(last.Start); starts {
			after = line
		}
	}
	return edit.Text(before + c.Source.Keyword("AND", clause.Start) + after)
}

func (c *Context) extend(clause *ast.Condition, added [][]edit.Piece) []edit.Edit {
	var edits []edit.Edit
	var pieces []edit.Piece
	e, and := clause.Expr, c.and(clause)
	end := e.End
	if e.Kind == ast.Or || c.Source.HasVariable(e.Span, false) && (e.Kind != ast.Paren || c.Source.HasVariable(c.Source.TokenAfter(e.Start), false)) {
		edits = append(edits, edit.Insert(e.Start, edit.Text("(")))
		pieces = append(pieces, edit.Text(")"))
	} else if and.Text[0] != ' ' {
		end = c.Source.TrailingComment(end).End
	}
	for _, pred := range added {
		pieces = append(append(pieces, and), pred...)
	}
	return append(edits, edit.Insert(end, pieces...))
}

func (c *Context) newWhere(q *bind.Query, added [][]edit.Piece) edit.Edit {
	// The clause before it is FROM, unless that comes first.
	like, at := q.Select.Start, q.Select.BeforeWhere
	if q.From.AST.Start > like {
		like = c.Source.TokenBefore(q.From.AST.Start).Start
	}
	separator := c.Source.Separator(like)
	if separator != " " {
		at = c.Source.TrailingComment(at).End
	}
	return edit.Insert(at, append([]edit.Piece{edit.Text(separator)}, c.where(added, like)...)...)
}

func (c *Context) where(added [][]edit.Piece, like int) []edit.Piece {
	var pieces []edit.Piece
	keyword := "WHERE "
	for _, pred := range added {
		pieces = append(append(pieces, edit.Text(c.Source.Keyword(keyword, like))), pred...)
		keyword = " AND "
	}
	return pieces
}

func (c *Context) wrap(s *bind.Source, added [][]edit.Piece) edit.Edit {
	like, table := c.Source.TokenBefore(s.From.AST.Start).Start, s.Operand.Table.Span
	pieces := []edit.Piece{edit.Text("(" + c.Source.Keyword("SELECT * FROM ", like)), edit.Copy(table), edit.Text(" ")}
	pieces = append(append(pieces, c.where(added, like)...), edit.Text(")"))
	if s.Operand.Alias.Text == "" {
		pieces = append(pieces, edit.Text(" "), edit.Copy(s.Name.Span))
	}
	return edit.Replace(table, pieces...)
}
