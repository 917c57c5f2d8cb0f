package rewrites

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/rules/sorting"
)

var orderBy = &rules.Rule{
	Name:    "order-by",
	Group:   rules.Rewrites,
	Summary: "Turn ORDER BY into DISTRIBUTE BY and SORT BY.",
	Doc: `ORDER BY sends every row through one reducer. ORDER BY a, b becomes
DISTRIBUTE BY a SORT BY a, b, which keeps the rows of each a together and sorted on any
number of reducers. A dynamic-partition write is distributed by its partition columns.

Before Hive 4.1 the rewrite also switches the cost-based optimizer off, which can itself
change rows. So it is safe only for the outermost order of a table write (INSERT … TABLE or
CREATE TABLE AS) whose query, with CTEs and known views expanded, reads at most two tables
and has no subquery predicate, duplicate column name, non-deterministic or user-defined
function, or CASE known to mix types. A name that the catalog lacks is taken to be a table.

It is unsafe for other table writes, for one whose target a statement of the run reads in an
order-dependent way, in a script that asks for one reducer, and for a SELECT or a directory
export, whose reader loses the order between groups.

It is never made with LIMIT, in a window, in a nested query, on a result known to be small,
on a write to a bucketed table, in a statement that needs the optimizer to run, or when a
key is not an output column with a name of its own. Nor is it made when the key to
distribute by may be a constant: all rows would still meet in one reducer, and Hive 4.1
fails to plan it. Nor when a key that may be a literal comes before another, whose values
Hive 2.3 would overwrite, or when a key is repeated. A SELECT that sorts an aggregate is not reported.`,
	Example: rules.Example{
		Before: `INSERT OVERWRITE TABLE sorted_action
SELECT id, create_at FROM users_action
ORDER BY id, create_at DESC;`,
		After: `INSERT OVERWRITE TABLE sorted_action
SELECT id, create_at FROM users_action
DISTRIBUTE BY id
SORT BY id, create_at DESC;`,
	},
	Check: checkOrderBy,
}

func checkOrderBy(c *rules.Context) {
	for _, r := range c.Results {
		q := r.Query
		// Parentheses around the whole query change nothing.
		for len(q.Terms) == 1 && q.AST.Orderings() == [4]*ast.Ordering{} && q.AST.Limit == nil {
			q = q.Terms[0]
		}
		if !worthRelaxing(c, r, q) {
			continue
		}
		keys, ok := sortColumns(c, q)
		if !ok {
			continue
		}
		distribution := distribution(c, r, q, keys[0])
		if len(distribution) == 0 {
			continue
		}
		edits, names := relaxOrder(c, q.AST.OrderBy, keys, distribution)
		finding := rules.Finding{
			Span:    q.AST.OrderBy.Span,
			Message: "ORDER BY sends every row through one reducer; DISTRIBUTE BY " + names + " with SORT BY would use many",
			Done:    "ORDER BY sent every row through one reducer; the rows are now distributed by " + names + " and sorted in each reducer",
			Fix:     &rules.Fix{Edits: edits, Risk: sorting.Risk(c, r)},
		}
		if r.Table != nil {
			finding.Tables = []string{r.Table.Name}
		}
		if unknown := undefinedTable(c); unknown != nil && finding.Fix.Risk == "" {
			finding.Done += " (" + unknown.DisplayName() + " is not in the catalog, and is taken to be a table, not a view)"
		}
		c.Report(finding)
	}
}

func worthRelaxing(c *rules.Context, r *bind.Result, q *bind.Query) bool {
	tree := q.AST
	switch {
	case tree.OrderBy == nil || tree.Orderings() != [4]*ast.Ordering{tree.OrderBy} || tree.Limit != nil:
	case r.Kind == bind.ToView || r.Kind == bind.ToChange:
	case r.Kind == bind.Returned && props.GivesGroups(q):
	case r.Kind == bind.ToTable && c.WritesBuckets(r):
	case c.QuerySize(q).Within(hive.SmallTableBytes):
	case slices.ContainsFunc(c.Froms, c.SelectsAColumnTwice):
	// A variable may hold the very subqueries that need the optimizer.
	case slices.ContainsFunc(c.Queries, func(q *bind.Query) bool { return q.Fragment != nil }):
	default:
		return c.NeedsOptimizer() == ""
	}
	return false
}

func undefinedTable(c *rules.Context) *bind.Table {
	for _, from := range c.Froms {
		for _, s := range from.Sources {
			if s.Table != nil && !s.Table.Defined {
				return s.Table
			}
		}
	}
	return nil
}
