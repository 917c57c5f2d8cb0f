package rewrites

import (
	"cmp"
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

// A spot is where a predicate acts as a filter on a table before it is
// joined: on, the WHERE of query, or a new subquery around wrapped.
type spot struct {
	on      *ast.Condition
	query   *bind.Query
	wrapped *bind.Source
}

// spotsFor returns the spots for a condition on a scan, the plainest first, or says why there is none.
func spotsFor(c *rules.Context, scan planner.Scan, condition *ast.Expr) (spots []spot, obstacle string) {
	s := scan.Source
	switch {
	case s.From.Queries[0].View != nil:
		return nil, "the table is read inside the view " + s.From.Queries[0].View.DisplayName()
	case s.From.Fixed || s.From.Unbound:
		return nil, "no filter can be written into such a FROM"
	case s.Name.LonePlaceholder() || strings.Contains(s.Name.Text, "."):
		if at, ok := clauseFor(c, scan, condition); ok && !needsQualifier(s) {
			return []spot{at}, ""
		}
		return nil, "the table needs a plain alias"
	}
	if at, ok := clauseFor(c, scan, condition); ok && (!needsQualifier(s) || s.NamedOnce()) {
		spots = append(spots, at)
	}
	if obstacle = hiddenByWrapping(scan); obstacle == "" {
		spots = append(spots, spot{wrapped: s})
	}
	if len(spots) > 0 {
		return spots, ""
	}
	return nil, "the filter needs a subquery around the table, and " + obstacle
}

// clauseFor returns WHERE for a side that no join fills with NULL, and ON for one that a join does.
func clauseFor(c *rules.Context, scan planner.Scan, condition *ast.Expr) (spot, bool) {
	s, from := scan.Source, scan.From
	switch join := s.NullSuppliedBy(); {
	case scan.Shielded:
	case join == nil && len(from.Queries) == 1 && s.Operand.Join != ast.SemiJoin && s.Operand.Join != ast.AntiJoin:
		return spot{query: from.Queries[0]}, true
	// An OR in ON does not prune without the optimizer.
	case mayHoldOr(condition):
	case s.Operand.Join == ast.SemiJoin || s.Operand.Join == ast.AntiJoin:
		return spot{on: s.Operand.On}, s.Operand.On != nil
	default:
		for _, clause := range c.Clauses(from) {
			j := clause.Join
			if j != nil && j.Operand.On != nil && j.Index >= s.Index && (join == nil || j.Index <= join.Index) &&
				clause.Restricts(s) && j.Operand.Join != ast.SemiJoin {
				return spot{on: j.Operand.On}, true
			}
		}
	}
	return spot{}, false
}

func needsQualifier(s *bind.Source) bool {
	return s.Operand.Alias.Text != "" || len(s.From.Sources) > 1 || s.From.Queries[0].Host != nil
}

func mayHoldOr(e *ast.Expr) bool {
	e = e.Bare()
	return e.Kind == ast.Or || e.Kind == ast.Placeholder || e.Kind == ast.And && slices.ContainsFunc(e.Args, mayHoldOr)
}

// hiddenByWrapping says what a subquery around the table would lose, or is "".
func hiddenByWrapping(scan planner.Scan) string {
	virtual := func(e *ast.Expr) bool {
		return e.Kind == ast.Column && slices.ContainsFunc(e.Parts, func(part ast.Name) bool { return bind.IsVirtualColumn(part.Text) })
	}
	switch {
	case !scan.Operand.Modifiers.Empty():
		return "the table has a sample or options of its own"
	case slices.ContainsFunc(scan.From.Queries, func(q *bind.Query) bool { return q.Find(virtual) != nil }):
		return "that would hide a virtual column"
	case scan.Pruned():
		return "Hive may then stop carrying its own filters to it"
	}
	return ""
}

// A placer gathers predicates into one fix.
type placer struct {
	c     *rules.Context
	fix   *rules.Fix
	spots []spot
	added map[spot][][]edit.Piece
}

func newPlacer(c *rules.Context, risk string) *placer {
	return &placer{c: c, fix: &rules.Fix{Risk: risk}, added: map[spot][][]edit.Piece{}}
}

// add places a predicate on a source, and returns its text for a message.
func (p *placer) add(s *bind.Source, at spot, pred predicate) string {
	pieces := pred(func(name string) []edit.Piece {
		column := edit.Text(hive.Identifier(name))
		if at.wrapped == nil && needsQualifier(s) {
			return []edit.Piece{edit.Copy(s.Name.Span), edit.Text("."), column}
		}
		return []edit.Piece{column}
	})
	if p.added[at] == nil {
		p.spots = append(p.spots, at)
	}
	p.added[at] = append(p.added[at], pieces)
	return p.c.Source.Describe(pieces)
}

// finish gives the fix its edits.
func (p *placer) finish() {
	// An ON may end where a new WHERE begins, and insertions at one place keep their order.
	slices.SortStableFunc(p.spots, func(a, b spot) int { return a.rank() - b.rank() })
	src := p.c.Source
	for _, at := range p.spots {
		switch added := p.added[at]; {
		case at.on != nil:
			p.fix.Edits = append(p.fix.Edits, src.AddConjuncts(at.on, added)...)
		case at.wrapped != nil:
			p.fix.Edits = append(p.fix.Edits, src.Wrap(at.wrapped.From.AST, at.wrapped.Operand, added))
		case at.query.Select.Where != nil:
			p.fix.Edits = append(p.fix.Edits, src.AddConjuncts(at.query.Select.Where, added)...)
		default:
			p.fix.Edits = append(p.fix.Edits, src.NewWhere(at.query.Select, at.query.From.AST, added))
		}
	}
}

func (s spot) rank() int {
	if s.query != nil {
		return 1
	}
	return 0
}

// readAt returns where the statement's own text reads a scan: its operand, or the view that holds it.
func readAt(scan planner.Scan) ast.Span {
	return cmp.Or(scan.From.Queries[0].View, scan.Source).Operand.Span
}
