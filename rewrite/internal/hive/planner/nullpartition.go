package planner

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/props"
)

// nullPartitionName is what Hive compares, in some plans, in place of a partition's NULL.
var nullPartitionName = &ast.Expr{Kind: ast.String, Text: "__HIVE_DEFAULT_PARTITION__"}

// AdmitsNullPartition reports whether a condition may hold for the NULL partition when Hive takes it for text.
func AdmitsNullPartition(e *ast.Expr) bool {
	switch e = e.Bare(); e.Kind {
	case ast.And:
		return !slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return !AdmitsNullPartition(arg) })
	case ast.Or:
		return slices.ContainsFunc(e.Args, AdmitsNullPartition)
	case ast.In:
		return e.Negated
	}
	r, ok := props.RangeOf(e)
	switch {
	case !ok || e.Negated:
		return true
	case r.Low.Value == r.High.Value, props.Below(props.Limit{Value: nullPartitionName}, r.Low):
		return false
	case r.High.Value == nil:
		return true
	}
	// An upper bound that is no literal is taken to be a date or a number, which sorts before the name.
	order, known := props.CompareLiterals(r.High.Value, nullPartitionName)
	return known && order >= 0
}
