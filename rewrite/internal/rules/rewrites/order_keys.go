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

// sortColumns resolves each key of ORDER BY to an output column.
func sortColumns(c *rules.Context, q *bind.Query) ([]sorting.Key, bool) {
	var columns []sorting.Key
	for _, key := range q.AST.OrderBy.Keys {
		out, ok := c.OutputFor(q, key.Expr, c.Session.SortsByOrdinal())
		if !ok {
			return nil, false
		}
		column, ok := sorting.NameOutput(c, q, out)
		if !ok {
			return nil, false
		}
		if e := key.Expr; e.Kind == ast.Column && e.Parts[len(e.Parts)-1].Text == out.Name {
			if column.Spelled = edit.Copy(e.Span); len(e.Parts) > 1 {
				column.Spelled = sorting.Spell(c, out.Name, e.Parts[len(e.Parts)-1].Span)
			}
		}
		// Hive 4.1 gives a repeated key its last direction.
		repeats := slices.ContainsFunc(columns, func(earlier sorting.Key) bool {
			return earlier.Name == out.Name || out.Column.Source != nil && earlier.Column == out.Column
		})
		if repeats {
			return nil, false
		}
		columns = append(columns, column)
	}
	// Under SORT BY, Hive 2.3 writes a literal key's value into the keys after it.
	constants := c.Constants()
	return columns, !slices.ContainsFunc(columns[:len(columns)-1], func(key sorting.Key) bool { return constants.Folds(q, key.Output) })
}

// distribution returns the columns to distribute by, or none if there is no good choice.
func distribution(c *rules.Context, r *bind.Result, q *bind.Query, first sorting.Key) []sorting.Key {
	partitions, ok := sorting.DynamicPartitions(c, r, q)
	if !ok {
		return nil
	}
	constants := comingConstants(c)
	var columns []sorting.Key
	onePartition := true
	for _, out := range partitions {
		constancy := constants.Of(q, out)
		if onePartition = onePartition && constancy == planner.Pinned; constancy != planner.Varies {
			continue
		}
		column, ok := sorting.NameOutput(c, q, out)
		if !ok {
			return nil
		}
		columns = append(columns, column)
	}
	if onePartition && constants.Of(q, first.Output) == planner.Varies {
		return []sorting.Key{first}
	}
	return columns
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
