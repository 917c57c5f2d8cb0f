package planner

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// AtView restates a filter that a scan inside a view misses as one on the view, from where Hive pushes it down to the scan.
// The Scan that it returns has the view as its source.
func (s Scan) AtView(missed props.Filter) (Scan, *ast.Expr) {
	p, view := s.plan, s.From.Queries[0].View
	if view == nil || !s.takesFiltersFrom(view) {
		return s, nil
	}
	steps := p.missedSteps(p.Optimized())
	filters, _ := p.Filters(steps).Reaching(view)
	for _, f := range filters {
		if f.Exact && !f.Idle && !f.Applied() && p.Filters(steps).AtOrigin(f).Same(missed) {
			host := p.newScan(view, nil, steps)
			host.Filters = s.Filters
			return host, f.Expr
		}
	}
	return s, nil
}

// takesFiltersFrom reports whether only plain blocks and unions, each with one reader, lie between a view and the scan.
func (s Scan) takesFiltersFrom(view *bind.Source) bool {
	for source := s.Source; source != view; {
		q := source.From.Queries[0]
		windowed := q.HasWindow()
		for q.Parent != nil {
			q = q.Parent
		}
		if len(q.Readers) != 1 || windowed || source.NullSuppliedBy() != nil || len(source.Operand.LateralViews) > 0 {
			return false
		}
		source = q.Readers[0]
	}
	return true
}
