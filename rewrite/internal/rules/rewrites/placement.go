package rewrites

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/rules"
)

// A predicate is a condition to add to a scan. column spells one of its columns.
type predicate func(column func(name string) []edit.Piece) []edit.Piece

// A placer writes predicates where they act as filters on a table before it is
// joined: WHERE for a side that no join fills with NULL, ON for one that a join
// does, and otherwise, or for an OR, a subquery around the table.
type placer struct {
	c     *rules.Context
	keys  *planner.DistributionKeys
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
	if !ok || !scan.AcceptsFilter(condition) || p.foldsKey(scan, condition) {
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
	if from.Fixed || from.Unbound || p.c.SelectsAColumnTwice(from) {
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
	if p.keys == nil {
		p.keys = new(c.DistributionKeys())
	}
	return p.keys.FoldedBy(scan.Source, append(slices.Clip(p.placed[scan.Source]), condition))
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
			edits = append(edits, p.c.Source.AddConjuncts(at.on, at.added)...)
		case at.wrapped != nil:
			edits = append(edits, p.c.Source.Wrap(at.wrapped.From.AST, at.wrapped.Operand, at.added))
		case at.query.Select.Where != nil:
			edits = append(edits, p.c.Source.AddConjuncts(at.query.Select.Where, at.added)...)
		default:
			edits = append(edits, p.c.Source.NewWhere(at.query.Select, at.query.From.AST, at.added))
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
