package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
)

var sortOnInsert = &Rule{
	Name:    "sort-on-insert",
	Group:   groupAdvice,
	Summary: "Sort a write to ORC or Parquet by the column that its readers filter on.",
	Doc: `ORC and Parquet keep each column's least and greatest value for every group of rows. If the
rows are sorted by a column, a filter on it skips most groups. The rule counts the statements of
the run that compare each column of a table with constants, and gives a write to that table SORT
BY on the commonest. A dynamic-partition write is also distributed by its partition columns.
The finding shows the counts. Run it over all the scripts that use the table.

Hive skips groups only under hive.optimize.index.filter=true, the default from 4.0. It is the
reader that needs the setting. The rule adds it to the scripts that write the table sorted, and
to those that filter on the column. That is unsafe in a script that filters a table which is or may
be Parquet, or that reads an ORC table twice in one statement: Hive 2.3 then loses rows.

SORT BY adds a reduce stage and, before Hive 4.1, switches the optimizer off. So the fix is safe
only where that of order-by is. A write that already has an order or a LIMIT, one to a bucketed
table, and one known to be small stay as they are.`,
	Example: Example{
		Before: `CREATE TABLE sales (shop INT, amount INT) STORED AS ORC;
INSERT OVERWRITE TABLE sales SELECT shop, amount FROM raw_sales;
SELECT sum(amount) FROM sales WHERE shop = 7;`,
		After: `CREATE TABLE sales (shop INT, amount INT) STORED AS ORC;
SET hive.optimize.index.filter=true;
INSERT OVERWRITE TABLE sales SELECT shop, amount FROM raw_sales SORT BY shop;
SELECT sum(amount) FROM sales WHERE shop = 7;`,
	},
	Check: checkSortOnInsert,
}

func checkSortOnInsert(c *Context) {
	for _, r := range c.Results {
		if r.Kind == bind.ToTable && isColumnar(c.writtenFormat(r)) && !c.writesBuckets(r) {
			c.sortWrite(r)
		}
	}
	if c.definesView() {
		return
	}
	for _, filter := range c.columnFilters() {
		if !isColumnar(filter.table.Format) {
			continue
		}
		if _, run := c.Script.Survey(); run.written[filter.table.Name] && run.mostFiltered(filter.table.Name)[0] == filter.column {
			c.suggestIndexFilter(filter.span, filter.table, filter.column)
		}
	}
}

func (c *Context) writtenFormat(r *bind.Result) string {
	if create, ok := c.AST.(*ast.CreateTable); ok {
		return catalog.FormatOf(create.Storage.Format)
	}
	return r.Table.Format
}

// mostFiltered returns a table's filtered columns, the commonest first, and then "".
func (u *Usage) mostFiltered(table string) []string {
	counts := u.filters[table]
	return append(slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }), "")
}

// describeFilters spells the counts of a table's commonest filters.
func (u *Usage) describeFilters(table string) string {
	const most = 4
	columns := u.mostFiltered(table)
	var parts []string
	for _, column := range columns[:min(len(columns)-1, most)] {
		parts = append(parts, fmt.Sprintf("%s %d", column, u.filters[table][column]))
	}
	return "statements that filter on each column: " + strings.Join(parts, ", ")
}

func (c *Context) suggestIndexFilter(at ast.Span, t *bind.Table, column string) {
	c.suggest(Finding{Span: at, Table: t.Name, Message: "a filter on " + column + " can skip the sorted rows of " + t.DisplayName() + " only through its index"},
		c.indexFilterRisk(), Set{"hive.optimize.index.filter", "true"})
}

func (c *Context) sortWrite(r *bind.Result) {
	_, run := c.Script.Survey()
	column := run.mostFiltered(r.Table.Name)[0]
	out, ok := c.outputInto(r, column)
	if !ok {
		return
	}
	q, tree := r.Query, r.Query.AST
	if tree.SortBy != nil {
		if first, ok := c.OutputFor(q, tree.SortBy.Keys[0].Expr, false); ok && first.Name == out.Name {
			c.suggestIndexFilter(tree.SortBy.Span, r.Table, column)
		}
		return
	}
	key, ok := c.nameOutput(q, out)
	if !ok || !c.maySort(q) || c.Constants().Of(q, out) != planner.Varies {
		return
	}
	clauses, ok := c.sortClauses(r, key)
	if !ok {
		return
	}
	counts := " (" + run.describeFilters(r.Table.Name) + ")"
	c.report(Finding{
		Span: c.nameOf(r), Table: r.Table.Name,
		Message: "sorted by " + column + ", " + r.Table.DisplayName() + " would let its readers skip rows" + counts,
		Done:    r.Table.DisplayName() + " is now written sorted by " + column + ", so that its readers can skip rows" + counts,
		Fix:     &Fix{Edits: []edit.Edit{edit.Insert(tree.End, clauses...)}, Risk: c.orderRisk(r)},
	})
}

// outputInto returns the column of the query that fills one of the table's.
func (c *Context) outputInto(r *bind.Result, column string) (bind.Output, bool) {
	place := slices.IndexFunc(r.Table.Columns, func(known catalog.Column) bool { return known.Name == column })
	switch {
	case column == "":
		return bind.Output{}, false
	case r.Target == nil:
		return r.Query.Output(column)
	case len(r.Target.Columns) > 0:
		place = slices.IndexFunc(r.Target.Columns, func(name ast.Name) bool { return name.Text == column })
	case !r.Table.Complete:
		place = -1
	}
	if place < 0 {
		return bind.Output{}, false
	}
	return r.Query.OutputAt(place)
}

func (c *Context) maySort(q *bind.Query) bool {
	tree := q.AST
	switch {
	case tree.OrderBy != nil || tree.ClusterBy != nil || tree.Limit != nil || c.QuerySize(q).Within(hive.SmallTableBytes):
	// After FROM t SELECT …, and after a term in parentheses, the clause could bind to something else.
	case q.Select != nil && q.Select.From != nil && q.Select.From.Start < q.Select.Items[0].Start, len(q.Terms) == 1:
	case slices.ContainsFunc(c.Queries, func(q *bind.Query) bool { return q.Fragment != nil }):
	default:
		return c.NeedsOptimizer() == ""
	}
	return false
}

// sortClauses returns SORT BY, after the DISTRIBUTE BY that keeps a dynamic partition in one reducer.
func (c *Context) sortClauses(r *bind.Result, key namedOutput) (pieces []edit.Piece, ok bool) {
	src, q := c.Source, r.Query
	separator := " "
	if strings.Contains(src.Slice(q.AST.Span), "\n") || src.Separator(q.AST.Start) != " " {
		separator = src.NewLine(q.AST.Start)
	}
	partitions, ok := c.dynamicPartitions(r, q)
	if !ok {
		return nil, false
	}
	lead := separator + src.Keyword("DISTRIBUTE BY ", 0)
	constants := sync.OnceValue(c.comingConstants)
	for _, out := range partitions {
		if q.AST.DistributeBy != nil || constants().Of(q, out) != planner.Varies {
			continue
		}
		column, ok := c.nameOutput(q, out)
		if !ok {
			return nil, false
		}
		pieces, lead = append(pieces, edit.Text(lead), column.name), ", "
	}
	return append(pieces, edit.Text(separator+src.Keyword("SORT BY ", 0)), key.name), true
}
