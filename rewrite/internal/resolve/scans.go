package resolve

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

// A Scan is a read of a partitioned table, with the filters that reach it.
type Scan struct {
	*Source
	Filters []Filter
	// Shielded is set when Hive applies no filter written in the scan's block,
	// so that one must go into a subquery around the table.
	Shielded bool

	pushdown *pushdown
}

// Scans returns the reads of partitioned tables, those inside views too.
// optimizer says whether Hive's cost-based optimizer will plan the statement.
func (st *Statement) Scans(optimizer func() bool) []Scan {
	var p *pushdown
	var scans []Scan
	for _, from := range st.Froms {
		for _, s := range from.Operands() {
			if !s.IsScan() || len(s.Table.Partitions) == 0 || len(s.renamed) > 0 || len(from.Queries) == 0 {
				continue
			}
			if p == nil {
				p = newPushdown(st, planner{s.From.Queries[0].session.HiveVersion(), optimizer()})
			}
			if filters, live := p.reaching(s); live {
				scans = append(scans, newScan(s, filters, p))
			}
		}
	}
	return scans
}

func newScan(s *Source, filters []Filter, p *pushdown) Scan {
	scan := Scan{Source: s, Filters: slices.Clone(filters), pushdown: p}
	if where := s.From.Queries[0].Select.Where; !p.optimizer && len(s.From.AST.Operands) > 1 && where != nil {
		scan.Shielded = ast.Find(where.Expr, func(e *ast.Expr) bool { return e.Kind == ast.Call && e.Text == "rand" }) != nil
	}
	for i, f := range scan.Filters {
		if scan.Shielded && f.ByHive {
			scan.Filters[i].ByHive, scan.Filters[i].Reason = false, "with the optimizer off, rand() keeps the whole WHERE above the join"
		}
	}
	return scan
}

// Takes reports whether Hive can be trusted with one more condition on the scan's partition columns.
func (s Scan) Takes(condition *ast.Expr) bool {
	// Hive 2.3 needs its optimizer for such a join, and that gives up if two bounds turn out to leave no value.
	if !s.pushdown.version.AtLeast(4, 0) && s.Pruned() && s.pushdown.semiJoinCompares() {
		return false
	}
	pins := func(e *ast.Expr) bool {
		return e.Kind == ast.Compare && e.Text == "=" || e.Kind == ast.In && len(e.Args) == 2
	}
	if !slices.ContainsFunc(ast.Conjuncts(condition), func(e *ast.Expr) bool { return pins(e.Bare()) }) {
		return true
	}
	return !s.pushdown.semiJoinCompares() && !s.From.defaultsAPartition() && (s.pushdown.version.AtLeast(4, 0) || !s.pushdown.unpinnable()[s.Source])
}

// Prunes reports whether a filter rules out partitions by their values alone.
func (s Scan) Prunes(f Filter) bool { return f.Expr != nil && !f.Idle && s.prunes(f.Expr) }

func (s Scan) prunes(e *ast.Expr) bool {
	switch e = e.Bare(); e.Kind {
	case ast.And:
		return slices.ContainsFunc(e.Args, s.prunes)
	case ast.Or:
		return !slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return !s.prunes(arg) })
	}
	columns := Filter{Expr: e}.Columns()
	return len(columns) > 0 && !slices.ContainsFunc(columns, func(name string) bool { return !s.Table.IsPartition(name) })
}

// Mentions reports whether a filter names a partition column.
func (s Scan) Mentions(f Filter) bool { return slices.ContainsFunc(f.Columns(), s.Table.IsPartition) }

// Pruned reports whether Hive will read only some partitions.
func (s Scan) Pruned() bool {
	return slices.ContainsFunc(s.Filters, func(f Filter) bool { return f.ByHive && s.Prunes(f) })
}

// Contradicted reports whether the statement's filters may leave some table no partition.
// Hive folds that away, and fails or reads more when a new constant or join key takes part.
func (s Scan) Contradicted() bool { return s.pushdown.contradicts() }

// Missed returns the filters on partition columns that the statement implies,
// that Hive does not apply, and that narrow the scan further than those it does.
func (s Scan) Missed() []Filter {
	var applied, missed []Filter
	for _, f := range s.Filters {
		if f.ByHive && s.Prunes(f) {
			applied = append(applied, f)
		}
	}
	for _, f := range s.Filters {
		onPartitions := !slices.ContainsFunc(f.Columns(), func(name string) bool { return !s.Table.IsPartition(name) })
		if !f.Exact || f.ByHive || f.Idle || !onPartitions {
			continue
		}
		covers := func(g Filter) bool { return s.covers(g, f) }
		if !slices.ContainsFunc(applied, covers) && !slices.ContainsFunc(missed, covers) {
			missed = slices.DeleteFunc(missed, func(g Filter) bool { return s.covers(f, g) })
			missed = append(missed, f)
		}
	}
	if len(missed) > 0 && s.Contradicted() {
		return nil
	}
	return missed
}

// covers reports whether adding f beside g is not known to narrow the scan.
func (s Scan) covers(g, f Filter) bool {
	if g.key == f.key {
		return true
	}
	columns := g.Columns()
	if slices.ContainsFunc(f.Columns(), func(name string) bool { return !slices.Contains(columns, name) }) {
		return false
	}
	have, plain := plainRange(g)
	if !plain {
		return g.Exact
	}
	if have.Low.Value == have.High.Value {
		return true
	}
	want, plain := plainRange(f)
	if !plain {
		return have.Low.Value != nil && have.High.Value != nil
	}
	return noTighter(want.Low, have.Low, 1) && noTighter(want.High, have.High, -1)
}
