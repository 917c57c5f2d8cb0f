package rewrites

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var partitionFilter = &rules.Rule{
	Name:    "partition-filter",
	Group:   rules.Rewrites,
	Summary: "Add the partition filter that the query implies and Hive misses.",
	Doc: `Hive carries a filter on a partition column over simple joins. It misses one that must go
along a chain of outer joins, over an inequality, into a correlated subquery, from the
preserved side within ON, to both sides of a FULL JOIN's coalesced key, below the join
of a multi-insert, or on 4.1 out of a lateral view. With the optimizer off, as under DISTRIBUTE BY,
it misses more. The fix writes those filters out, and adds none that Hive derives alone. A list,
a LIKE '2024-02%' or a test of substr(dt, 1, 7) crosses an inequality as the range around it.
An outer join counts as an inner one where WHERE drops its unmatched rows.

It also writes out the days that are named only inside the aggregates of a query with no
GROUP BY, and the range that dt >= date_sub(x, n) spans where n comes from explode(array(…)).

Only deterministic bounds are copied, between columns of the same known type, and never
into NOT IN. An unquoted variable on one side of a comparison is taken to be a single value.

A table's time-partition also turns bounds on its time column into a filter. That
declaration is your promise that every row lies in the partition of its time, in the same
time zone, or at most lag later. A table with timed rows in its NULL partition breaks it.

The filter goes in WHERE for a preserved side, and in ON for a null-supplying side. For a
FULL JOIN, and in place of an OR in ON, it goes in a subquery around the table. For a table inside
a view it goes on the view's column, if Hive pushes it down from there. The fix is
safe, unless the statement has a seeded rand(), whose values follow the rows read.

Hive compares the name of a NULL partition, __HIVE_DEFAULT_PARTITION__, as text in some plans
and as NULL in others. So until null-partition = false says that a table has none, a lower
bound on a string is written nvl(dt, x) >= x, which prunes as well. Where some plan of Hive's
applies dt >= x by itself, only that plain form keeps the rows, and only beside plain bounds.

Hive has many faults around a column that has one value. Where dt = 'x' would meet one, the
filter is written concat(dt) = 'x', which prunes as well and is no constant to Hive. So is a
range or a list that variables may bring down to one value.`,
	Example: rules.Example{
		Before: `CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
CREATE TABLE carts (cid INT, sku STRING) PARTITIONED BY (dt STRING);
SELECT v.page, c.sku
FROM visits v JOIN carts c ON v.cid = c.cid
WHERE c.dt >= v.dt
  AND v.dt >= '${since}';`,
		After: `CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
CREATE TABLE carts (cid INT, sku STRING) PARTITIONED BY (dt STRING);
SELECT v.page, c.sku
FROM visits v JOIN carts c ON v.cid = c.cid
WHERE c.dt >= v.dt
  AND v.dt >= '${since}'
  AND nvl(c.dt, '${since}') >= '${since}';`,
	},
	Covers:   covers.Listed("partition-filter"),
	RestsOn:  rules.Databases,
	Optional: true,
	Check:    checkPartitionFilter,
}

// An impliedFilter is a condition to add, and how it follows.
type impliedFilter struct {
	expr   *ast.Expr
	reason string
	// host is the source that it is written on: the scan, or the view that holds it.
	host planner.Scan
}

func impliedFilters(c *rules.Context, scan planner.Scan) []impliedFilter {
	var filters []impliedFilter
	for _, f := range scan.Missed() {
		implied := impliedFilter{f.Expr, planner.WhyMissed(f.Missed), scan}
		if view, e := scan.AtView(f); e != nil {
			implied.expr, implied.host = e, view
		}
		filters = append(filters, implied)
	}
	if len(filters) == 0 {
		if bounds := timeFilters(c, scan); len(bounds) > 0 {
			filters = append(filters, impliedFilter{&ast.Expr{Kind: ast.And, Args: bounds}, "it follows from the bounds on " + scan.Table.TimePartition.Column + " and the table's time-partition", scan})
		}
	}
	add := func(conditions []*ast.Expr, reason string) {
		for _, e := range conditions {
			if scan.IsNarrowedBy(e) {
				filters = append(filters, impliedFilter{e, reason, scan})
			}
		}
	}
	if len(filters) == 0 {
		add(c.AggregatedOnlyWhere(scan.Source), "no other partition adds to any aggregate")
		add(c.BoundsOverList(scan.Source), "it follows from the widest span of the exploded list")
	}
	return filters
}

// A wantedFilter is an implied filter with the ways to write it.
type wantedFilter struct {
	rules.Finding
	scan   planner.Scan
	host   *bind.Source
	reason string
	// spellings and spots are in order of preference.
	spellings []*ast.Expr
	spots     []spot
}

func checkPartitionFilter(c *rules.Context) {
	scans := c.Scans()
	if len(scans) == 0 {
		return
	}
	risk := ""
	if c.FindCall(func(call *ast.Expr) bool { return call.Text == "rand" && len(call.Args) > 0 }) != nil {
		risk = "a seeded rand() gives other values when fewer rows are read"
	}
	for len(scans) > 0 {
		var wanted []*wantedFilter
		for from := scans[0].From; len(scans) > 0 && scans[0].From == from; scans = scans[1:] {
			for _, f := range impliedFilters(c, scans[0]) {
				if w := newWantedFilter(c, scans[0], f); w.Obstacle == "" {
					wanted = append(wanted, w)
				} else {
					c.Report(w.Finding)
				}
			}
		}
		offerFilters(c, wanted, risk)
	}
}

func newWantedFilter(c *rules.Context, scan planner.Scan, f impliedFilter) *wantedFilter {
	w := &wantedFilter{Finding: rules.Finding{Span: readAt(scan), Table: scan.Table.Name}, scan: scan, host: f.host.Source, reason: f.reason, spellings: []*ast.Expr{f.expr}}
	w.Message = scan.DisplayName() + " could be read in fewer partitions: " + f.reason
	if w.spots, w.Obstacle = spotsFor(c, f.host, f.expr); scan.PassesNullPartition(f.expr) && scan.MayReadNullPartition() {
		if other := keepingNull(scan, f.expr); other != nil {
			w.spellings = append(w.spellings, other)
		}
	}
	if other := unpinned(c, f.expr); other != nil {
		w.spellings = append(w.spellings, other)
	}
	return w
}

// unpinned respells dt = 'x' as concat(dt) = 'x', which prunes as well and gives Hive no constant to fold into the rest of the plan.
// It does the same for a list or a range, which may come to one value.
func unpinned(c *rules.Context, e *ast.Expr) *ast.Expr {
	if e = e.Bare(); e.Kind == ast.And {
		// The last bound is the upper one, and will do.
		last := len(e.Args) - 1
		if hidden := unpinned(c, e.Args[last]); hidden != nil {
			return &ast.Expr{Kind: ast.And, Args: append(slices.Clone(e.Args[:last]), hidden)}
		}
		return nil
	}
	hide := func(subject *ast.Expr, kind ast.ExprKind, op string, values ...*ast.Expr) *ast.Expr {
		if subject.Kind != ast.Column || c.ColumnType(c.Column(subject.Ref)) != "string" {
			return nil
		}
		return &ast.Expr{Kind: kind, Text: op, Args: append([]*ast.Expr{{Kind: ast.Call, Text: "concat", Args: []*ast.Expr{subject}}}, values...)}
	}
	switch r, isRange := props.RangeOf(e); {
	case e.Kind == ast.In:
		return hide(e.Args[0].Bare(), ast.In, "", e.Args[1:]...)
	case !isRange || e.Text == "<>" || r.Low.Strict || r.High.Strict:
		return nil
	case e.Kind == ast.Between:
		return hide(r.Subject, ast.Between, "", r.Low.Value, r.High.Value)
	case r.Low.Value == nil:
		return hide(r.Subject, ast.Compare, "<=", r.High.Value)
	case r.High.Value == nil:
		return hide(r.Subject, ast.Compare, ">=", r.Low.Value)
	case r.Low.Value.Bare().Kind == ast.String:
		return hide(r.Subject, ast.Compare, "=", r.Low.Value)
	}
	return nil
}

// keepingNull respells dt >= x as nvl(dt, x) >= x, which prunes as well and leaves a NULL partition to the other conditions.
func keepingNull(scan planner.Scan, e *ast.Expr) *ast.Expr {
	if e.Bare().Kind == ast.Or {
		arms := slices.Clone(e.Bare().Args)
		for i, arm := range arms {
			if scan.PassesNullPartition(arm) {
				arms[i] = keepingNull(scan, arm)
			}
		}
		if slices.Contains(arms, nil) {
			return nil
		}
		return &ast.Expr{Kind: ast.Or, Args: arms}
	}
	r, ok := props.RangeOf(e)
	if !ok || e.Bare().Text == "<>" || r.Subject.Kind != ast.Column || (r.Low.Value == nil) == (r.High.Value == nil) {
		return nil
	}
	op, limit := ">=", r.Low.Value
	if limit == nil {
		op, limit = "<=", r.High.Value
	}
	return &ast.Expr{Kind: ast.Compare, Text: op, Args: []*ast.Expr{{Kind: ast.Call, Text: "nvl", Args: []*ast.Expr{r.Subject, limit}}, limit}}
}

// offerFilters reports the filters of one FROM. They share clauses, so they share their first
// candidates; each then has its own, so that one which meets a fault does not cost the others.
func offerFilters(c *rules.Context, wanted []*wantedFilter, risk string) {
	offer := func(w *wantedFilter, p *placer, e *ast.Expr, at spot) {
		text := p.add(w.host, at, func(column func(string) []edit.Piece) []edit.Piece {
			return c.Source.Condition(e, func(id ast.ColumnID) []edit.Piece { return column(c.Column(id).Name) })
		})
		name, rest := w.scan.DisplayName(), " read only where "+text+": "+w.reason
		w.Offer(rules.Candidate{Message: name + " could be" + rest, Done: name + " is now" + rest, Fix: p.fix})
	}
	for rank := 0; len(wanted) > 1 && slices.ContainsFunc(wanted, func(w *wantedFilter) bool { return rank < len(w.spellings) }); rank++ {
		shared := newPlacer(c, risk)
		for _, w := range wanted {
			offer(w, shared, w.spellings[min(rank, len(w.spellings)-1)], w.spots[0])
		}
		shared.finish()
	}
	for _, w := range wanted {
		for _, at := range w.spots {
			for _, e := range w.spellings {
				own := newPlacer(c, risk)
				offer(w, own, e, at)
				own.finish()
			}
		}
		c.Report(w.Finding)
	}
}
