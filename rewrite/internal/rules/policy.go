package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// A Policy is a declared partition filter.
type Policy struct {
	// table is database.table, or empty for every table.
	table string
	// text holds the predicate Expr, whose columns are in order.
	text    string
	Expr    *ast.Expr
	columns []*ast.Expr
}

// ParsePolicy reads [TABLE:]PREDICATE.
func ParsePolicy(declared string) (Policy, error) {
	p, err := parsePolicy(declared)
	if err != nil {
		return p, fmt.Errorf("partition filter %q: %w", declared, err)
	}
	return p, nil
}

func parsePolicy(declared string) (Policy, error) {
	var p Policy
	table, rest, found := strings.Cut(declared, ":")
	table = strings.ToLower(strings.ReplaceAll(strings.TrimSpace(table), "`", ""))
	if found && table != "" && !strings.ContainsAny(table, " \t\r\n'\"${}()=<>") {
		if p.table, declared = table, rest; !strings.Contains(table, ".") {
			p.table = "default." + table
		}
	}
	p.text = "SELECT 1 FROM t WHERE " + declared
	st := script.Lex(p.text)
	tree, failure := syntax.Parse(&st)
	if failure != nil {
		return p, errors.New(failure.Message)
	}
	q, ok := tree.(*ast.Query)
	if !ok || q.Select == nil || q.Select.Where == nil || q.Select.Where.End != len(strings.TrimSpace(p.text)) || len(st.Comments) > 0 {
		return p, errors.New("give one condition, with no comment or further clause")
	}
	p.Expr = q.Select.Where.Expr
	plain := true
	ast.Walk(p.Expr, func(e *ast.Expr) bool {
		if e.Kind == ast.Column {
			p.columns = append(p.columns, e)
		}
		plain = plain && e.Query == nil && (e.Kind != ast.Column || len(e.Parts) == 1)
		return true
	})
	slices.SortFunc(p.columns, func(a, b *ast.Expr) int { return a.Start - b.Start })
	switch {
	case !plain:
		return p, errors.New("it may name partition columns only, with no table before them and no subquery; write TABLE:PREDICATE for one table")
	case len(p.columns) == 0:
		return p, errors.New("it names no column")
	}
	return p, nil
}

// Predicate spells the filter, to stand beside AND. column spells a column.
func (p Policy) Predicate(column func(string) []edit.Piece) []edit.Piece {
	var pieces []edit.Piece
	at := p.Expr.Start
	for _, e := range p.columns {
		pieces = append(append(pieces, edit.Text(p.text[at:e.Start])), column(e.Parts[0].Text)...)
		at = e.End
	}
	pieces = append(pieces, edit.Text(p.text[at:p.Expr.End]))
	fragment := func(e *ast.Expr) bool { return e.Kind == ast.Placeholder }
	if p.Expr.Kind == ast.Or || slices.ContainsFunc(ast.Conjuncts(p.Expr), fragment) {
		return slices.Concat([]edit.Piece{edit.Text("(")}, pieces, []edit.Piece{edit.Text(")")})
	}
	return pieces
}

// mismatches reports whether the predicate compares an integer column with text that is no number.
func (p Policy) mismatches(t *bind.Table) bool {
	integer := func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return false
		}
		column, _ := t.Column(e.Parts[0].Text)
		return props.FamilyOf(column.Type) == props.Integers
	}
	text := func(e *ast.Expr) bool {
		_, err := strconv.ParseFloat(e.Text, 64)
		return e.Kind == ast.String && err != nil && !script.HasPlaceholder(e.Text)
	}
	return ast.Find(p.Expr, func(e *ast.Expr) bool {
		compares := e.Kind == ast.Compare || e.Kind == ast.Between || e.Kind == ast.In
		return compares && slices.ContainsFunc(e.Args, integer) && slices.ContainsFunc(e.Args, text)
	}) != nil
}

// PoliciesFor returns the policies that name the table or, if none does, those for every table.
func PoliciesFor(policies []Policy, t *bind.Table) []Policy {
	for _, name := range [...]string{t.Name, ""} {
		fitting := slices.DeleteFunc(slices.Clone(policies), func(p Policy) bool {
			return p.table != name || p.mismatches(t) || slices.ContainsFunc(p.columns, func(e *ast.Expr) bool { return !t.IsPartition(e.Parts[0].Text) })
		})
		if len(fitting) > 0 {
			return fitting
		}
	}
	return nil
}
