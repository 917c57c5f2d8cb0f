package rewrites

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
)

var partitionPolicy = &rules.Rule{
	Name:    "partition-policy",
	Group:   rules.Rewrites,
	Summary: "Add your declared filter to a scan that has none.",
	Doc: `--partition-filter '[TABLE:]PREDICATE' declares the filter for scans with no condition on
a partition column. It applies to the tables that have all the predicate's columns as
partition columns, but not where it would compare an integer column with text such as
'2024-02-01'. Filters that name a table take the place of those that do not, and several
that apply are all added.

This changes the rows, and declaring the filter is the consent. The statement gives what it
would give if the tables held only those partitions.

The fix is unsafe under INSERT OVERWRITE, UPDATE, DELETE and MERGE, where it changes which
stored rows are lost. So is a filter on a string with no upper bound, unless null-partition =
false says that the table has no NULL partition. It never applies in a view's definition, to
the target of UPDATE, DELETE or MERGE, or to a table that the statement overwrites.`,
	Example: rules.Example{
		PartitionFilter: `dt = '${day}'`,
		Before: `-- With --partition-filter "dt = '${day}'"
CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
SELECT page FROM visits WHERE cid = 1 OR cid = 2;`,
		After: `-- With --partition-filter "dt = '${day}'"
CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
SELECT page FROM visits WHERE (cid = 1 OR cid = 2) AND dt = '${day}';`,
	},
	Covers:  covers.Listed("partition-policy"),
	RestsOn: rules.Databases,
	Check:   checkPartitionPolicy,
}

func checkPartitionPolicy(c *rules.Context) {
	if len(c.Settings.Policies) == 0 {
		return
	}
	// One fix for all: a filter added to one scan would count as the filter of those joined to it.
	// The second candidate has each filter in a subquery around its table.
	risk := policyRisk(c)
	placers := [...]*placer{newPlacer(c, risk), newPlacer(c, risk)}
	for _, scan := range c.Scans() {
		for _, policy := range policiesDue(c, scan) {
			name := scan.DisplayName()
			finding := rules.Finding{Span: readAt(scan), Table: scan.Table.Name, Message: name + " has no partition filter"}
			spots, obstacle := spotsFor(c, scan, policy.Expr)
			for i := 0; i < len(placers) && obstacle == ""; i++ {
				text := placers[i].add(scan.Source, spots[min(i, len(spots)-1)], policy.Predicate)
				finding.Offer(rules.Candidate{
					Message: name + " has no partition filter; the declared one is " + text,
					Done:    name + " had no partition filter, and is now read only where " + text, Fix: placers[i].fix,
				})
			}
			// A scan inside a view is the view's business, and full-scan reports it.
			if finding.Obstacle = obstacle; scan.From.Queries[0].View == nil {
				c.Report(finding)
			}
		}
	}
	for _, p := range placers {
		p.finish()
	}
}

// policiesDue returns the declared filters that a scan should get.
func policiesDue(c *rules.Context, scan planner.Scan) []rules.Policy {
	if len(c.Settings.Policies) == 0 || c.DefinesView() || hasOwnFilter(scan) || replaces(c, scan.Table) || len(impliedFilters(c, scan)) > 0 {
		return nil
	}
	return rules.PoliciesFor(c.Settings.Policies, scan.Table)
}

// hasOwnFilter reports whether the statement says which partitions it wants,
// even in a way that cannot prune.
func hasOwnFilter(scan planner.Scan) bool {
	return slices.ContainsFunc(scan.Filters, func(f props.Filter) bool {
		return f.Expr == nil && !f.Placeholder || scan.Mentions(f) && !joinsPartitions(f)
	}) || len(scan.From.Queries) > 1 && slices.ContainsFunc(scan.From.Queries, func(branch *bind.Query) bool { return namesPartition(branch, scan) })
}

// namesPartition looks at the WHERE of a multi-insert's branch, of which a variable beside it lets nothing reach the scan.
func namesPartition(branch *bind.Query, scan planner.Scan) bool {
	return branch.Select.Where != nil && ast.Find(branch.Select.Where.Expr, func(e *ast.Expr) bool {
		column, bound := scan.From.Scope().Column(e)
		return bound && column.Source == scan.Source && column.IsPartition()
	}) != nil
}

// replaces reports whether the statement overwrites or changes the table.
func replaces(c *rules.Context, t *bind.Table) bool {
	return slices.ContainsFunc(c.Results, func(r *bind.Result) bool {
		if r.Table == nil || !losesRows(r) {
			return false
		}
		// A variable may hide that two names are the same.
		return r.Table.Name == t.Name || script.HasPlaceholder(r.Table.Name+t.Name) &&
			(r.Table.BareName() == t.BareName() || script.HasPlaceholder(r.Table.BareName()+t.BareName()) && !r.Table.Defined)
	})
}

func losesRows(r *bind.Result) bool {
	return r.Kind == bind.ToChange || r.Target != nil && r.Target.Overwrite
}

func policyRisk(c *rules.Context) string {
	switch {
	case c.Changed != nil:
		return "it changes which stored rows are updated or deleted"
	case slices.ContainsFunc(c.Results, losesRows):
		return "the overwrite would replace stored rows with fewer"
	}
	return ""
}
