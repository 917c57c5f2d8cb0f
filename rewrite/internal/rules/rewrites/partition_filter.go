package rewrites

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/rules"
)

var partitionFilter = &rules.Rule{
	Name:    "partition-filter",
	Group:   rules.Rewrites,
	Summary: "Add the partition filter that the query implies and Hive misses.",
	Doc: `Hive carries a filter on a partition column over simple joins. It misses one that must go
along a chain of outer joins, over an inequality, into a correlated subquery, from the
preserved side within ON, to both sides of a FULL JOIN's coalesced key, or below the join
of a multi-insert. With the optimizer off, as under DISTRIBUTE BY, it misses more. The fix
writes those filters out, and adds none that Hive derives alone.

Only deterministic bounds are copied, between columns of the same known type, and never
into NOT IN. An unquoted variable on one side of a comparison is taken to be a single value.

A table's time-partition also turns bounds on its time column into a filter. That
declaration is your promise that every row lies in the partition of its time, in the same
time zone, or at most lag later. A table with timed rows in its NULL partition breaks it.

The filter goes in WHERE for a preserved side, and in ON for a null-supplying side. For a
FULL JOIN, and in place of an OR in ON, it goes in a subquery around the table. The fix is
safe, unless the statement has a seeded rand(), whose values follow the rows read, or the
filter has no upper bound and a table has the fact null-partition. Hive compares that
partition's name, __HIVE_DEFAULT_PARTITION__, as text in some plans and as NULL in others.

Nothing is added where the filters contradict each other. Unless the target is Hive 4, no
equality is added below an outer join that passes on no column of its preserved side: Hive
2.3 would lose matches. A second OR on one column goes in a subquery around the table, since
Hive 4.1 never ends planning two above a join. Unless the target is older than Hive 4, nothing
is added that may leave a key of DISTRIBUTE BY with one value.`,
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
  AND c.dt >= '${since}';`,
	},
	Check: checkPartitionFilter,
}

// An impliedFilter is a condition to add, and how it follows.
type impliedFilter struct {
	expr   *ast.Expr
	reason string
}

func impliedFilters(c *rules.Context, scan planner.Scan) []impliedFilter {
	var filters []impliedFilter
	for _, f := range scan.Missed() {
		filters = append(filters, impliedFilter{f.Expr, planner.WhyMissed(f.Missed)})
	}
	if len(filters) == 0 {
		if bounds := timeFilters(c, scan); len(bounds) > 0 {
			filters = append(filters, impliedFilter{&ast.Expr{Kind: ast.And, Args: bounds}, "it follows from the bounds on " + scan.Table.TimePartition.Column + " and the table's time-partition"})
		}
	}
	return filters
}

// comingConstants also counts the filters that the partition rules are about to add, so that no
// rule before them distributes by a column that they will hold to one value.
func comingConstants(c *rules.Context) *planner.Constants {
	constants := c.Constants()
	_, addsImplied := c.Settings.Unsafe[partitionFilter]
	unsafe, addsDeclared := c.Settings.Unsafe[partitionPolicy]
	for _, scan := range c.Scans() {
		if addsImplied {
			for _, f := range impliedFilters(c, scan) {
				constants.Assume(scan.Source, f.expr)
			}
		}
		if addsDeclared && (unsafe || policyRisk(c) == "") {
			for _, policy := range policiesDue(c, scan) {
				constants.Assume(scan.Source, policy.Expr)
			}
		}
	}
	return constants
}

func nullPartitionRisk(c *rules.Context) string {
	for _, scan := range c.Scans() {
		if scan.Table.NullPartition {
			return scan.Table.DisplayName() + " has a NULL partition, which Hive compares as text in some plans and as NULL in others"
		}
	}
	return ""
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
	// The scans of one FROM share clauses, so they share a fix.
	for len(scans) > 0 {
		from := scans[0].From
		p, fix := placer{c: c}, &rules.Fix{Risk: risk}
		for ; len(scans) > 0 && scans[0].From == from; scans = scans[1:] {
			scan := scans[0]
			for _, f := range impliedFilters(c, scan) {
				if text, ok := p.add(scan, f.expr, func(column func(string) []edit.Piece) []edit.Piece {
					return c.Source.Condition(f.expr, func(id ast.ColumnID) []edit.Piece { return column(c.Column(id).Name) })
				}); ok {
					if fix.Risk == "" && planner.AdmitsNullPartition(f.expr) {
						fix.Risk = nullPartitionRisk(c)
					}
					c.Report(rules.Finding{
						Span:    scan.Operand.Span,
						Message: scan.Source.DisplayName() + " could be read only where " + text + ": " + f.reason,
						Done:    scan.Source.DisplayName() + " is now read only where " + text + ": " + f.reason,
						Fix:     fix,
						Table:   scan.Table.Name,
					})
				}
			}
		}
		fix.Edits = p.edits()
	}
}
