package upgrade

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/rules"
)

var changedFunction = &rules.Rule{
	Name:    "changed-function",
	Group:   rules.Upgrade,
	Summary: "Warn of a function whose result changed in Hive 2.",
	Doc: `From 2.0, greatest and least return NULL if any argument is NULL; they used to pass over it. From
2.1, to_date, date_add and date_sub return a DATE and not a STRING, which changes the type of a
column, a CASE or a UNION. They are not reported as the operand of a comparison, a cast or another
of these functions. From 2.3, GROUPING__ID has its bits in the opposite order, and set for the
columns that are not grouped.

There is no fix.`,
	Example: rules.Example{Config: from1To4, Before: `SELECT greatest(created, updated) FROM orders;`},
	Check: func(c *rules.Context) {
		if crosses(&c.ScriptContext, 2, 0) || crosses(&c.ScriptContext, 2, 1) || crosses(&c.ScriptContext, 2, 3) {
			c.EachExpr(func(_ *bind.Query, e, parent *ast.Expr) { checkFunction(c, e, parent) })
		}
	},
}

func returnsDate(e *ast.Expr) bool {
	return e.Kind == ast.Call && slices.Contains([]string{"to_date", "date_add", "date_sub"}, e.Text)
}

func checkFunction(c *rules.Context, e, parent *ast.Expr) {
	var change string
	switch {
	case e.Kind == ast.Column && e.Parts[len(e.Parts)-1].Text == "grouping__id" && crosses(&c.ScriptContext, 2, 3):
		change = "from Hive 2.3, GROUPING__ID has other values: its bits are reversed and inverted"
	case e.Kind != ast.Call || !c.Function(e).Is(hive.Known):
		return
	case (e.Text == "greatest" || e.Text == "least") && crosses(&c.ScriptContext, 2, 0):
		change = "from Hive 2.0, " + e.Text + "() is NULL if any argument is; it used to pass over them"
	case returnsDate(e) && crosses(&c.ScriptContext, 2, 1) && (parent == nil || ast.ComparedOperands(parent) == nil && parent.Kind != ast.Cast && !returnsDate(parent)):
		change = "from Hive 2.1, " + e.Text + "() returns a DATE; cast it to STRING where the type matters"
	default:
		return
	}
	c.Report(rules.Finding{Span: e.Span, Message: change})
}
