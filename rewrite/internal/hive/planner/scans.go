package planner

import (
	"cmp"
	"slices"
	"sync"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// A Scan is a read of a partitioned table, with the filters that reach it.
type Scan struct {
	*bind.Source
	Filters []props.Filter
	// Shielded is set when Hive applies no filter written in the scan's block,
	// so that one must go into a subquery around the table.
	Shielded bool

	plan *Plan
}

// Scans returns the reads of partitioned tables, those inside views too.
func (p *Plan) Scans() []Scan {
	if p.scanIndex != nil {
		return p.scans
	}
	p.scanIndex = map[*bind.Source]int{}
	missed := sync.OnceValue(func() props.Steps { return p.missedSteps(p.Optimized()) })
	for _, from := range p.Froms {
		for _, s := range from.Operands() {
			if !s.IsScan() || len(s.Table.Partitions) == 0 || len(s.Renamed) > 0 || len(from.Queries) == 0 {
				continue
			}
			if filters, live := p.Filters(missed()).Reaching(s); live {
				p.scanIndex[s], p.scans = len(p.scans), append(p.scans, p.newScan(s, filters, missed()))
			}
		}
	}
	return p.scans
}

func (p *Plan) newScan(s *bind.Source, filters []props.Filter, missed props.Steps) Scan {
	scan := Scan{Source: s, Filters: filters, plan: p}
	if where := s.From.Queries[0].Select.Where; missed&props.PastRandom != 0 && len(s.From.AST.Operands) > 1 && where != nil {
		scan.Shielded = ast.Find(where.Expr, func(e *ast.Expr) bool { return e.Kind == ast.Call && e.Text == "rand" }) != nil
	}
	if scan.Shielded {
		scan.Filters = slices.Clone(filters)
		for i, f := range filters {
			scan.Filters[i].Missed = cmp.Or(f.Missed, props.PastRandom)
		}
	}
	return scan
}

// IsPartition reports whether a column of a filter is one of the table's partition columns.
func (s Scan) IsPartition(id bind.ColumnID) bool { return s.plan.Column(id).IsPartition() }

// OnPartitions reports whether all of some columns are partition columns.
func (s Scan) OnPartitions(ids []bind.ColumnID) bool {
	return !slices.ContainsFunc(ids, func(id bind.ColumnID) bool { return !s.IsPartition(id) })
}

// ScanOf returns the scan of a source, if it is one. The source may be nil.
func (p *Plan) ScanOf(s *bind.Source) (Scan, bool) {
	scans := p.Scans()
	i, found := p.scanIndex[s]
	if !found {
		return Scan{}, false
	}
	return scans[i], true
}

// Prunes reports whether a filter rules out partitions by their values alone.
func (s Scan) Prunes(f props.Filter) bool { return f.Expr != nil && !f.Idle && s.prunes(f.Expr) }

func (s Scan) prunes(e *ast.Expr) bool {
	switch e = e.Bare(); e.Kind {
	case ast.And:
		return slices.ContainsFunc(e.Args, s.prunes)
	case ast.Or:
		return !slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return !s.prunes(arg) })
	}
	columns := props.ColumnsIn(e)
	return len(columns) > 0 && s.OnPartitions(columns)
}

// Mentions reports whether a filter names a partition column.
func (s Scan) Mentions(f props.Filter) bool { return slices.ContainsFunc(f.Columns, s.IsPartition) }

// Pruned reports whether Hive will read only some partitions.
func (s Scan) Pruned() bool {
	return slices.ContainsFunc(s.Filters, func(f props.Filter) bool { return f.Applied() && s.Prunes(f) })
}

// Missed returns the filters on partition columns that the statement implies,
// that Hive does not apply, and that narrow the scan further than those it does.
func (s Scan) Missed() []props.Filter {
	var applied, missed []props.Filter
	for _, f := range s.Filters {
		if f.Applied() && s.Prunes(f) {
			applied = append(applied, f)
		}
	}
	for _, f := range s.Filters {
		if !f.Exact || f.Applied() || f.Idle || !s.OnPartitions(f.Columns) {
			continue
		}
		covers := func(g props.Filter) bool { return s.covers(g, f) }
		if !slices.ContainsFunc(applied, covers) && !slices.ContainsFunc(missed, covers) {
			missed = slices.DeleteFunc(missed, func(g props.Filter) bool { return s.covers(f, g) })
			missed = append(missed, f)
		}
	}
	return missed
}

// MayMiss counts the filters on partition columns that Hive does not apply, and that are not proved to add nothing to those it does.
func (s Scan) MayMiss() (count int) {
	for _, f := range s.Filters {
		if f.Missed == 0 || f.Idle || f.Partner.Source != nil || !s.Mentions(f) {
			continue
		}
		_, isRange := props.PlainRange(f)
		if !slices.ContainsFunc(s.Filters, func(g props.Filter) bool {
			have, plain := props.PlainRange(g)
			return g.Applied() && s.Prunes(g) && s.covers(g, f) && (g.Same(f) || plain && (isRange || have.Low.Value == have.High.Value))
		}) {
			count++
		}
	}
	return count
}

// IsNarrowedBy reports whether a derived condition is known to narrow the scan further than the filters that Hive applies.
func (s Scan) IsNarrowedBy(e *ast.Expr) bool {
	f := props.ExactFilter(e)
	return !slices.ContainsFunc(s.Filters, func(g props.Filter) bool { return g.Applied() && s.Prunes(g) && s.covers(g, f) })
}

// covers reports whether adding f beside g is not known to narrow the scan.
func (s Scan) covers(g, f props.Filter) bool {
	if g.Same(f) {
		return true
	}
	if slices.ContainsFunc(f.Columns, func(id bind.ColumnID) bool { return !slices.Contains(g.Columns, id) }) {
		return false
	}
	have, plain := props.PlainRange(g)
	if g.BesideNull != nil {
		have, plain = props.RangeOf(g.BesideNull)
	}
	if !plain {
		return g.Exact
	}
	if have.Low.Value == have.High.Value {
		return true
	}
	want, plain := props.PlainRange(f)
	if !plain {
		return have.Low.Value != nil && have.High.Value != nil
	}
	return props.NoTighter(want.Low, have.Low, 1) && props.NoTighter(want.High, have.High, -1)
}
