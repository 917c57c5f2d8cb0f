package faults

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
)

// antiJoinFaults come of the step that turns a LEFT JOIN with IS NULL into an anti join.
var antiJoinFaults = []*Fault{{
	ID: "anti-join-filter", Versions: Hive4,
	Doc: "may lose rows of an anti join, an outer join that keeps only what is unmatched, if its ON also tests the preserved side",
	Repro: []Probe{{
		Right: "SELECT c.cid FROM orders o RIGHT JOIN customers c ON c.cid = o.cid AND c.region = 'north' WHERE o.cid IS NULL",
		Wrong: "SELECT c.cid FROM customers c LEFT JOIN orders o ON c.cid = o.cid AND c.region = 'north' WHERE o.cid IS NULL",
	}},
	Shows: func(p *planner.Plan) ast.Span {
		for _, from := range p.OwnFroms() {
			for _, clause := range p.Clauses(from) {
				if s := clause.Join; s != nil && s.Operand.Join == ast.LeftJoin && s.Operand.On != nil && clause.TagsRows() && p.Constants().MayBeUnmatched(s) {
					return s.Operand.On.Span
				}
			}
		}
		return ast.Span{}
	},
	Triggered: func(c *Change) bool {
		// A constant turns a key into such a test, and a filter of the other side may leave one of several.
		isOfLiterals := func(link props.Link) bool { return c.After.Constants().MayBeALiteral(link.Left.Column) }
		return c.reordered(func(from *bind.From) bool {
			return slices.ContainsFunc(c.After.Clauses(from), func(clause *props.Clause) bool {
				return c.mayBeAntiJoin(clause) && (c.mayTestPreservedSide(clause) || slices.ContainsFunc(clause.Links, isOfLiterals))
			})
		}) || c.pinnedBelow(func(clause *props.Clause) []*bind.Source {
			if c.mayBeAntiJoin(clause) {
				return partitionKeyed(clause)
			}
			return nil
		})
	},
}, {
	ID: "anti-join-on-another-column", Versions: Hive4, Effect: MakesUnsafe,
	Doc: "takes a LEFT JOIN with IS NULL on a column that is no key for an anti join, and loses the rows whose match has a NULL there",
	Repro: []Probe{{
		Right: "SELECT r.label FROM customers c RIGHT JOIN regions r ON c.region = r.region WHERE c.cid IS NULL",
		Wrong: "SELECT r.label FROM regions r LEFT JOIN customers c ON c.region = r.region WHERE c.cid IS NULL",
	}},
	Triggered: func(c *Change) bool {
		in := func(from *bind.From) bool {
			return slices.ContainsFunc(c.After.Clauses(from), func(join *props.Clause) bool { return c.mayBeAntiJoin(join) && c.mayMatchANull(join) })
		}
		return c.reordered(in) || c.Restructured && c.someFrom(in)
	},
}, {
	ID: "value-of-both-sides-of-an-anti-join", Versions: Hive4,
	Doc: "may fail on a LEFT JOIN that keeps only what is unmatched, if a value is computed from both of its sides",
	Repro: []Probe{{
		Right: "SELECT nvl(o.amount, c.tier) AS v FROM orders o RIGHT JOIN customers c ON c.cid = o.cid WHERE o.cid IS NULL",
		Wrong: "SELECT nvl(o.amount, c.tier) AS v FROM customers c LEFT JOIN orders o ON c.cid = o.cid WHERE o.cid IS NULL",
	}},
	Triggered: func(c *Change) bool {
		mayBeAnti := func(from *bind.From) bool {
			return slices.ContainsFunc(from.Operands(), c.After.Constants().MayBeUnmatched)
		}
		return c.reordered(mayBeAnti) && c.someQuery(func(q *bind.Query) bool {
			return q.From != nil && slices.ContainsFunc(q.Select.Items, func(item ast.Item) bool { return c.mixesInAnUnmatchedSide(q, item.Expr) })
		})
	},
}}

// mixesInAnUnmatchedSide reports whether an expression reads a column of a source that may have to be unmatched, and one of another.
func (c *Change) mixesInAnUnmatchedSide(q *bind.Query, e *ast.Expr) bool {
	unmatched, other := false, false
	ast.Walk(e, func(x *ast.Expr) bool {
		if column, bound := q.From.Scope().Column(x); bound {
			passes := passesThrough(column, func(column bind.Column) bool { return c.After.Constants().MayBeUnmatched(column.Source) })
			unmatched, other = unmatched || passes, other || !passes
		}
		return true
	})
	return unmatched && other
}

// mayBeAntiJoin reports whether a condition may keep only what an outer join leaves unmatched, with no column of the other side used after it.
func (c *Change) mayBeAntiJoin(join *props.Clause) bool {
	return slices.ContainsFunc(optionalSides(join), func(side []*bind.Source) bool {
		return slices.ContainsFunc(side, c.After.Constants().MayBeUnmatched) && !slices.ContainsFunc(side, c.After.PassesAValue)
	}) && (join.Join.Operand.Join != ast.FullJoin || c.mayBeInner(join))
}

// mayMatchANull reports whether a value that is tested for NULL after an outer join may be NULL in a row that has a match.
func (c *Change) mayMatchANull(join *props.Clause) bool {
	mayBeNull := func(column bind.Column) bool {
		if column.ID == 0 {
			return true
		}
		if out, known := column.Output(); known && c.After.OutputNotNull(column.Source.Query, out) {
			return false
		}
		return !slices.ContainsFunc(join.Conjuncts, func(conjunct *ast.Expr) bool {
			return slices.ContainsFunc(props.RejectedIfNull(conjunct), func(e *ast.Expr) bool {
				tested, bound := join.Scope.Column(e)
				return bound && tested.ID == column.ID
			})
		})
	}
	return slices.ContainsFunc(slices.Concat(optionalSides(join)...), func(s *bind.Source) bool {
		return slices.ContainsFunc(c.After.Constants().TestedForNull(s), mayBeNull)
	})
}
