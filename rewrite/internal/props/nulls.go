package props

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
)

// NotNull reports whether the query proves that an expression is not NULL in any row that passes a block's WHERE.
func (f *Facts) NotNull(q *bind.Query, e *ast.Expr) bool {
	if f.NeverNull(q, e) {
		return true
	}
	if q.From == nil {
		return false
	}
	column, _ := q.From.Scope().Column(e)
	return f.notNull(q, f.Form(q.From.Scope(), e), column)
}

// OutputNotNull is NotNull for a column of a query's result.
func (f *Facts) OutputNotNull(q *bind.Query, out bind.Output) bool {
	known, done := f.notNulls[out.ID]
	switch {
	case done:
	case len(q.Terms) > 0:
		// A value may turn NULL as it is converted to the type of another term.
		known = (len(q.Terms) == 1 || f.OutputType(q, out) != "") && !slices.ContainsFunc(q.Terms, func(term *bind.Query) bool {
			inner, ok := q.TermOutput(term, out)
			return !ok || !f.OutputNotNull(term, inner)
		})
	case q.Select == nil || q.Select.GroupBy != nil && q.Select.GroupBy.Sets:
	case out.Column.Source != nil:
		known = f.notNull(q, f.ColumnForm(q.From, out.Column), out.Column)
	case out.Expr != nil:
		known = f.NotNull(q, out.Expr)
	}
	return remember(&f.notNulls, out.ID, known)
}

func (f *Facts) notNull(q *bind.Query, form Form, column bind.Column) bool {
	joined := column.Source != nil && column.Source.From == q.From && column.Source.NullSuppliedBy() == nil
	for _, c := range f.ClausesOf(q.From, q) {
		if c.Join != nil && (!joined || !c.Restricts(column.Source)) {
			continue
		}
		for _, conjunct := range c.Conjuncts {
			if slices.ContainsFunc(RejectedIfNull(conjunct), func(e *ast.Expr) bool { return f.Form(c.Scope, e) == form }) {
				return true
			}
		}
	}
	if !joined {
		return false
	}
	out, known := column.Output()
	return known && f.OutputNotNull(column.Source.Query, out)
}

// RejectedIfNull returns the operands of a condition that make it fail when they are NULL.
func RejectedIfNull(e *ast.Expr) []*ast.Expr {
	switch e = e.Bare(); {
	case e.Kind == ast.Compare && e.Text != "<=>":
		return e.Args
	case e.Kind == ast.Is && e.Text == "null" && e.Negated, e.Kind == ast.Between, e.Kind == ast.Like, e.Kind == ast.In && e.Query == nil:
		return e.Args[:1]
	}
	return nil
}

// NullOverNoRows reports whether an expression of aggregates is NULL where none of them gets a value.
func (f *Facts) NullOverNoRows(e *ast.Expr) bool {
	switch e = e.Bare(); {
	case f.IsAggregate(e):
		return slices.Contains([]string{"sum", "avg", "min", "max"}, e.Text)
	case e.Kind == ast.Binary, e.Kind == ast.Unary, e.Kind == ast.Cast, e.Kind == ast.Call && f.Function(e).Is(hive.Strict):
		return slices.ContainsFunc(e.Args, f.NullOverNoRows)
	}
	return false
}

// SkipsNull reports whether a call is an aggregate that passes over a row whose first argument is NULL.
func (f *Facts) SkipsNull(call *ast.Expr) bool {
	return call.Over == nil && len(call.Args) > 0 && f.Function(call).Is(hive.Aggregate) && slices.Contains([]string{
		"count", "sum", "avg", "min", "max", "collect_list", "collect_set", "percentile", "percentile_approx",
		"variance", "var_pop", "var_samp", "std", "stddev", "stddev_pop", "stddev_samp",
	}, call.Text) && (call.Args[0].Kind != ast.Star || !call.Distinct)
}

// UniqueOn reports whether the query proves that no two of its rows agree in some of its columns.
func (f *Facts) UniqueOn(q *bind.Query, outputs []bind.Output) bool {
	given := make([]givenOutput, len(outputs))
	for i, out := range outputs {
		given[i].Output = out
	}
	return f.multiplicityOn(q, given, true).Unique()
}
