package faults

import (
	"slices"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
)

const keysOfARollup = " FROM (SELECT cid, count(*) AS n FROM clicks GROUP BY cid WITH ROLLUP) t"

// distinctOverSubtotals comes of the optimizer, which takes the keys of a ROLLUP to be unique.
var distinctOverSubtotals = &Fault{
	ID: "distinct-over-subtotals", Versions: Hive3, Effect: MakesUnsafe,
	Doc:   "may drop a DISTINCT, or a GROUP BY with no aggregate, over the keys of a ROLLUP, CUBE or GROUPING SETS",
	Repro: []Probe{{Right: "SELECT cid" + keysOfARollup + " GROUP BY cid HAVING sum(n) > 0", Wrong: "SELECT DISTINCT cid" + keysOfARollup}},
	Triggered: func(c *Change) bool {
		return (c.Restructured || c.losesOptimizer()) && (groupsSubtotals(c.Before) || groupsSubtotals(c.After))
	},
}

// groupsSubtotals reports whether some block groups just the rows of one with subtotals. An aggregate is no help if nothing uses it.
func groupsSubtotals(p *planner.Plan) bool {
	return slices.ContainsFunc(p.Queries, func(q *bind.Query) bool {
		if q.From == nil || q.Select.GroupBy == nil && !q.Select.Distinct {
			return false
		}
		for q.From != nil && len(q.From.Sources) == 1 && q.From.Sources[0].Query != nil {
			if q = q.From.Sources[0].Query; hasSubtotals(q) {
				return true
			} else if q.From != nil && q.Aggregates() {
				break
			}
		}
		return false
	})
}
