package rules

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
)

// A namedOutput is an output column with the text that names it in SORT BY.
type namedOutput struct {
	bind.Output
	name edit.Piece
}

// nameOutput returns the name of a column, if no other column has it.
func (c *Context) nameOutput(q *bind.Query, out bind.Output) (namedOutput, bool) {
	if _, unique := q.Output(out.Name); !unique || out.Name == "" || bind.IsVirtualColumn(out.Name) {
		return namedOutput{}, false
	}
	// After grouping, Hive 2.3 also knows each selected column by its old name.
	known, _ := q.Outputs()
	namesake := func(other bind.Output) bool { return other.Column.Name == out.Name && other.Column != out.Column }
	if (q.Aggregates() || q.Select != nil && q.Select.Distinct) && slices.ContainsFunc(known, namesake) {
		return namedOutput{}, false
	}
	return namedOutput{out, c.spell(out.Name, out.Written)}, true
}

// spell repeats a name as it is written, unless it is a keyword that only a dot or AS made a name.
func (c *Context) spell(name string, written ast.Span) edit.Piece {
	const letters = "abcdefghijklmnopqrstuvwxyz_"
	spelled := hive.Identifier(name)
	if written.Empty() || spelled != name && strings.Trim(strings.ToLower(c.Source.Slice(written)), letters) == "" {
		return edit.Text(spelled)
	}
	return edit.Copy(written)
}

// sortColumns resolves each key of ORDER BY to an output column.
func (c *Context) sortColumns(q *bind.Query) ([]namedOutput, bool) {
	var columns []namedOutput
	for _, key := range q.AST.OrderBy.Keys {
		out, ok := c.OutputFor(q, key.Expr, c.Session.SortsByOrdinal())
		if !ok {
			return nil, false
		}
		column, ok := c.nameOutput(q, out)
		if !ok {
			return nil, false
		}
		if e := key.Expr; e.Kind == ast.Column && e.Parts[len(e.Parts)-1].Text == out.Name {
			if column.name = edit.Copy(e.Span); len(e.Parts) > 1 {
				column.name = c.spell(out.Name, e.Parts[len(e.Parts)-1].Span)
			}
		}
		// Hive 4.1 gives a repeated key its last direction.
		repeats := slices.ContainsFunc(columns, func(earlier namedOutput) bool {
			return earlier.Name == out.Name || out.Column.Source != nil && earlier.Column == out.Column
		})
		if repeats {
			return nil, false
		}
		columns = append(columns, column)
	}
	// Under SORT BY, Hive 2.3 writes a literal key's value into the keys after it.
	constants := c.Constants()
	return columns, !slices.ContainsFunc(columns[:len(columns)-1], func(key namedOutput) bool { return constants.Folds(q, key.Output) })
}

// distribution returns the columns to distribute by, or none if there is no good choice.
func (c *Context) distribution(r *bind.Result, q *bind.Query, first namedOutput) []namedOutput {
	partitions, ok := c.dynamicPartitions(r, q)
	if !ok {
		return nil
	}
	constants := c.comingConstants()
	var columns []namedOutput
	onePartition := true
	for _, out := range partitions {
		constancy := constants.Of(q, out)
		if onePartition = onePartition && constancy == planner.Pinned; constancy != planner.Varies {
			continue
		}
		column, ok := c.nameOutput(q, out)
		if !ok {
			return nil
		}
		columns = append(columns, column)
	}
	if onePartition && constants.Of(q, first.Output) == planner.Varies {
		return []namedOutput{first}
	}
	return columns
}

// dynamicPartitions returns the outputs that fill the target's dynamic partition
// columns, and whether they could all be found.
func (c *Context) dynamicPartitions(r *bind.Result, q *bind.Query) ([]bind.Output, bool) {
	var names []string
	var outputs []bind.Output
	if create, ok := c.AST.(*ast.CreateTable); ok {
		for _, column := range create.PartitionColumns {
			out, ok := q.Output(column.Name.Text)
			if !ok {
				return nil, false
			}
			outputs = append(outputs, out)
		}
		return outputs, true
	}
	if r.Kind != bind.ToTable {
		return nil, true
	}
	for _, value := range r.Target.Partition {
		if value.Column.Variable {
			return nil, false
		}
		if value.Value == nil {
			names = append(names, value.Column.Text)
		}
	}
	if len(r.Target.Partition) == 0 {
		// Since Hive 3 the PARTITION clause may be left out.
		for _, column := range r.Table.Partitions {
			names = append(names, column.Name)
		}
	}
	for i, name := range names {
		out, ok := q.OutputFromEnd(len(names) - 1 - i)
		if len(r.Target.Columns) > 0 {
			out, ok = q.OutputAt(slices.IndexFunc(r.Target.Columns, func(n ast.Name) bool { return n.Text == name }))
		}
		if !ok {
			return nil, false
		}
		outputs = append(outputs, out)
	}
	return outputs, true
}

// relaxOrder returns the edits, and the distribution's names for a message.
func (c *Context) relaxOrder(order *ast.Ordering, keys, distribution []namedOutput) ([]edit.Edit, string) {
	var names []edit.Piece
	for i, column := range distribution {
		if i > 0 {
			names = append(names, edit.Text(", "))
		}
		names = append(names, column.name)
	}
	src := c.Source
	edits := []edit.Edit{edit.Replace(src.TokenAfter(order.Start), slices.Concat(
		[]edit.Piece{edit.Text(src.Keyword("DISTRIBUTE BY ", order.Start))},
		names,
		[]edit.Piece{edit.Text(src.Separator(order.Start) + src.Keyword("SORT", order.Start))},
	)...)}
	for i, key := range order.Keys {
		if keys[i].name.Copy != key.Expr.Span {
			edits = append(edits, edit.Replace(key.Expr.Span, keys[i].name))
		}
	}
	return edits, src.Describe(names)
}
