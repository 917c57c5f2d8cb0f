package rules

import (
	"slices"

	"hiverewrite/rewrite/internal/resolve"
	"hiverewrite/rewrite/internal/script"
)

var partitionPolicy = &Rule{
	Name:    "partition-policy",
	Group:   groupRewrites,
	Summary: "Add your declared filter to a scan that has none.",
	Doc: `--partition-filter '[TABLE:]PREDICATE' declares the filter for scans with no condition on
a partition column. It applies to the tables that have all the predicate's columns as
partition columns, but not where it would compare an integer column with text such as
'2024-02-01'. Filters that name a table take the place of those that do not, and several
that apply are all added.

This changes the rows, and declaring the filter is the consent. The statement gives what it
would give if the tables held only those partitions.

The fix is unsafe under INSERT OVERWRITE, UPDATE, DELETE and MERGE, where it changes which
stored rows are lost. It never applies in a view's definition, to the target of UPDATE,
DELETE or MERGE, or to a table that the statement overwrites.`,
	Example: Example{
		PartitionFilter: `dt = '${day}'`,
		Before: `-- With --partition-filter "dt = '${day}'"
CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
SELECT page FROM visits WHERE cid = 1 OR cid = 2;`,
		After: `-- With --partition-filter "dt = '${day}'"
CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
SELECT page FROM visits WHERE (cid = 1 OR cid = 2) AND dt = '${day}';`,
	},
	Check: checkPartitionPolicy,
}

func checkPartitionPolicy(c *Context) {
	if len(c.Settings.Policies) == 0 || c.definesView() {
		return
	}
	// One fix for all: a filter added to one scan would count as the filter of those joined to it.
	p, fix := placer{c: c}, &Fix{Risk: c.policyRisk()}
	for _, scan := range c.partitionScans() {
		if hasOwnFilter(scan) || c.replaces(scan.Table) || len(c.impliedFilters(scan)) > 0 {
			continue
		}
		for _, policy := range policiesFor(c.Settings.Policies, scan.Table) {
			if text, ok := p.add(scan, policy.expr, policy.predicate); ok {
				c.report(Finding{
					Span:    scan.Operand.Span,
					Message: displayName(scan.Source) + " has no partition filter; the declared one is " + text,
					Done:    displayName(scan.Source) + " had no partition filter, and is now read only where " + text,
					Fix:     fix,
					Table:   scan.Table.Name,
				})
			}
		}
	}
	fix.Edits = p.edits()
}

// hasOwnFilter reports whether the statement says which partitions it wants,
// even in a way that cannot prune.
func hasOwnFilter(scan resolve.Scan) bool {
	return slices.ContainsFunc(scan.Filters, func(f resolve.Filter) bool {
		return f.Expr == nil && !f.Placeholder || scan.Mentions(f) && !joinsPartitions(f)
	})
}

// replaces reports whether the statement overwrites or changes the table.
func (c *Context) replaces(t *resolve.Table) bool {
	return slices.ContainsFunc(c.Results, func(r *resolve.Result) bool {
		if r.Table == nil || !losesRows(r) {
			return false
		}
		// A variable may hide that two names are the same.
		return r.Table.Name == t.Name || script.HasPlaceholder(r.Table.Name+t.Name) &&
			(r.Table.BareName() == t.BareName() || script.HasPlaceholder(r.Table.BareName()+t.BareName()) && !r.Table.Defined)
	})
}

func losesRows(r *resolve.Result) bool {
	return r.Kind == resolve.ToChange || r.Target != nil && r.Target.Overwrite
}

func (c *Context) policyRisk() string {
	switch {
	case c.Changed != nil:
		return "it changes which stored rows are updated or deleted"
	case slices.ContainsFunc(c.Results, losesRows):
		return "the overwrite would replace stored rows with fewer"
	}
	return ""
}
