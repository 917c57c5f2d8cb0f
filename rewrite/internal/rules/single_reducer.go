package rules

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
)

var singleReducer = &Rule{
	Name:    "single-reducer",
	Group:   groupAdvice,
	Summary: "Warn of a step that sends every row through one reducer.",
	Doc: `Three things leave Hive no key to spread the rows by: COUNT(DISTINCT) with no GROUP BY, a
window with no PARTITION BY, and a join with no equality. EXPLAIN shows the stage, as a Reduce
Output Operator with no partition columns. Split the query there with an intermediate table:
write the distinct values first and count those, or cut the rows down before the window or the
product.

An input known to be small is not reported, nor is a window over groups. Under Tez, from Hive
3.0, the optimizer spreads a lone COUNT(DISTINCT) itself. There is no fix. For ORDER BY, see order-by.`,
	Example: Example{Before: `SELECT count(DISTINCT cid) FROM clicks;`},
	Check:   checkSingleReducer,
}

const explainAndSplit = "; EXPLAIN shows the stage, and an intermediate table can split it"

func checkSingleReducer(c *Context) {
	for q := range c.ownQueries {
		if q.From != nil && slices.ContainsFunc(q.From.Operands(), c.isLarge) {
			c.checkGlobalDistinct(q)
			c.checkGlobalWindow(q)
		}
	}
	for _, from := range c.ownFroms() {
		for _, s := range c.crossJoined(from) {
			// A small side makes it a map join.
			if c.isLarge(s) && slices.ContainsFunc(from.Operands()[:s.Index], c.isLarge) {
				c.report(Finding{Span: s.Operand.Span, Message: "no equality joins " + displayName(s) + ", so one reducer makes the cross product" + explainAndSplit})
			}
		}
	}
}

// isLarge reports whether a source may be too large for a map join.
func (c *Context) isLarge(s *bind.Source) bool { return !c.Size(s).Within(hive.SmallTableBytes) }

func (c *Context) checkGlobalDistinct(q *bind.Query) {
	distinct := slices.DeleteFunc(slices.Clone(q.Calls), func(call *ast.Expr) bool { return !call.Distinct || call.Over != nil })
	if len(distinct) == 0 || q.Select.GroupBy != nil {
		return
	}
	if len(distinct) > 1 || distinct[0].Text != "count" || !c.Session.Version.AtLeast(3, 0) || !c.runsOnTez() {
		c.report(Finding{Span: distinct[0].Span, Message: c.Source.Brief(distinct[0].Span) + " with no GROUP BY sends every value through one reducer" + explainAndSplit})
	}
}

func (c *Context) checkGlobalWindow(q *bind.Query) {
	if sortsAggregate(q) {
		return
	}
	for _, call := range q.Calls {
		if call.Over != nil && !spreads(call.Over, q.Select.Windows) {
			c.report(Finding{Span: call.Span, Message: call.Text + "() has no PARTITION BY column, and so sends every row through one reducer" + explainAndSplit})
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
