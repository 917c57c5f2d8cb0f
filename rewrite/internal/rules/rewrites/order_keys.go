package rewrites

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/rules/sorting"
)

// sortColumns resolves each key of ORDER BY to an output column, or says why it cannot.
func sortColumns(c *rules.Context, q *bind.Query) (columns []sorting.Key, obstacle string) {
	for _, key := range q.AST.OrderBy.Keys {
		out, ok := c.OutputFor(q, key.Expr, c.Session.SortsByOrdinal())
		if !ok {
			return nil, "the key " + c.Source.Brief(key.Expr.Span) + " is not known to be an output column"
		}
		column, ok := sorting.NameOutput(c, q, out)
		if !ok {
			return nil, "the key " + c.Source.Brief(key.Expr.Span) + " has no name of its own"
		}
		if e := key.Expr; e.Kind == ast.Column && e.Parts[len(e.Parts)-1].Text == out.Name {
			if column.Spelled = edit.Copy(e.Span); len(e.Parts) > 1 {
				column.Spelled = sorting.Spell(c, out.Name, e.Parts[len(e.Parts)-1].Span)
			}
		}
		columns = append(columns, column)
	}
	return columns, ""
}

// distribution returns the columns to distribute by, or says why there is no good choice.
func distribution(c *rules.Context, r *bind.Result, q *bind.Query, first sorting.Key) (columns []sorting.Key, obstacle string) {
	columns, onePartition, obstacle := sorting.PartitionKeys(c, r, q)
	switch {
	case obstacle != "" || len(columns) > 0:
		return columns, obstacle
	case !onePartition:
		return nil, "a dynamic partition column may have one value, so all rows could still meet in one reducer"
	case c.Constants().Of(q, first.Output) != planner.Varies:
		return nil, first.Name + " may have one value, so all rows could still meet in one reducer"
	}
	return []sorting.Key{first}, ""
}

// relaxOrder returns the edits, and the distribution's names for a message.
func relaxOrder(c *rules.Context, order *ast.Ordering, keys, distribution []sorting.Key) ([]edit.Edit, string) {
	var names []edit.Piece
	for i, column := range distribution {
		if i > 0 {
			names = append(names, edit.Text(", "))
		}
		names = append(names, column.Spelled)
	}
	src := c.Source
	edits := []edit.Edit{edit.Replace(src.TokenAfter(order.Start), slices.Concat(
		[]edit.Piece{edit.Text(src.Keyword("DISTRIBUTE BY ", order.Start))},
		names,
		[]edit.Piece{edit.Text(src.Separator(order.Start) + src.Keyword("SORT", order.Start))},
	)...)}
	for i, key := range order.Keys {
		if keys[i].Spelled.Copy != key.Expr.Span {
			edits = append(edits, edit.Replace(key.Expr.Span, keys[i].Spelled))
		}
	}
	return edits, src.Describe(names)
}
