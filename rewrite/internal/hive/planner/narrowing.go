package planner

import (
	"slices"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// isColumn reports whether e is a column in a condition that a fix will write: a filter has it in Ref, and parsed text in Parts.
func isColumn(e *ast.Expr, column bind.Column) bool {
	return e.Kind == ast.Column && (e.Ref == column.ID || e.Ref == 0 && len(e.Parts) == 1 && e.Parts[0].Text == column.Name)
}

// narrow records in a column's class what a condition that a fix will write says of it.
func (v *valueClass) narrow(column bind.Column, condition *ast.Expr) {
	is := func(e *ast.Expr) bool { return isColumn(e, column) }
	for _, e := range ast.Conjuncts(condition) {
		e = e.Bare()
		isCopy := !e.Empty() && slices.ContainsFunc(v.bounds, func(old *ast.Expr) bool { return old.Span == e.Span })
		if ast.Find(e, is) == nil || isCopy {
			continue
		}
		v.named = true
		switch {
		case e.Kind == ast.Or && !inEveryArm(e, column):
		case e.Kind == ast.Compare && e.Text == "=" && (is(e.Args[0].Bare()) || is(e.Args[1].Bare())):
			v.pin(Pinned)
		case e.Kind == ast.Compare && e.Text != "=" && e.Text != "<=>", e.Kind == ast.Or, e.Kind == ast.Between, e.Kind == ast.In, e.Kind == ast.Like:
			v.bounds = append(v.bounds, e)
		default:
			v.pin(MayBeConstant)
		}
	}
}

// Assume adds a condition that a fix will put on a scan. It must come before any question.
func (c *Constants) Assume(s *bind.Source, condition *ast.Expr) {
	for _, column := range s.Table.Partitions {
		c.column(s.Column(column.Name)).narrow(s.Column(column.Name), condition)
	}
}

// DistributionKeys has the values that a statement's DISTRIBUTE BY and CLUSTER BY keys are made of.
type DistributionKeys struct {
	constants *Constants
	feeds     map[*valueClass]bool
}

// DistributionKeys follows each key down to its columns.
func (p *Plan) DistributionKeys() DistributionKeys {
	var keys []computedValue
	for _, q := range p.Queries {
		for _, ordering := range []*ast.Ordering{q.AST.DistributeBy, q.AST.ClusterBy} {
			for i := 0; ordering != nil && i < len(ordering.Keys); i++ {
				keys = append(keys, computedValue{q, ordering.Keys[i].Expr})
			}
		}
	}
	if keys == nil {
		return DistributionKeys{}
	}
	c := p.Constants()
	var found []*valueClass
	addColumns := func(value computedValue) {
		ast.Walk(value.expr, func(e *ast.Expr) bool {
			if e.Kind == ast.Column {
				found = append(found, c.expr(value.query, value.query.From.Scope(), e))
			}
			return true
		})
	}
	for _, key := range keys {
		if out, ok := c.OutputFor(key.query, key.expr, true); ok {
			found = append(found, c.output(key.query, out))
		}
		addColumns(key)
	}
	// Following one value can merge classes that were already seen, so this goes on until none is new.
	followed := map[*ast.Expr]bool{}
	for count := -1; count < len(followed); {
		count = len(followed)
		visited := map[*valueClass]bool{}
		for i := 0; i < len(found); i++ {
			v := found[i].root()
			if visited[v] {
				continue
			}
			visited[v] = true
			for _, value := range v.computed {
				if !followed[value.expr] {
					followed[value.expr] = true
					addColumns(value)
				}
			}
		}
	}
	d := DistributionKeys{c, map[*valueClass]bool{}}
	for _, v := range found {
		d.feeds[v.root()] = true
	}
	return d
}

// FoldedBy reports whether some conditions on a scan may leave a key with one value.
func (d DistributionKeys) FoldedBy(s *bind.Source, conditions []*ast.Expr) bool {
	return d.constants != nil && slices.ContainsFunc(s.Table.Partitions, func(column catalog.Column) bool {
		v := d.constants.values[valueID{column: s.Column(column.Name).ID}]
		if v == nil || !d.feeds[v.root()] {
			return false
		}
		bounds := v.root().bounds
		narrowed := valueClass{bounds: slices.Clip(bounds)}
		for _, condition := range conditions {
			narrowed.narrow(s.Column(column.Name), condition)
		}
		return narrowed.pinned != Varies || len(narrowed.bounds) > len(bounds) && !leaveSeveral(narrowed.bounds)
	})
}
