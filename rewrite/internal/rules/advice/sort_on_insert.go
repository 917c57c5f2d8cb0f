package advice

import (
	"fmt"
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/project"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/rules/sorting"
)

var sortOnInsert = &rules.Rule{
	Name:    "sort-on-insert",
	Group:   rules.Advice,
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

SORT BY adds a reduce stage and, before Hive 4.1, switches the optimizer off. So the fix meets the
faults that order-by does, and needs the same DDL. A write that already has an order or a LIMIT, one to a
bucketed table, and one known to be small stay as they are.`,
	Example: rules.Example{
		Before: `CREATE TABLE raw_sales (shop INT, amount INT);
CREATE TABLE sales (shop INT, amount INT) STORED AS ORC;
INSERT OVERWRITE TABLE sales SELECT shop, amount FROM raw_sales;
SELECT sum(amount) FROM sales WHERE shop = 7;`,
		After: `CREATE TABLE raw_sales (shop INT, amount INT);
CREATE TABLE sales (shop INT, amount INT) STORED AS ORC;
SET hive.optimize.index.filter=true;
INSERT OVERWRITE TABLE sales SELECT shop, amount FROM raw_sales SORT BY shop;
SELECT sum(amount) FROM sales WHERE shop = 7;`,
	},
	Covers:   covers.Listed("sort-on-insert"),
	RestsOn:  sorting.RestsOn,
	Optional: true,
	Check:    checkSortOnInsert,
}

func checkSortOnInsert(c *rules.Context) {
	for _, r := range c.Results {
		if r.Kind == bind.ToTable && bind.IsColumnar(writtenFormat(c, r)) && !c.WritesBuckets(r) {
			sortWrite(c, r)
		}
	}
	if c.DefinesView() {
		return
	}
	for _, filter := range c.ColumnFilters() {
		if !bind.IsColumnar(filter.Table.Format) {
			continue
		}
		// A script that writes the table gets the setting with its sort, or has no use for it.
		if c.Project.Writes(filter.Table) && !c.Usage().Writes(filter.Table) && mostFiltered(c, filter.Table) == filter.Column {
			suggestIndexFilter(c, filter.Span, filter.Table, filter.Column)
		}
	}
}

func writtenFormat(c *rules.Context, r *bind.Result) string {
	if create, ok := c.AST.(*ast.CreateTable); ok {
		return catalog.FormatOf(create.Storage.Format)
	}
	return r.Table.Format
}

// mostFiltered returns the column of a table that most statements filter on, or "".
func mostFiltered(c *rules.Context, t *bind.Table) string {
	if counts := c.Project.Filters(t); len(counts) > 0 {
		return counts[0].Column
	}
	return ""
}

// describeFilters spells the counts of a table's commonest filters.
func describeFilters(counts []project.FilterCount) string {
	const most = 4
	var parts []string
	for _, count := range counts[:min(len(counts), most)] {
		parts = append(parts, fmt.Sprintf("%s %d", count.Column, count.Statements))
	}
	return "statements that filter on each column: " + strings.Join(parts, ", ")
}

func suggestIndexFilter(c *rules.Context, at ast.Span, t *bind.Table, column string) {
	c.Suggest(rules.Finding{Span: at, Table: t.Name, Message: "a filter on " + column + " can skip the sorted rows of " + t.DisplayName() + " only through its index"},
		"", rules.Set{Key: "hive.optimize.index.filter", Value: "true"})
}

func sortWrite(c *rules.Context, r *bind.Result) {
	column := mostFiltered(c, r.Table)
	out, ok := outputInto(r, column)
	if !ok {
		return
	}
	q, tree := r.Query, r.Query.AST
	if tree.SortBy != nil {
		if first, ok := c.OutputFor(q, tree.SortBy.Keys[0].Expr, false); ok && first.Name == out.Name {
			suggestIndexFilter(c, tree.SortBy.Span, r.Table, column)
		}
		return
	}
	if !worthSorting(c, q) || c.Constants().Of(q, out) != planner.Varies {
		return
	}
	counts := " (" + describeFilters(c.Project.Filters(r.Table)) + ")"
	finding := rules.Finding{
		Span: c.NameOf(r), Table: r.Table.Name,
		Message: "sorted by " + column + ", " + r.Table.DisplayName() + " would let its readers skip rows" + counts,
		Done:    r.Table.DisplayName() + " is now written sorted by " + column + ", so that its readers can skip rows" + counts,
	}
	var clauses []edit.Piece
	if clauses, finding.Obstacle = sortClauses(c, r, out); finding.Obstacle == "" {
		finding.Fix = &rules.Fix{Edits: []edit.Edit{edit.Insert(tree.End, clauses...)}, Risk: sorting.Risk(c, r)}
	}
	c.Report(finding)
}

// outputInto returns the column of the query that fills one of the table's.
func outputInto(r *bind.Result, column string) (bind.Output, bool) {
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

func worthSorting(c *rules.Context, q *bind.Query) bool {
	tree := q.AST
	return tree.OrderBy == nil && tree.ClusterBy == nil && tree.Limit == nil && !c.QuerySize(q).Within(hive.SmallTableBytes)
}

// sortClauses returns SORT BY, after the DISTRIBUTE BY that keeps a dynamic partition in one reducer, or says why it cannot.
func sortClauses(c *rules.Context, r *bind.Result, out bind.Output) (pieces []edit.Piece, obstacle string) {
	src, q := c.Source, r.Query
	key, named := sorting.NameOutput(c, q, out)
	switch {
	case !named:
		return nil, "the column has no name of its own in the query"
	case q.Select != nil && q.Select.From != nil && q.Select.From.Start < q.Select.Items[0].Start, len(q.Terms) == 1:
		return nil, "SORT BY could bind to something else after FROM … SELECT, or after parentheses"
	}
	separator := " "
	if strings.Contains(src.Slice(q.AST.Span), "\n") || src.Separator(q.AST.Start) != " " {
		separator = src.NewLine(q.AST.Start)
	}
	if q.AST.DistributeBy == nil {
		partitions, _, obstacle := sorting.PartitionKeys(c, r, q)
		if obstacle != "" {
			return nil, obstacle
		}
		lead := separator + src.Keyword("DISTRIBUTE BY ", 0)
		for _, column := range partitions {
			pieces, lead = append(pieces, edit.Text(lead), column.Spelled), ", "
		}
	}
	return append(pieces, edit.Text(separator+src.Keyword("SORT BY ", 0)), key.Spelled), ""
}
