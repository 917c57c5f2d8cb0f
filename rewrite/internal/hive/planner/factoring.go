package planner

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// KeysInOr returns the columns of two sources that every arm of an OR equates. The optimizer takes them out, and joins by them.
func KeysInOr(sc bind.Scope, condition *ast.Expr) (keys [][2]bind.Column) {
	or := condition.Bare()
	if or.Kind != ast.Or {
		return nil
	}
	arms := map[[2]bind.ColumnID]int{}
	for i, arm := range or.Args {
		for _, e := range ast.Conjuncts(arm) {
			if e = e.Bare(); e.Kind != ast.Compare || e.Text != "=" {
				continue
			}
			left, bound := sc.Column(e.Args[0])
			right, alsoBound := sc.Column(e.Args[1])
			pair := [2]bind.ColumnID{min(left.ID, right.ID), max(left.ID, right.ID)}
			if !bound || !alsoBound || left.Source == right.Source || arms[pair] != i {
				continue
			}
			if arms[pair]++; i == len(or.Args)-1 {
				keys = append(keys, [2]bind.Column{left, right})
			}
		}
	}
	return keys
}
