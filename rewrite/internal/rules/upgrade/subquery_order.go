package upgrade

import (
	"cmp"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/rules"
)

var subqueryOrder = &rules.Rule{
	Name:    "subquery-order",
	Group:   rules.Upgrade,
	Summary: "Warn of a subquery's order that the new Hive drops.",
	Doc: `From 3.0, Hive drops an ORDER BY or a lone SORT BY with no LIMIT from a subquery, a CTE or a view.
The rule reports one whose order something uses: an outer LIMIT, collect_list, TRANSFORM and their
like, or a result that only passes the rows on. A view's is always reported.

There is no fix. Move the order to the outer query, or sort the collected array. DISTRIBUTE BY with
SORT BY is kept, and hive.remove.orderby.in.subquery=false keeps them all.`,
	Example: rules.Example{Config: from2To4, Before: `SELECT collect_list(page) FROM (SELECT page, ts FROM visits ORDER BY ts NULLS FIRST) v;`},
	Check:   checkSubqueryOrder,
}

func checkSubqueryOrder(c *rules.Context) {
	if !crosses(&c.ScriptContext, 3, 0) || c.Session.IsSet("hive.remove.orderby.in.subquery", "false") {
		return
	}
	uses := map[*bind.Query]string{}
	for q := range c.OwnQueries {
		order := cmp.Or(q.AST.OrderBy, q.AST.SortBy)
		if order == nil || q.AST.Limit != nil || q.AST.DistributeBy != nil || q.Result != nil && q.Result.Kind != bind.ToView {
			continue
		}
		if use := useOfOrder(c, q, uses); use != "" {
			c.Report(rules.Finding{Span: order.Span, Message: c.UpgradeTarget().String() + " drops the order of a subquery or view with no LIMIT, and this one shows in " + use})
		}
	}
}

// useOfOrder names what sees the order of a query's rows, or is "". known saves
// following a CTE more than once.
func useOfOrder(c *rules.Context, q *bind.Query, known map[*bind.Query]string) string {
	use, done := known[q]
	switch {
	case done:
		return use
	case q.Result != nil && q.Result.Kind == bind.ToView:
		return "whatever reads the view"
	case q.Result != nil:
		return "the statement's result"
	}
	for _, reader := range q.Readers {
		for _, outer := range reader.From.Queries {
			sortsAgain := outer.AST.OrderBy != nil || outer.AST.SortBy != nil || outer.AST.ClusterBy != nil
			switch {
			case use != "" || len(reader.From.AST.Operands) > 1 || sortsAgain && !outer.Aggregates():
			case c.UsesInputOrder(outer) != "":
				use = c.UsesInputOrder(outer)
			case !outer.Aggregates() && !outer.Select.Distinct && outer.AST.DistributeBy == nil:
				use = useOfOrder(c, outer, known)
			}
		}
	}
	known[q] = use
	return use
}
