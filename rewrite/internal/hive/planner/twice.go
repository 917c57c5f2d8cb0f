package planner

import (
	"slices"

	"hiverewrite/rewrite/internal/bind"
)

// SelectsAColumnTwice reports whether a select list over a join may come down to plain columns, two of them the same.
// The optimizer of Hive 2.3 can take that for a permutation, and return another column: any change of plan may change the rows.
func (p *Plan) SelectsAColumnTwice(f *bind.From) bool {
	return len(f.AST.Operands) > 1 && slices.ContainsFunc(f.Queries, func(q *bind.Query) bool {
		seen, twice := map[bind.Column]bool{}, false
		for _, item := range q.Select.Items {
			column, plain := f.Scope().Column(item.Expr)
			// Only a subquery's other items can be pruned away.
			if !plain && q.Result != nil {
				return false
			}
			twice, seen[column] = twice || plain && seen[column], true
		}
		return twice && !p.Target.AtLeast(4, 0)
	})
}
