package faults

import (
	"slices"
	"sync"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// innerAfterOuter returns a clause, of a FROM that passes a test, which may join as an inner join in one step with an earlier outer one.
func (c *Change) innerAfterOuter(test func(*bind.From) bool) (found *props.Clause) {
	if c.After.Target.NoMergedHybridJoins {
		return nil
	}
	tested := sync.OnceValue(c.testedSources)
	c.someFrom(func(from *bind.From) bool {
		clauses, outer := c.After.Clauses(from), c.oneSidedJoins(from)
		at := slices.IndexFunc(clauses, func(later *props.Clause) bool {
			if isFullJoin(later) || isOuterJoin(later) && !slices.ContainsFunc(optionalSides(later)[0], func(s *bind.Source) bool { return tested()[s] }) {
				return false
			}
			follows := slices.ContainsFunc(outer, func(join *props.Clause) bool { return c.joinsPreservedKey(later, join) })
			return follows || slices.ContainsFunc(later.Links, c.hasKeyOfAnOuterJoinBelow)
		})
		if at >= 0 && test(from) {
			found = clauses[at]
		}
		return found != nil
	})
	return found
}

func (c *Change) oneSidedJoins(from *bind.From) []*props.Clause {
	return slices.DeleteFunc(slices.Clone(c.After.Clauses(from)), func(join *props.Clause) bool { return !isOuterJoin(join) || isFullJoin(join) })
}

// testedSources returns the sources whose NULLs a WHERE, a HAVING or an inner join may reject, as far as Hive 3.1 sees: not through a CASE or a default.
func (c *Change) testedSources() map[*bind.Source]bool {
	var tested []*bind.Source
	unbound := map[*bind.From]bool{}
	add := func(sc bind.Scope, e *ast.Expr) {
		if e = e.Bare(); e.Kind == ast.Is && e.Text == "null" && !e.Negated {
			return
		}
		ast.Walk(e, func(x *ast.Expr) bool {
			if x.Kind == ast.Column {
				if column, _ := sc.Root(x); column.Source != nil {
					tested = append(tested, column.Source)
				} else if !unbound[sc.From] {
					tested, unbound[sc.From] = append(tested, sc.From.Sources...), true
				}
			}
			return props.Branches(x) == nil
		})
	}
	for _, q := range c.After.Queries {
		if q.From == nil {
			continue
		}
		for _, clause := range c.After.ClausesOf(q.From, q) {
			for _, conjunct := range clause.Conjuncts {
				if !isOuterJoin(clause) {
					add(clause.Scope, conjunct)
				}
			}
		}
		if having := q.Select.Having; having != nil {
			add(q.From.Scope(), having.Expr)
		}
	}
	return below(tested)
}

// hasKeyOfAnOuterJoinBelow reports whether a link has the key of a LEFT or RIGHT JOIN in a subquery, which Hive may run as one with it.
func (c *Change) hasKeyOfAnOuterJoinBelow(link props.Link) bool {
	isKeyBelow := func(side props.Side) bool {
		q := side.Source.Query
		isSame := func(key props.Side) bool { return key.ID != 0 && key.Origin().ID == side.Origin().ID }
		return side.ID != 0 && q != nil && q.From != nil && !endsInReducer(q) && slices.ContainsFunc(c.oneSidedJoins(q.From), func(outer *props.Clause) bool {
			return slices.ContainsFunc(outer.Links, func(key props.Link) bool { return isSame(key.Left) || isSame(key.Right) })
		})
	}
	return link.Equates() && (isKeyBelow(link.Left) || isKeyBelow(link.Right))
}

// joinsPreservedKey reports whether a later clause joins on the key of an outer join's preserved side. That of the other drops the unmatched rows anyway.
func (c *Change) joinsPreservedKey(later, outer *props.Clause) bool {
	isOptional := func(side props.Side) bool {
		return side.ID != 0 && slices.Contains(optionalSides(outer)[0], side.Source)
	}
	if later.Join != nil {
		return outer.Join.Index < later.Join.Index && c.mayMerge(outer, later) &&
			!slices.ContainsFunc(later.Links, func(link props.Link) bool { return link.Op == "=" && (isOptional(link.Left) || isOptional(link.Right)) })
	}
	isTested := func(side props.Side) bool {
		return !isOptional(side) && slices.ContainsFunc(subqueriesOf(later.Scope.From), func(q *bind.Query) bool {
			return !isNegated(q) && slices.ContainsFunc(keysOfPredicate(c.After, q, side.Source), func(key bind.Column) bool { return key.ID == side.ID })
		})
	}
	return slices.ContainsFunc(outer.Links, func(link props.Link) bool { return isTested(link.Left) || isTested(link.Right) })
}
