package props

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// CrossJoined returns the operands that no equality can join to those before them.
func (f *Facts) CrossJoined(from *bind.From) (crossed []*bind.Source) {
	operands := from.Operands()
	if len(operands) < 2 || from.Unbound {
		return nil
	}
	// Operands that equalities connect, however far apart, share the index of the first.
	group := make([]int, len(operands))
	for i := range group {
		group[i] = i
	}
	for _, clause := range f.Clauses(from) {
		if clause.Unclear || clause.Join != nil && len(clause.Join.Operand.Using) > 0 {
			return nil
		}
		for _, conjunct := range clause.Conjuncts {
			if !connect(group, from, clause.Scope, conjunct) {
				return nil
			}
		}
	}
	for i, s := range operands[1:] {
		if group[i+1] == i+1 {
			crossed = append(crossed, s)
		}
	}
	return crossed
}

// connect joins the groups of the operands that each equality in e names. It
// reports false if one might join operands that cannot be told.
func connect(group []int, from *bind.From, scope bind.Scope, e *ast.Expr) bool {
	return ast.Find(e, func(x *ast.Expr) bool {
		if x.Kind != ast.Compare || x.Text != "=" && x.Text != "<=>" || slices.ContainsFunc(x.Args, ast.ReadsNoRow) {
			return false
		}
		sources, bound := scope.Sources(x)
		sources = slices.DeleteFunc(sources, func(s *bind.Source) bool { return s.From != from })
		for _, s := range sources {
			keep, drop := min(group[s.Index], group[sources[0].Index]), max(group[s.Index], group[sources[0].Index])
			for i := range group {
				if group[i] == drop {
					group[i] = keep
				}
			}
		}
		return !bound
	}) == nil
}
