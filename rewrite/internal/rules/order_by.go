package rules

import (
	"slices"
	"strconv"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
)

var orderBy = &Rule{
	Name:    "order-by",
	Group:   groupRewrites,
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
	Example: Example{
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

func checkOrderBy(c *Context) {
	for _, r := range c.Results {
		q := r.Query
		// Parentheses around the whole query change nothing.
		for len(q.Terms) == 1 && q.AST.Orderings() == [4]*ast.Ordering{} && q.AST.Limit == nil {
			q = q.Terms[0]
		}
		if !c.worthRelaxing(r, q) {
			continue
		}
		keys, ok := c.sortColumns(q)
		if !ok {
			continue
		}
		distribution := c.distribution(r, q, keys[0])
		if len(distribution) == 0 {
			continue
		}
		edits, names := c.relaxOrder(q.AST.OrderBy, keys, distribution)
		finding := Finding{
			Span:    q.AST.OrderBy.Span,
			Message: "ORDER BY sends every row through one reducer; DISTRIBUTE BY " + names + " with SORT BY would use many",
			Done:    "ORDER BY sent every row through one reducer; the rows are now distributed by " + names + " and sorted in each reducer",
			Fix:     &Fix{Edits: edits, Risk: c.orderRisk(r)},
		}
		if r.Table != nil {
			finding.Tables = []string{r.Table.Name}
		}
		if unknown := c.undefinedTable(); unknown != nil && finding.Fix.Risk == "" {
			finding.Done += " (" + unknown.DisplayName() + " is not in the catalog, and is taken to be a table, not a view)"
		}
		c.report(finding)
	}
}

func (c *Context) worthRelaxing(r *bind.Result, q *bind.Query) bool {
	tree := q.AST
	switch {
	case tree.OrderBy == nil || tree.Orderings() != [4]*ast.Ordering{tree.OrderBy} || tree.Limit != nil:
	case r.Kind == bind.ToView || r.Kind == bind.ToChange:
	case r.Kind == bind.Returned && sortsAggregate(q):
	case r.Kind == bind.ToTable && c.writesBuckets(r):
	case c.QuerySize(q).Within(hive.SmallTableBytes):
	case slices.ContainsFunc(c.Froms, c.SelectsAColumnTwice):
	// A variable may hold the very subqueries that need the optimizer.
	case slices.ContainsFunc(c.Queries, func(q *bind.Query) bool { return q.Fragment != nil }):
	default:
		return c.NeedsOptimizer() == ""
	}
	return false
}

func (c *Context) writesBuckets(r *bind.Result) bool {
	if create, ok := c.AST.(*ast.CreateTable); ok {
		return len(create.BucketColumns) > 0
	}
	return len(r.Table.Buckets) > 0
}

// sortsAggregate reports whether the query's rows are groups, which are usually few.
func sortsAggregate(q *bind.Query) bool {
	if len(q.Terms) > 0 {
		return !slices.ContainsFunc(q.Terms, func(term *bind.Query) bool { return !sortsAggregate(term) })
	}
	return q.Aggregates() || q.From != nil && len(q.From.Sources) == 1 && q.From.Sources[0].Query != nil && sortsAggregate(q.From.Sources[0].Query)
}

func (c *Context) orderRisk(r *bind.Result) string {
	switch {
	case r.Kind == bind.Returned:
		return "the reader of the result loses the order between groups"
	case r.Kind == bind.ToDirectory:
		return "the reader of the directory gets several files, with no order between them"
	case c.asksForOneReducer():
		return "the script asks for one reducer, so it may want one sorted file"
	}
	if reason := c.dependsOnOptimizer(); reason != "" {
		return "it can switch Hive's optimizer off, and so change the rows of a query with " + reason
	}
	if read := c.Session.OrderedRead(r.Table); read != "" {
		return read
	}
	return ""
}

func (c *Context) asksForOneReducer() bool {
	return slices.ContainsFunc([]string{"mapreduce.job.reduces", "mapred.reduce.tasks", "hive.exec.reducers.max"},
		func(key string) bool { return c.Session.IsSet(key, "1") })
}

// dependsOnOptimizer names what puts the statement outside the forms that are
// known to give the same rows with the optimizer on and off.
func (c *Context) dependsOnOptimizer() string {
	for _, r := range c.Results {
		if scans := c.ScanCount(r.Query); scans > 2 {
			return strconv.Itoa(scans) + " tables"
		}
	}
	for _, q := range c.Queries {
		if _, duplicate := q.DuplicateName(); duplicate {
			return "columns that may share a name"
		}
		if call := c.Volatile(q); call != nil {
			return call.Text + "()"
		}
		switch {
		case len(q.Subqueries) > 0:
			return "a subquery predicate"
		case q.Select != nil && q.Select.Transform != nil:
			return "TRANSFORM"
		case c.MixedCase(q) != nil:
			return "a CASE that mixes types"
		case c.UsesInputOrder(q) != "":
			return c.UsesInputOrder(q)
		case q.Select != nil && !q.Select.Hint.Empty():
			return "a hint"
		}
	}
	if len(c.UnpinnableSources()) > 0 {
		return "an outer join that passes on no column of its preserved side"
	}
	return ""
}

func (c *Context) undefinedTable() *bind.Table {
	for _, from := range c.Froms {
		for _, s := range from.Sources {
			if s.Table != nil && !s.Table.Defined {
				return s.Table
			}
		}
	}
	return nil
}
