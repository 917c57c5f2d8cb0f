package planner

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// Stalls reports whether Hive 4.1 may never end planning if a condition joins the scan's
// filters, and those just added, anywhere but right above the table. From each OR, Hive pushes
// down what every arm says of a column. It merges two such results into a form that it does not
// know again, and so pushes them for ever.
func (s Scan) Stalls(condition *ast.Expr, added []*ast.Expr) bool {
	if len(s.From.Sources) == 1 && len(s.From.Queries[0].Subqueries) == 0 {
		return false
	}
	own := ast.Conjuncts(condition)
	others := slices.Clone(added)
	for _, f := range s.Filters {
		if f.Applied() {
			others = append(others, f.Expr)
		}
	}
	all := slices.Clone(own)
	for _, e := range others {
		all = append(all, ast.Conjuncts(e)...)
	}
	for _, column := range s.Table.Partitions {
		spans := func(e *ast.Expr) bool { return inEveryArm(e, s.Column(column.Name)) }
		if i := slices.IndexFunc(own, spans); i >= 0 && slices.ContainsFunc(all[i+1:], spans) {
			return true
		}
	}
	return false
}

// inEveryArm reports whether e is an OR whose arms all name a column.
func inEveryArm(e *ast.Expr, column bind.Column) bool {
	names := func(e *ast.Expr) bool { return isColumn(e, column) }
	e = e.Bare()
	return e.Kind == ast.Or && !slices.ContainsFunc(e.Args, func(arm *ast.Expr) bool { return ast.Find(arm, names) == nil })
}
