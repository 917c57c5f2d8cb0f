package resolve

import (
	"strconv"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A Family is a group of types that compare in the same order.
type Family uint8

// The families of type.
const (
	OtherFamily Family = iota
	Strings
	Integers
	Fractions
	Dates
	Timestamps
)

// FamilyOf returns the family of a type. CHAR has none, as it ignores trailing spaces.
func FamilyOf(hiveType string) Family {
	base, _, _ := strings.Cut(hiveType, "(")
	switch base {
	case "string", "varchar":
		return Strings
	case "tinyint", "smallint", "int", "integer", "bigint":
		return Integers
	case "float", "double", "decimal":
		return Fractions
	case "date":
		return Dates
	case "timestamp":
		return Timestamps
	}
	return OtherFamily
}

// Type returns the column's type, or "" when it is not known.
func (c Column) Type() string {
	s := c.Source
	switch {
	case s == nil || s.Lateral != nil:
	case s.Query != nil:
		if out, ok := s.output(c.Name); ok {
			return s.Query.OutputType(out)
		}
	case s.Table != nil && len(s.renamed) == 0:
		column, _ := s.Table.Column(c.Name)
		return column.Type
	}
	return ""
}

// OutputType returns the type of one of the query's columns, or "".
func (q *Query) OutputType(out Output) string {
	id := outputID{out.Name, out.index}
	result, done := q.memo.types[id]
	if done {
		return result
	}
	switch {
	case out.Column.Source != nil:
		result = out.Column.Type()
	case out.Expr != nil:
		result = q.TypeOf(q.From.Scope(), out.Expr)
	}
	for i, term := range q.Terms {
		termType := ""
		if inner, ok := q.termOutput(term, out); ok {
			termType = term.OutputType(inner)
		}
		if i > 0 && termType != result {
			result = ""
			break
		}
		result = termType
	}
	remember(&q.memo.types, id, result)
	return result
}

// TypeOf returns the type of an expression of the query, or "".
func (q *Query) TypeOf(sc Scope, e *ast.Expr) string {
	switch e = e.Bare(); e.Kind {
	case ast.Column:
		if column, ok := sc.Column(e); ok {
			return column.Type()
		}
	case ast.String:
		return "string"
	case ast.Number:
		return numberType(e.Text)
	case ast.Typed, ast.Cast:
		return e.Text
	case ast.Bool, ast.And, ast.Or, ast.Not, ast.Compare, ast.Between, ast.In, ast.Like, ast.Is, ast.Exists:
		return "boolean"
	case ast.Unary:
		return q.TypeOf(sc, e.Args[0])
	case ast.Binary:
		return q.binaryType(sc, e)
	case ast.Case, ast.Call:
		if branches := Branches(e); branches != nil {
			common, _ := q.commonType(sc, branches)
			return common
		}
		f := q.function(e)
		if f.is(likeArgument) && len(e.Args) > 0 {
			return q.TypeOf(sc, e.Args[0])
		}
		return f.result
	}
	return ""
}

func numberType(text string) string {
	text = strings.ToLower(text)
	for _, form := range [...][2]string{{"bd", "decimal"}, {"l", "bigint"}, {"s", "smallint"}, {"y", "tinyint"}} {
		if strings.HasSuffix(text, form[0]) {
			return form[1]
		}
	}
	if _, err := strconv.ParseInt(text, 10, 32); err == nil {
		return "int"
	}
	if _, err := strconv.ParseInt(text, 10, 64); err == nil {
		return "bigint"
	}
	// A decimal of the literal's own scale since Hive 2.3, and a double before.
	return "decimal"
}

func (q *Query) binaryType(sc Scope, e *ast.Expr) string {
	if e.Text == "||" {
		return "string"
	}
	left, right := q.TypeOf(sc, e.Args[0]), q.TypeOf(sc, e.Args[1])
	switch {
	case FamilyOf(left) == Integers && FamilyOf(right) == Integers:
		if e.Text == "/" {
			return "double"
		}
		if left == right && e.Text != "div" {
			return left
		}
		if left == "bigint" || right == "bigint" {
			return "bigint"
		}
	case left == "timestamp" && e.Args[1].Bare().Kind == ast.Interval:
		return left
	}
	return ""
}

// Branches returns the values among which a CASE, if, coalesce or nvl chooses.
func Branches(e *ast.Expr) []*ast.Expr {
	switch {
	case e.Kind == ast.Case:
		args := e.Args
		if e.Simple {
			args = args[1:]
		}
		var values []*ast.Expr
		for i, arg := range args {
			if i%2 == 1 || i == len(args)-1 {
				values = append(values, arg)
			}
		}
		return values
	case e.Kind != ast.Call:
	case e.Text == "if" && len(e.Args) == 3:
		return e.Args[1:]
	case e.Text == "coalesce" || e.Text == "nvl":
		return e.Args
	}
	return nil
}

// commonType returns the type that all the values have, and whether two are known to differ.
func (q *Query) commonType(sc Scope, values []*ast.Expr) (common string, mixed bool) {
	unknown := false
	for _, value := range values {
		if value.Bare().Kind == ast.Null {
			continue
		}
		switch t := q.TypeOf(sc, value); {
		case t == "":
			unknown = true
		case common != "" && t != common:
			return "", true
		default:
			common = t
		}
	}
	if unknown {
		return "", false
	}
	return common, false
}

// MixedCase returns a CASE or if in the query whose branches are known to differ in type.
func (q *Query) MixedCase() *ast.Expr {
	return q.Find(func(e *ast.Expr) bool {
		if e.Kind != ast.Case && (e.Kind != ast.Call || e.Text != "if") {
			return false
		}
		_, mixed := q.commonType(q.From.Scope(), Branches(e))
		return mixed
	})
}
