package syntax

import (
	"fmt"
	"reflect"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

var enumNames = map[string][]string{
	"ExprKind": strings.Fields(`other column star placeholder string number bool null typed interval paren tuple and or not compare
		between in like is exists subquery quantified unary binary call cast case index field`),
	"JoinKind": strings.Fields("none comma inner cross left right full semi anti unique"),
	"SetOp":    strings.Fields("union-all union intersect except"),
	"AlterAction": strings.Fields(`other rename add-columns replace-columns change-column drop-column retype-partition-column
		add-key drop-constraint rebucket set-properties add-partitions`),
}

// A dumper writes a tree on one line. It leaves out zero fields and each node's own span, and shows other spans as «text».
type dumper struct{ text string }

func (d dumper) dump(v reflect.Value) string {
	switch node := v.Interface().(type) {
	case *ast.Expr:
		return d.expr(node)
	case ast.Span:
		return "«" + d.text[node.Start:node.End] + "»"
	case ast.Name:
		return dumpName(node)
	case ast.TableName:
		return strings.Trim(dumpName(node.Database)+"."+dumpName(node.Name)+"."+dumpName(node.Meta), ".")
	case *ast.Condition:
		return d.expr(node.Expr)
	}
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		return d.dump(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, d.dump(v.Index(i)))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case reflect.Interface:
		return v.Elem().Elem().Type().Name() + d.dump(v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			switch {
			case field.Anonymous || value.IsZero() || field.Name == "BeforeWhere":
			case value.Kind() == reflect.Bool:
				parts = append(parts, field.Name)
			case field.Name == "Expr":
				parts = append(parts, d.dump(value))
			default:
				parts = append(parts, field.Name+":"+d.dump(value))
			}
		}
		if len(parts) == 1 && (v.Type() == reflect.TypeFor[ast.Item]() || v.Type() == reflect.TypeFor[ast.SortKey]()) {
			return parts[0]
		}
		return "{" + strings.Join(parts, " ") + "}"
	case reflect.Uint8:
		return enumNames[v.Type().Name()][v.Uint()]
	}
	return fmt.Sprint(v)
}

func dumpName(n ast.Name) string {
	if n.Quoted {
		n.Text = "`" + n.Text + "`"
	}
	if n.Variable {
		return "var:" + n.Text
	}
	return n.Text
}

func (d dumper) expr(e *ast.Expr) string {
	var names []string
	for _, part := range e.Parts {
		names = append(names, dumpName(part))
	}
	switch e.Kind {
	case ast.Column:
		return strings.Join(names, ".")
	case ast.Number:
		return e.Text
	case ast.String:
		return "'" + e.Text + "'"
	}
	parts := []string{enumNames["ExprKind"][e.Kind]}
	if e.Kind == ast.Binary || e.Kind == ast.Compare {
		parts = nil
	}
	for i, set := range []bool{e.Negated, e.Distinct, e.Simple} {
		if set {
			parts = append(parts, []string{"negated", "distinct", "simple"}[i])
		}
	}
	if e.Text != "" {
		parts = append(parts, e.Text)
	}
	for _, arg := range e.Args {
		parts = append(parts, d.expr(arg))
	}
	parts = append(parts, names...)
	if e.Query != nil {
		parts = append(parts, d.dump(reflect.ValueOf(e.Query)))
	}
	if e.Over != nil {
		parts = append(parts, d.dump(reflect.ValueOf(e.Over)))
	}
	return "(" + strings.Join(parts, " ") + ")"
}
