package faults

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
)

// mixedConditions returns an operand for each condition that, pushed down to it, names two of its own and its lateral views' sources.
func mixedConditions(p *planner.Plan) (operands []*bind.Source) {
	if !slices.ContainsFunc(p.Froms, func(from *bind.From) bool { return len(from.Sources) > len(from.AST.Operands) }) {
		return nil
	}
	t := tracer{p, map[bind.ColumnID][]*bind.Source{}}
	add := func(q *bind.Query, sc bind.Scope, condition *ast.Expr) {
		reached := map[*ast.Operand]*bind.Source{}
		for _, s := range t.expr(q, sc, condition) {
			if first := reached[s.Operand]; first == nil {
				reached[s.Operand] = s
			} else if first != s {
				operands = append(operands, s.From.Sources[s.Index])
				return
			}
		}
	}
	for _, q := range p.Queries {
		if q.From == nil {
			continue
		}
		for _, clause := range p.ClausesOf(q.From, q) {
			for _, conjunct := range clause.Conjuncts {
				// All that a key pushes down is IS NOT NULL, which the join tests again.
				if !slices.ContainsFunc(clause.Links, func(l props.Link) bool {
					return l.Conjunct == conjunct && l.Op == "=" && l.Left.Source.Operand != l.Right.Source.Operand
				}) {
					add(q, clause.Scope, conjunct)
				}
			}
		}
		if having := q.Select.Having; having != nil {
			for _, conjunct := range ast.Conjuncts(having.Expr) {
				add(q, q.From.Scope(), conjunct)
			}
		}
	}
	return operands
}

// A tracer finds the lateral views, and the operands that have some, from which a value is computed row by row.
type tracer struct {
	*planner.Plan
	known map[bind.ColumnID][]*bind.Source
}

func (t tracer) expr(q *bind.Query, sc bind.Scope, e *ast.Expr) (sources []*bind.Source) {
	// No condition on an aggregate or a window is pushed below it.
	if ast.Find(e, func(x *ast.Expr) bool { return x.Kind == ast.Call && (x.Over != nil || t.SkipsNull(x)) }) != nil {
		return nil
	}
	ast.Walk(e, func(x *ast.Expr) bool {
		if x.Kind == ast.Column {
			column, _ := sc.Root(x)
			if out, aliased := q.Output(x.Parts[0].Text); column.Source == nil && aliased && len(x.Parts) == 1 && out.Expr != nil && !out.Expr.Contains(x.Span) {
				sources = append(sources, t.output(q, out)...)
			}
			sources = append(sources, t.column(column)...)
		}
		return true
	})
	return distinctSources(sources)
}

func (t tracer) column(column bind.Column) (sources []*bind.Source) {
	if column.Source == nil {
		return nil
	}
	if len(column.Source.Operand.LateralViews) > 0 {
		sources = append(sources, column.Source)
	}
	if out, known := column.Output(); known {
		sources = append(sources, t.output(column.Source.Query, out)...)
	}
	return sources
}

func (t tracer) output(q *bind.Query, out bind.Output) []*bind.Source {
	sources, done := t.known[out.ID]
	if done {
		return sources
	}
	t.known[out.ID] = nil
	if sources = t.column(out.Column); out.Column.Source == nil && out.Expr != nil && q.From != nil {
		sources = t.expr(q, q.From.Scope(), out.Expr)
	}
	for _, term := range q.Terms {
		if inner, known := q.TermOutput(term, out); known {
			sources = append(sources, t.output(term, inner)...)
		}
	}
	t.known[out.ID] = distinctSources(sources)
	return t.known[out.ID]
}

func distinctSources(sources []*bind.Source) []*bind.Source {
	slices.SortFunc(sources, func(a, b *bind.Source) int {
		return slices.Compare([]int{a.From.Index, a.Position}, []int{b.From.Index, b.Position})
	})
	return slices.Compact(sources)
}
