// Package sorting holds what order-by and sort-on-insert share.
package sorting

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/rules"
)

// A Key is an output column with the text that names it in SORT BY.
type Key struct {
	bind.Output
	Spelled edit.Piece
}

// NameOutput returns the name of a column, if no other column has it.
func NameOutput(c *rules.Context, q *bind.Query, out bind.Output) (Key, bool) {
	if _, unique := q.Output(out.Name); !unique || out.Name == "" || bind.IsVirtualColumn(out.Name) {
		return Key{}, false
	}
	return Key{out, Spell(c, out.Name, out.Written)}, true
}

// Spell repeats a name as it is written, unless it is a keyword that only a dot or AS made a name.
func Spell(c *rules.Context, name string, written ast.Span) edit.Piece {
	const letters = "abcdefghijklmnopqrstuvwxyz_"
	spelled := hive.Identifier(name)
	if written.Empty() || spelled != name && strings.Trim(strings.ToLower(c.Source.Slice(written)), letters) == "" {
		return edit.Text(spelled)
	}
	return edit.Copy(written)
}

// PartitionKeys returns the columns that keep each dynamic partition of a write in one reducer,
// or says why they cannot be named. one is set if the write surely fills a single partition.
func PartitionKeys(c *rules.Context, r *bind.Result, q *bind.Query) (keys []Key, one bool, obstacle string) {
	partitions, ok := dynamicPartitions(c, r, q)
	if !ok {
		return nil, false, "the columns that fill its dynamic partitions are not known"
	}
	one = true
	for _, out := range partitions {
		constancy := c.Constants().Of(q, out)
		if one = one && constancy == planner.Pinned; constancy != planner.Varies {
			continue
		}
		key, ok := NameOutput(c, q, out)
		if !ok {
			return nil, false, "a column that fills a dynamic partition has no name of its own"
		}
		keys = append(keys, key)
	}
	return keys, one, ""
}

// dynamicPartitions returns the outputs that fill the target's dynamic partition
// columns, and whether they could all be found.
func dynamicPartitions(c *rules.Context, r *bind.Result, q *bind.Query) ([]bind.Output, bool) {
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
