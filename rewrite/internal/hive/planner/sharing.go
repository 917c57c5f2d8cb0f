package planner

import (
	"maps"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// SharesOperators reports whether Hive is known to run the steps that two parts of a plan have in common once. It does so on Tez.
func (p *Plan) SharesOperators() bool { return p.Target.AtLeast(3, 1) && !p.Target.MapReduce }

// MayShareScan reports whether Hive may read a FROM once for several blocks that differ in some conditions: it is one table,
// of which they want the same partitions.
func (p *Plan) MayShareScan(from *bind.From, differing []props.Term) bool {
	mayPrune := func(t props.Term) bool {
		return ast.Find(t.Expr, func(e *ast.Expr) bool {
			column, bound := t.Query.From.Scope().Column(e)
			return bound && column.MayPartition()
		}) != nil
	}
	return !p.Target.RunsMapReduce() && len(from.Sources) == 1 && from.Sources[0].IsScan() && !slices.ContainsFunc(differing, mayPrune)
}

// SharesWork reports whether Hive runs a grouped CTE once for all its readers. It does so if their plans
// stay the same: each uses the same aggregates, and none has a filter that is pushed below the grouping.
func (p *Plan) SharesWork(q *bind.Query) bool {
	if !p.SharesOperators() {
		return false
	}
	aggregates := map[string]bool{}
	outputs, _ := q.Outputs()
	for _, out := range outputs {
		if out.Expr != nil && ast.Find(out.Expr, p.IsAggregate) != nil {
			aggregates[out.Name] = true
		}
	}
	named, seen := map[*bind.Source]map[string]bool{}, map[*bind.From]bool{}
	for _, s := range q.Readers {
		named[s] = map[string]bool{}
	}
	for _, s := range q.Readers {
		if seen[s.From] {
			continue
		}
		if seen[s.From] = true; p.filtersAKey(s.From, q, aggregates) {
			return false
		}
		noteNamed(s.From, aggregates, named)
	}
	return !slices.ContainsFunc(q.Readers, func(s *bind.Source) bool { return !maps.Equal(named[s], named[q.Readers[0]]) })
}

// noteNamed adds, for each source that named has, those of some columns that the blocks of a FROM name.
func noteNamed(from *bind.From, columns map[string]bool, named map[*bind.Source]map[string]bool) {
	for _, q := range from.Queries {
		outputs, _ := q.Outputs()
		note := func(column bind.Column) {
			if names, wanted := named[column.Source]; wanted && columns[column.Name] {
				names[column.Name] = true
			}
		}
		for _, out := range outputs {
			note(out.Column)
		}
		q.Find(func(e *ast.Expr) bool {
			column, _ := from.Scope().Column(e)
			note(column)
			return false
		})
	}
}

// filtersAKey reports whether a FROM has a condition on one read of a query that names none of its aggregates.
func (p *Plan) filtersAKey(from *bind.From, q *bind.Query, aggregates map[string]bool) bool {
	return slices.ContainsFunc(p.Clauses(from), func(clause *props.Clause) bool {
		return slices.ContainsFunc(clause.Conjuncts, func(conjunct *ast.Expr) bool {
			sources, _ := clause.Scope.Sources(conjunct)
			return len(sources) == 1 && sources[0].Query == q && ast.Find(conjunct, func(e *ast.Expr) bool {
				column, bound := clause.Scope.Column(e)
				return bound && aggregates[column.Name]
			}) == nil
		})
	})
}
