package rules

import (
	"cmp"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/resolve"
)

// planUse is what in a script could tell one plan from another. A SET holds for
// the rest of the script, so its risk is not that of one statement.
type planUse struct {
	// all covers every FROM, and joins those that join.
	all, joins orderUse
	// storesUnion is set if a UNION ALL feeds a table or a directory.
	storesUnion bool
}

// An orderUse has the first thing that sees the row order of some FROMs, and the tables that they feed.
type orderUse struct {
	reason string
	fed    []*resolve.Table
}

func (u *orderUse) note(from *resolve.From) {
	u.reason = cmp.Or(u.reason, from.ShowsOrder())
	for _, r := range from.Feeds() {
		if r.Table != nil {
			u.fed = append(u.fed, r.Table)
		}
	}
}

func (u *planUse) note(c *Context) {
	if c.definesView() {
		return
	}
	for _, from := range c.Froms {
		if u.all.note(from); len(from.AST.Operands) > 1 {
			u.joins.note(from)
		}
	}
	stores := func(r *resolve.Result) bool { return r.Kind != resolve.Returned }
	unites := func(q *resolve.Query) bool { return slices.Contains(q.AST.Ops, ast.UnionAll) }
	u.storesUnion = u.storesUnion || slices.ContainsFunc(c.Results, stores) && slices.ContainsFunc(c.Queries, unites)
}

// NoteUnread takes in a statement that does not parse, and so may hold anything.
func (u *Usage) NoteUnread() {
	const reason = "a statement that could not be read"
	u.plans.all.reason, u.plans.joins.reason = cmp.Or(u.plans.all.reason, reason), cmp.Or(u.plans.joins.reason, reason)
}

func (c *Context) riskOf(u orderUse) string {
	const prefix = "rows then come in another order, which can show "
	if u.reason != "" {
		return prefix + "in " + u.reason
	}
	for _, t := range u.fed {
		if read := c.Session.OrderedRead(t); read != "" {
			return prefix + "where " + read
		}
	}
	return ""
}

// joinPlanRisk says what another plan for the script's joins may change, or is "".
func (c *Context) joinPlanRisk() string {
	own, _ := c.Script.Survey()
	return c.riskOf(own.plans.joins)
}

// tezRisk says what running the script on Tez may change, or is "".
func (c *Context) tezRisk() string {
	own, _ := c.Script.Survey()
	if own.plans.storesUnion {
		return "Tez stores a UNION ALL in subfolders, which other readers may pass over"
	}
	return c.riskOf(own.plans.all)
}
