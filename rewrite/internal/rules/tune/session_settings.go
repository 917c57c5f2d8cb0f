package tune

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/rules"
)

var sessionSettings = &rules.Rule{
	Name:    "session-settings",
	Group:   rules.Tune,
	Summary: "Add the settings that a script's statements would gain from.",
	Doc: `Each SET goes ahead of the first statement that gains from it: map joins and the optimizer for a
join, column statistics for a join of three tables, vectorization for a job that may read ORC or
Parquet, and Tez for any job if --tez says that the cluster has it. A bare count, minimum or
maximum can be answered from statistics; that fix is unsafe, as stale statistics then give a wrong
answer. So is switching the optimizer on, which can change rows.

Map joins, column statistics and Tez change the order in which rows arrive. They are unsafe where
that order can show, in the ways that join-order lists, in any statement of the script. Tez is also
unsafe in a script that stores a UNION ALL: it writes subfolders, which other readers may pass over.

Vectorization is safe only in a script that does no more with its columns than compare them and take
count, sum, min, max or avg. On Hive 2.3, vectorized arithmetic on INT does not wrap around as the
plain kind does.

Nothing is added that --hive-version already defaults to or lacks, that the script sets anywhere,
or after it has run another file with source. --hiveconf stands for what the cluster has set.

Vectorization has been reported to fail on Parquet with Amazon EMR 5.4. Switching off
hive.vectorized.use.vector.serde.deserialize and hive.vectorized.use.row.serde.deserialize avoided it.`,
	Example: rules.Example{
		Config: `hive-version = "2.3"
tez = true`,
		Before: `SELECT page, count(*) FROM visits GROUP BY page;`,
		After: `SET hive.execution.engine=tez;
SET hive.vectorized.execution.enabled=true;
SELECT page, count(*) FROM visits GROUP BY page;`,
	},
	Covers: covers.Anything("a setting is judged by what the whole script does"),
	Check:  checkSessionSettings,
}

func checkSessionSettings(c *rules.Context) {
	if !runsJob(c) {
		return
	}
	gain := func(reason, risk string, sets ...rules.Set) {
		c.Suggest(rules.Finding{Span: c.Source.TokenAfter(0), Message: reason}, risk, sets...)
	}
	on := func(key string) rules.Set { return rules.Set{Key: key, Value: "true"} }
	if _, chosen := c.Session.Setting(rules.EngineKey); c.Settings.Cluster.Tez && (chosen || !c.Session.Version.CDP) {
		gain("Tez runs a statement's stages without writing each to disk", tezRisk(c), rules.Set{Key: rules.EngineKey, Value: "tez"})
	}
	operands := 0
	for _, from := range c.Froms {
		operands = max(operands, len(from.AST.Operands))
	}
	if operands > 1 {
		gain("a join with a small side needs no reducer as a map join", joinPlanRisk(c), on("hive.auto.convert.join"), on("hive.auto.convert.join.noconditionaltask"))
		gain("the optimizer plans joins by their cost", "a few queries give other rows with the optimizer on", on("hive.cbo.enable"))
	}
	if operands > 2 {
		gain("the optimizer orders three or more tables by their column statistics", joinPlanRisk(c), on("hive.stats.fetch.column.stats"), on("hive.stats.fetch.partition.stats"))
	}
	if mayReadColumnar(c) {
		gain("vectorization reads ORC and Parquet 1,024 rows at a time", "", on("hive.vectorized.execution.enabled"), on("hive.vectorized.execution.reduce.enabled"))
	}
	if slices.ContainsFunc(c.Results, func(r *bind.Result) bool { return statisticsAnswer(r.Query) }) {
		gain("statistics can answer this query without a job", "stale statistics then give a wrong answer", on("hive.compute.query.using.stats"))
	}
}

// runsJob reports whether the statement reads a table, and does more than Hive's client can do by fetching.
func runsJob(c *rules.Context) bool {
	if c.DefinesView() || c.Source.WordAfter(0) == "explain" || !slices.ContainsFunc(c.Results, func(r *bind.Result) bool { return c.ScanCount(r.Query) > 0 }) {
		return false
	}
	return c.Results[0].Kind != bind.Returned || slices.ContainsFunc(c.Queries, func(q *bind.Query) bool {
		return len(q.Terms) > 1 || q.Aggregates() || q.AST.HasOrdering() || len(q.Subqueries) > 0 ||
			q.From != nil && (len(q.From.AST.Operands) > 1 || q.Select.Distinct || q.Select.Transform != nil) ||
			q.HasWindow()
	})
}

func mayReadColumnar(c *rules.Context) bool {
	return slices.ContainsFunc(c.Froms, func(from *bind.From) bool {
		return slices.ContainsFunc(from.Sources, func(s *bind.Source) bool { return s.IsScan() && s.Table.MayBeColumnar() })
	})
}

func statisticsAnswer(q *bind.Query) bool {
	if q.From == nil || len(q.From.Sources) > 1 || !q.From.Sources[0].IsScan() || q.Select.GroupBy != nil || q.Select.Where != nil {
		return false
	}
	return !slices.ContainsFunc(q.Select.Items, func(item ast.Item) bool {
		e := item.Expr
		return e.Kind != ast.Call || e.Distinct || e.Over != nil || e.Text != "count" && e.Text != "min" && e.Text != "max"
	})
}
