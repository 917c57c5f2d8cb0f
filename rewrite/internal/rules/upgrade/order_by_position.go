package upgrade

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
)

var orderByPosition = &rules.Rule{
	Name:    "order-by-position",
	Group:   rules.Upgrade,
	Summary: "Warn of ORDER BY 1, which the old Hive took as a constant.",
	Doc: `Before Hive 2.2, a number in ORDER BY was a constant and sorted nothing, unless
hive.groupby.orderby.position.alias was true. Since then it is a column's position. The rows come in
another order, and under a LIMIT they are other rows.

There is no fix, as the author most likely meant the position. Name the column, or drop the key.`,
	Example: rules.Example{Config: from1To4, Before: `SELECT count(*), page FROM visits GROUP BY page ORDER BY 1 DESC LIMIT 10;`},
	Check: func(c *rules.Context) {
		if !crosses(&c.ScriptContext, 2, 2) || !c.Session.SortsByOrdinal() || c.Session.IsSet("hive.groupby.orderby.position.alias", "true") {
			return
		}
		for q := range c.OwnQueries {
			if q.AST.OrderBy == nil {
				continue
			}
			keys := q.AST.OrderBy.Keys
			if i := slices.IndexFunc(keys, func(key ast.SortKey) bool { return ast.IsDigits(key.Expr) }); i >= 0 {
				c.Report(rules.Finding{Span: keys[i].Expr.Span, Message: "ORDER BY " + keys[i].Expr.Text + " sorted nothing on " +
					c.Settings.From.String() + ", and sorts by that column on " + c.UpgradeTarget().String()})
			}
		}
	},
}
