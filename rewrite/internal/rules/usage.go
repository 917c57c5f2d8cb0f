package rules

import (
	"maps"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// Usage is what some scripts do with their tables, which go by database.table.
type Usage struct {
	// filters counts, by table and column, the statements that filter on the column.
	filters map[string]map[string]int
	// loaded has the tables that take files by LOAD DATA, and written those that take a query's rows.
	loaded, written map[string]bool

	// The rest is known only of one script, and Add leaves it out.

	// emptied has the tables that are dropped, created anew, truncated or overwritten.
	emptied map[string]bool
	plans   planUse
}

// NewUsage returns the usage of no script.
func NewUsage() *Usage {
	return &Usage{filters: map[string]map[string]int{}, loaded: map[string]bool{}, written: map[string]bool{}, emptied: map[string]bool{}}
}

// Add takes in the usage of more scripts.
func (u *Usage) Add(other *Usage) {
	for table, counts := range other.filters {
		for column, n := range counts {
			u.countFilter(tableColumn{table, column}, n)
		}
	}
	maps.Copy(u.loaded, other.loaded)
	maps.Copy(u.written, other.written)
}

type tableColumn struct{ table, column string }

func (u *Usage) countFilter(on tableColumn, n int) {
	if u.filters[on.table] == nil {
		u.filters[on.table] = map[string]int{}
	}
	u.filters[on.table][on.column] += n
}

// Note takes in one statement.
func (u *Usage) Note(c *Context) {
	u.plans.note(c)
	switch tree := c.AST.(type) {
	case *ast.Load:
		u.loaded[c.table(tree.Table).Name] = true
	case *ast.Drop:
		u.emptied[c.table(tree.Name).Name] = true
	case *ast.CreateTable:
		if !tree.IfNotExists {
			u.emptied[c.table(tree.Name).Name] = true
		}
	case *ast.Other:
		if tree.Verb == "truncate" {
			u.emptied[c.truncated().Name] = true
		}
	}
	for _, r := range c.Results {
		if r.Kind == bind.ToTable {
			u.written[r.Table.Name] = true
			u.emptied[r.Table.Name] = u.emptied[r.Table.Name] || r.Target != nil && r.Target.Overwrite
		}
	}
	var counted []tableColumn
	for _, filter := range c.columnFilters() {
		if on := (tableColumn{filter.table.Name, filter.column}); !slices.Contains(counted, on) {
			counted = append(counted, on)
			u.countFilter(on, 1)
		}
	}
}

// truncated returns the table of a TRUNCATE [TABLE] statement.
func (c *Context) truncated() *bind.Table {
	src := c.Source
	word := func(span ast.Span) ast.Name {
		return ast.Name{Text: strings.ToLower(strings.Trim(src.Slice(span), "`"))}
	}
	at := src.TokenAfter(src.TokenAfter(0).End)
	if word(at).Text == "table" {
		at = src.TokenAfter(at.End)
	}
	if dot := src.TokenAfter(at.End); src.Slice(dot) == "." {
		return c.table(ast.TableName{Database: word(at), Name: word(src.TokenAfter(dot.End))})
	}
	return c.table(ast.TableName{Name: word(at)})
}

// A columnFilter compares a table's column, not a partition column, with constants.
type columnFilter struct {
	span   ast.Span
	table  *bind.Table
	column string
}

// columnFilters returns the conditions of the statement's own text that a sorted file could answer from its index.
func (c *Context) columnFilters() (filters []columnFilter) {
	for _, from := range c.ownFroms() {
		for _, clause := range c.Clauses(from) {
			for _, conjunct := range clause.Conjuncts {
				column, ok := boundedColumn(clause.Scope, conjunct.Bare())
				if !ok || !clause.Restricts(column.Source) {
					continue
				}
				if column = column.Origin(); column.Source.IsScan() && !column.Source.Table.IsPartition(column.Name) {
					filters = append(filters, columnFilter{conjunct.Span, column.Source.Table, column.Name})
				}
			}
		}
	}
	return filters
}

// boundedColumn returns the one column that a comparison, BETWEEN or IN holds to constants.
func boundedColumn(scope bind.Scope, e *ast.Expr) (bind.Column, bool) {
	operands := comparedOperands(e)
	varying := slices.DeleteFunc(slices.Clone(operands), isConstant)
	if len(varying) != 1 || e.Negated || e.Text == "<>" {
		return bind.Column{}, false
	}
	return scope.Column(varying[0])
}
