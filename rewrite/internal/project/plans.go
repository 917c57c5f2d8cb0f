package project

import (
	"cmp"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/props"
)

// Plans are what in a script could tell one plan from another. A SET holds for
// the rest of the script, so its risk is not that of one statement.
type Plans struct {
	// All covers every FROM, and Joins those that join.
	All, Joins OrderUse
	// StoresUnion is set if a UNION ALL feeds a table or a directory.
	StoresUnion bool
	// Computed is the first expression that vectorized code may work out differently.
	Computed string
	// FragileRead is the first read from which an index filter may drop rows.
	FragileRead string
}

// An OrderUse has the first thing that sees the row order of some FROMs, and the tables that they feed.
type OrderUse struct {
	Reason string
	Fed    []*bind.Table
}

func (u *OrderUse) note(c *props.Facts, from *bind.From) {
	u.Reason = cmp.Or(u.Reason, c.ShowsOrder(from))
	for _, r := range c.Feeds(from) {
		if r.Table != nil {
			u.Fed = append(u.Fed, r.Table)
		}
	}
}

func (u *Plans) note(c *props.Facts, text string) {
	if c.DefinesView() {
		return
	}
	for _, from := range c.Froms {
		if u.All.note(c, from); len(from.AST.Operands) > 1 {
			u.Joins.note(c, from)
		}
	}
	stores := func(r *bind.Result) bool { return r.Kind != bind.Returned }
	unites := func(q *bind.Query) bool { return slices.Contains(q.AST.Ops, ast.UnionAll) }
	u.StoresUnion = u.StoresUnion || slices.ContainsFunc(c.Results, stores) && slices.ContainsFunc(c.Queries, unites)
	if u.Computed == "" {
		u.Computed = computedValue(c, text)
	}
	if u.FragileRead == "" {
		u.FragileRead = fragileRead(c)
	}
}

// noteUnread takes in something that may hold anything.
func (u *Plans) noteUnread(what string) {
	for _, reason := range []*string{&u.All.Reason, &u.Joins.Reason, &u.Computed, &u.FragileRead} {
		*reason = cmp.Or(*reason, what)
	}
}

// computedValue names an expression that does more than compare columns or aggregate them, or is "".
func computedValue(c *props.Facts, text string) string {
	computes := func(e *ast.Expr) bool {
		switch e.Kind {
		case ast.Column, ast.Star, ast.Paren, ast.And, ast.Or, ast.Not, ast.Compare, ast.Between, ast.In, ast.Is, ast.Exists, ast.Subquery:
			return false
		case ast.Call:
			if slices.Contains([]string{"count", "sum", "min", "max", "avg"}, e.Text) {
				return false
			}
		}
		return !ast.ReadsNoRow(e)
	}
	for _, q := range c.Queries {
		switch e := q.Find(computes); {
		case q.Fragment != nil:
			return "whatever " + q.Fragment.Text + " holds"
		case e != nil && q.View != nil:
			return "an expression of " + q.View.DisplayName()
		case e != nil:
			return edit.Brief(text[e.Start:e.End])
		}
	}
	return ""
}

// fragileRead names a read of a kind that loses rows under an index filter on Hive 2.3, or is "".
func fragileRead(c *props.Facts) string {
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
			case !s.IsScan() || !s.Table.MayBeColumnar():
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
