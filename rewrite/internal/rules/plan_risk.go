package rules

import (
	"cmp"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// planUse is what in a script could tell one plan from another. A SET holds for
// the rest of the script, so its risk is not that of one statement.
type planUse struct {
	// all covers every FROM, and joins those that join.
	all, joins orderUse
	// storesUnion is set if a UNION ALL feeds a table or a directory.
	storesUnion bool
	// computed is the first expression that vectorized code may work out differently.
	computed string
	// fragileRead is the first read from which an index filter may drop rows.
	fragileRead string
}

// An orderUse has the first thing that sees the row order of some FROMs, and the tables that they feed.
type orderUse struct {
	reason string
	fed    []*bind.Table
}

func (u *orderUse) note(c *Context, from *bind.From) {
	u.reason = cmp.Or(u.reason, c.ShowsOrder(from))
	for _, r := range c.Feeds(from) {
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
		if u.all.note(c, from); len(from.AST.Operands) > 1 {
			u.joins.note(c, from)
		}
	}
	stores := func(r *bind.Result) bool { return r.Kind != bind.Returned }
	unites := func(q *bind.Query) bool { return slices.Contains(q.AST.Ops, ast.UnionAll) }
	u.storesUnion = u.storesUnion || slices.ContainsFunc(c.Results, stores) && slices.ContainsFunc(c.Queries, unites)
	if u.computed == "" {
		u.computed = c.computedValue()
	}
	if u.fragileRead == "" {
		u.fragileRead = c.fragileRead()
	}
}

// NoteUnread takes in a statement that does not parse, and so may hold anything.
func (u *Usage) NoteUnread() {
	for _, reason := range []*string{&u.plans.all.reason, &u.plans.joins.reason, &u.plans.computed, &u.plans.fragileRead} {
		*reason = cmp.Or(*reason, "a statement that could not be read")
	}
}

// computedValue names an expression that does more than compare columns or aggregate them, or is "".
func (c *Context) computedValue() string {
	computes := func(e *ast.Expr) bool {
		switch e.Kind {
		case ast.Column, ast.Star, ast.Paren, ast.And, ast.Or, ast.Not, ast.Compare, ast.Between, ast.In, ast.Is, ast.Exists, ast.Subquery:
			return false
		case ast.Call:
			if slices.Contains([]string{"count", "sum", "min", "max", "avg"}, e.Text) {
				return false
			}
		}
		return !isConstant(e)
	}
	for _, q := range c.Queries {
		switch e := q.Find(computes); {
		case q.Fragment != nil:
			return "whatever " + q.Fragment.Text + " holds"
		case e != nil && q.View != nil:
			return "an expression of " + displayName(q.View)
		case e != nil:
			return c.Source.Brief(e.Span)
		}
	}
	return ""
}

// fragileRead names a read of a kind that loses rows under an index filter on Hive 2.3, or is "".
func (c *Context) fragileRead() string {
	filters := slices.ContainsFunc(c.Queries, func(q *bind.Query) bool {
		return q.From != nil && (q.Select.Where != nil || q.Select.Having != nil || len(q.From.AST.Operands) > 1)
	})
	if !filters {
		return ""
	}
	shares := slices.ContainsFunc(c.Queries, func(q *bind.Query) bool { return len(q.Readers) > 1 })
	seen := map[string]bool{}
	for _, from := range c.Froms {
		for _, s := range from.Sources {
			switch {
			case !s.IsScan() || !mayBeColumnar(s.Table):
			case s.Table.Format != "orc":
				return "a filtered read of " + s.Table.DisplayName() + ", if it is Parquet"
			case seen[s.Table.Name] || shares || len(from.Queries) > 1:
				return "a statement that reads " + s.Table.DisplayName() + " twice"
			default:
				seen[s.Table.Name] = true
			}
		}
	}
	return ""
}

// mayBeColumnar takes DDL that names no format to make text.
func mayBeColumnar(t *bind.Table) bool {
	return isColumnar(t.Format) || t.Format == "" && t.Created == nil
}

func (c *Context) plans() *planUse {
	own, _ := c.Script.Survey()
	return &own.plans
}

// riskFrom puts words before a reason, if there is one.
func riskFrom(words, reason string) string {
	if reason == "" {
		return ""
	}
	return words + reason
}

func (c *Context) rowOrderRisk(u orderUse) string {
	const words = "rows then come in another order, which can show "
	risk := riskFrom(words+"in ", u.reason)
	for _, t := range u.fed {
		risk = cmp.Or(risk, riskFrom(words+"where ", c.Session.OrderedRead(t)))
	}
	return risk
}

func (c *Context) joinPlanRisk() string { return c.rowOrderRisk(c.plans().joins) }

func (c *Context) tezRisk() string {
	if c.plans().storesUnion {
		return "Tez stores a UNION ALL in subfolders, which other readers may pass over"
	}
	return c.rowOrderRisk(c.plans().all)
}

func (c *Context) vectorRisk() string {
	return riskFrom("vectorized code may give other values for ", c.plans().computed)
}

func (c *Context) indexFilterRisk() string {
	return riskFrom("the index filter can drop rows from ", c.plans().fragileRead)
}
