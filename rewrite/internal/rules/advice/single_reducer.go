package advice

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var singleReducer = &rules.Rule{
	Name:    "single-reducer",
	Group:   rules.Advice,
	Summary: "Warn of a step that sends every row through one reducer.",
	Doc: `Three things leave Hive no key to spread the rows by: COUNT(DISTINCT) with no GROUP BY, a
window with no PARTITION BY, and a join with no equality. EXPLAIN shows the stage, as a Reduce
Output Operator with no partition columns. Split the query there with an intermediate table:
write the distinct values first and count those, or cut the rows down before the window or the
product.

An input known to be small is not reported, nor is a window over groups. Under Tez, from Hive
3.0, the optimizer spreads a lone COUNT(DISTINCT) itself. There is no fix. For ORDER BY, see order-by.`,
	Example: rules.Example{Before: `SELECT count(DISTINCT cid) FROM clicks;`},
	Check:   checkSingleReducer,
}

const explainAndSplit = "; EXPLAIN shows the stage, and an intermediate table can split it"

func checkSingleReducer(c *rules.Context) {
	for q := range c.OwnQueries {
		if q.From != nil && isLarge(c, q.From.Operands()...) {
			checkGlobalDistinct(c, q)
			checkGlobalWindow(c, q)
		}
	}
	for _, from := range c.OwnFroms() {
		for _, s := range c.CrossJoined(from) {
			// A small side makes it a map join.
			if isLarge(c, s) && isLarge(c, from.Operands()[:s.Index]...) {
				c.Report(rules.Finding{Span: s.Operand.Span, Message: "no equality joins " + s.DisplayName() + ", so one reducer makes the cross product" + explainAndSplit})
			}
		}
	}
}

// isLarge reports whether any of some sources may be too large for a map join.
func isLarge(c *rules.Context, sources ...*bind.Source) bool {
	return slices.ContainsFunc(sources, func(s *bind.Source) bool { return !c.Size(s).Within(hive.SmallTableBytes) })
}

func checkGlobalDistinct(c *rules.Context, q *bind.Query) {
	distinct := slices.DeleteFunc(slices.Clone(q.Calls), func(call *ast.Expr) bool { return !call.Distinct || call.Over != nil })
	if len(distinct) == 0 || q.Select.GroupBy != nil {
		return
	}
	if len(distinct) > 1 || distinct[0].Text != "count" || !c.Session.Version.AtLeast(3, 0) || !c.RunsOnTez() {
		c.Report(rules.Finding{Span: distinct[0].Span, Message: c.Source.Brief(distinct[0].Span) + " with no GROUP BY sends every value through one reducer" + explainAndSplit})
	}
}

func checkGlobalWindow(c *rules.Context, q *bind.Query) {
	if props.GivesGroups(q) {
		return
	}
	for _, call := range q.Calls {
		if call.Over != nil && !spreads(call.Over, q.Select.Windows) {
			c.Report(rules.Finding{Span: call.Span, Message: call.Text + "() has no PARTITION BY column, and so sends every row through one reducer" + explainAndSplit})
			return
		}
	}
}

// spreads reports whether a window, or one that it extends, may be partitioned by something that varies.
func spreads(w *ast.Window, named []ast.NamedWindow) bool {
	fixed := func(key *ast.Expr) bool {
		return key.Kind == ast.Number || key.Kind == ast.String || key.Kind == ast.Null || key.Kind == ast.Bool
	}
	if slices.ContainsFunc(w.PartitionBy, func(key *ast.Expr) bool { return !fixed(key) }) {
		return true
	}
	base := slices.IndexFunc(named, func(n ast.NamedWindow) bool { return n.Name.Text == w.Base.Text })
	return base >= 0 && spreads(named[base].Window, slices.Delete(slices.Clone(named), base, base+1))
}
