package props

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// A ColumnFilter compares a table's column, not a partition column, with constants.
type ColumnFilter struct {
	Span   ast.Span
	Table  *bind.Table
	Column string
}

// ColumnFilters returns the conditions of the statement's own text that a sorted file could answer from its index.
func (f *Facts) ColumnFilters() (filters []ColumnFilter) {
	for _, from := range f.OwnFroms() {
		for _, clause := range f.Clauses(from) {
			for _, conjunct := range clause.Conjuncts {
				column, ok := boundedColumn(clause.Scope, conjunct.Bare())
				if !ok || !clause.Restricts(column.Source) {
					continue
				}
				if column = column.Origin(); column.Source.IsScan() && !column.Source.Table.IsPartition(column.Name) {
					filters = append(filters, ColumnFilter{conjunct.Span, column.Source.Table, column.Name})
				}
			}
		}
	}
	return filters
}

// boundedColumn returns the one column that a comparison, BETWEEN or IN holds to constants.
func boundedColumn(scope bind.Scope, e *ast.Expr) (bind.Column, bool) {
	operands := ast.ComparedOperands(e)
	varying := slices.DeleteFunc(slices.Clone(operands), ast.ReadsNoRow)
	if len(varying) != 1 || e.Negated || e.Text == "<>" {
		return bind.Column{}, false
	}
	return scope.Column(varying[0])
}
