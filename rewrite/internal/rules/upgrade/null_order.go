package upgrade

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
)

var nullOrder = &rules.Rule{
	Name:    "null-order",
	Group:   rules.Upgrade,
	Summary: "Keep NULLs where the old Hive sorted them.",
	Doc: `Hive used to sort NULL first in ascending order and last in descending order. Hive 4.0 and
Cloudera's Hive 3 do the opposite, which changes the rows of a LIMIT and the values of row_number(),
lag() and running sums. The fix writes NULLS FIRST, or DESC NULLS LAST, after each key of ORDER BY
and SORT BY, in windows too. It is safe.

Under NULLS FIRST, Hive 4.1 takes the wrong rows into a RANGE frame with an offset. There a key
of type INT or smaller becomes nvl(key, -1000000000000L), and any other has no fix.

A key that cannot be NULL, such as a count, stays as it is, and so does CLUSTER BY, whose order has
not changed. A key that ends in a variable has no fix. Nothing is reported under
hive.default.nulls.last=false.`,
	Example: rules.Example{
		Config: from2To4,
		Before: `SELECT cid, row_number() OVER (PARTITION BY cid ORDER BY ts DESC) AS n FROM visits;`,
		After:  `SELECT cid, row_number() OVER (PARTITION BY cid ORDER BY ts DESC NULLS LAST) AS n FROM visits;`,
	},
	Covers: covers.Anything("it only writes out the order that the old Hive had"),
	Check:  checkNullOrder,
}

func checkNullOrder(c *rules.Context) {
	if !crossesClouderaChanges(&c.ScriptContext) || c.Session.IsSet("hive.default.nulls.last", "false") {
		return
	}
	for q := range c.OwnQueries {
		for _, ordering := range []*ast.Ordering{q.AST.OrderBy, q.AST.SortBy} {
			if ordering != nil {
				pinNulls(c, nil, ordering.Keys, func(e *ast.Expr) bool {
					out, _ := c.OutputFor(q, e, c.Session.SortsByOrdinal())
					return out.Expr != nil && c.NeverNull(q, out.Expr) || e.Kind != ast.Number && c.NeverNull(q, e)
				})
			}
		}
		var windows []*ast.Window
		for _, call := range q.Calls {
			if call.Over != nil {
				windows = append(windows, call.Over)
			}
		}
		if q.Select != nil {
			for _, named := range q.Select.Windows {
				windows = append(windows, named.Window)
			}
		}
		for _, w := range windows {
			// Under CLUSTER BY, the keys are those of the partitioning.
			if len(w.OrderBy) > 0 && !slices.Contains(w.PartitionBy, w.OrderBy[0].Expr) {
				pinNulls(c, q.From, w.OrderBy, func(e *ast.Expr) bool { return c.NeverNull(q, e) })
			}
		}
	}
}

// pinNulls takes the FROM of the keys if they are a window's.
func pinNulls(c *rules.Context, from *bind.From, keys []ast.SortKey, isNeverNull func(*ast.Expr) bool) {
	src := c.Source
	change := c.UpgradeTarget().String() + " sorts NULL at the other end than " + c.Settings.From.String()
	open := src.TokenBefore(keys[0].Start)
	var fix rules.Fix
	var at ast.Span
	for _, key := range keys {
		words := " NULLS FIRST"
		if key.Desc {
			words = " NULLS LAST"
		}
		switch last := src.TokenBefore(key.End); {
		case !key.Nulls.Empty():
		case src.HasVariable(last, false) && !strings.HasSuffix(src.Slice(last), "`"):
			c.Report(rules.Finding{Span: key.Span, Message: change + "; give each key in " + src.Brief(last) + " NULLS FIRST, or DESC NULLS LAST"})
		case !isNeverNull(key.Expr):
			if fix.Edits = append(fix.Edits, edit.Insert(key.End, edit.Text(src.Keyword(words, byBefore(c, open))))); at.Empty() {
				at = key.Span
			}
		}
	}
	if at.Empty() {
		return
	}
	// Hive takes no NULLS inside ORDER BY (a, b).
	if src.Slice(open) == "(" {
		fix.Edits = append(fix.Edits, edit.Replace(open), edit.Replace(src.TokenAfter(keys[len(keys)-1].End)))
	}
	finding := rules.Finding{Span: at, Message: change + "; NULLS FIRST or LAST keeps the old order", Done: change + "; the keys now state the old order", Fix: &fix}
	if key := keys[0]; from != nil && len(keys) == 1 && !key.Desc && slices.Contains([]string{"tinyint", "smallint", "int"}, c.TypeOf(from.Scope(), key.Expr)) {
		finding.Offer(rules.Candidate{
			Message: change + "; a value below every other in place of NULL keeps the old order", Done: change + "; NULL is now a value below every other",
			Fix: &rules.Fix{Edits: []edit.Edit{edit.Replace(key.Expr.Span, edit.Text("nvl("), edit.Copy(key.Expr.Span), edit.Text(", -1000000000000L)"))}},
		})
	}
	c.Report(finding)
}

// byBefore returns the offset of the BY that a token is, or that stands before it if it is a parenthesis.
func byBefore(c *rules.Context, token ast.Span) int {
	if c.Source.Slice(token) == "(" {
		return c.Source.TokenBefore(token.Start).Start
	}
	return token.Start
}
