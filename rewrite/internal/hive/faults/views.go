package faults

import "fmt"

const subtotalsOfAView = "CREATE VIEW result AS SELECT cid, dt FROM visits WHERE to_date(ts) = '2024-01-31'%s;" +
	" SELECT dt, count(*) AS n FROM result GROUP BY dt WITH ROLLUP; DROP VIEW result"

// readersOfAView stands for all the other faults, in statements that are out of sight.
var readersOfAView = &Fault{
	ID: "readers-of-a-view", Versions: everyHive, Effect: MakesUnsafe,
	Doc:   "plans a view anew inside each query that reads it, where a new filter, order or shape may meet any of its other faults",
	Repro: []Probe{{Right: fmt.Sprintf(subtotalsOfAView, ""), Wrong: fmt.Sprintf(subtotalsOfAView, " AND dt = '2024-01-31'")}},
	Triggered: func(c *Change) bool {
		return c.After.DefinesView() && (c.Restructured || c.replans())
	},
}
