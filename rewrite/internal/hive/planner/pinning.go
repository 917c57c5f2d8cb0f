package planner

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// semiJoinCompares reports whether a semi join, or a correlated subquery, has a partition column in a
// condition that is no key. Without its optimizer, Hive 4.1 fails once that column has one value.
func (p *Plan) semiJoinCompares() bool {
	for _, from := range p.Froms {
		for _, c := range p.Clauses(from) {
			semi := c.Join != nil && (c.Join.Operand.Join == ast.SemiJoin || c.Join.Operand.Join == ast.AntiJoin)
			for _, conjunct := range c.Conjuncts {
				sources, _ := c.Scope.Sources(conjunct)
				correlated := slices.ContainsFunc(sources, func(s *bind.Source) bool { return s.From != from })
				if len(sources) > 1 && (semi || correlated) && !c.IsKey(conjunct) && ast.Find(conjunct, func(e *ast.Expr) bool {
					column, ok := c.Scope.Column(e)
					return ok && column.MayPartition()
				}) != nil {
					return true
				}
			}
		}
	}
	return false
}

// UnpinnableSources returns the sources whose partition columns must not be held to one value.
//
// The optimizer turns the key of p LEFT JOIN q ON p.dt = q.dt into a condition on p once q.dt is
// constant. Hive 2.3 then loses matches, unless some column of p is used after the join.
// Its optimizer also gives up, and prunes less, when constants make the ON of a FULL JOIN false.
// Without the optimizer, a multi-insert fails when a constant reaches a part of ON that is no key.
// And a join whose keys are all constant is a cross product, which the optimizer refuses to plan.
func (p *Plan) UnpinnableSources() map[*bind.Source]bool {
	var u *usage
	marked := map[*bind.Source]bool{}
	var below []*bind.Query
	mark := func(s *bind.Source) { marked[s], below = true, append(below, s.Query) }
	needsOptimizer := p.NeedsOptimizer() != ""
	for _, from := range p.Froms {
		for _, c := range p.Clauses(from) {
			if c.Join != nil && len(from.Queries) > 1 {
				for _, s := range c.ResidualSources() {
					mark(s)
				}
			}
			if c.Join != nil && needsOptimizer && !slices.ContainsFunc(c.Links, keyOnData) {
				for _, link := range c.Links {
					mark(link.Left.Source)
					mark(link.Right.Source)
				}
			}
			if c.Join == nil || !c.Join.Operand.Join.IsOuter() {
				continue
			}
			for _, written := range c.Links {
				for _, link := range [...]props.Link{written, written.Reversed()} {
					s := link.Right.Source
					if c.Restricts(link.Left.Source) || s.From != from || link.Right.Name == "" || !link.Right.MayPartition() {
						continue
					}
					if c.Join.Operand.Join == ast.FullJoin && (link.Op != "=" || link.Left.Type != link.Right.Type) && link.Left.MayPartition() {
						marked[s] = true
					}
					if u == nil {
						u = newUsage(p)
					}
					usedAndPreserved := func(other *bind.Source) bool {
						return len(u.passed[other]) > 0 && other.Index <= c.Join.Index && (other.Index == c.Join.Index) != (s.Index == c.Join.Index)
					}
					if !slices.ContainsFunc(from.Sources, usedAndPreserved) {
						mark(s)
					}
				}
			}
		}
	}
	markBelow(marked, below)
	return marked
}

func keyOnData(link props.Link) bool {
	return link.Op == "=" && !link.Left.MayPartition() && !link.Right.MayPartition()
}

// defaultsAPartition reports whether WHERE gives a literal default to the partition column of a side that a
// join fills with NULL, as coalesce(q.dt, 'x') does. Hive 4.1 can fail to plan that once the column is constant.
func defaultsAPartition(f *bind.From) bool {
	where := f.Queries[0].Select.Where
	nullable := func(e *ast.Expr) bool {
		column, ok := f.Scope().Column(e)
		return ok && column.Source.From == f && column.MayPartition() && column.Source.NullSuppliedBy() != nil
	}
	literal := func(e *ast.Expr) bool { return e.Bare().Kind == ast.String || e.Bare().Kind == ast.Number }
	return where != nil && ast.Find(where.Expr, func(e *ast.Expr) bool {
		return slices.ContainsFunc(props.Branches(e), literal) && ast.Find(e, nullable) != nil
	}) != nil
}

func markBelow(marked map[*bind.Source]bool, queries []*bind.Query) {
	for seen := map[*bind.Query]bool{nil: true}; len(queries) > 0; queries = queries[1:] {
		q := queries[0]
		if seen[q] {
			continue
		}
		seen[q] = true
		q.Inputs(func(input *bind.Query) { queries = append(queries, input) })
		if q.From != nil {
			for _, s := range q.From.Sources {
				marked[s] = true
			}
		}
	}
}
