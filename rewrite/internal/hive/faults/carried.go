package faults

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

const boundInOn = "SELECT r.refund FROM carts c JOIN refunds r ON c.cid = r.cid AND c.dt = r.dt AND c.dt >= '2024-02-01'"

// lastFilterOfOn comes of each part of ON being a step of its own. Only the one right below the join is copied to its other sides.
var lastFilterOfOn = &Fault{
	ID: "last-filter-of-on", Versions: everyHive,
	Doc: "carries only a table's last filter in ON over the keys of that join without its optimizer, and so may read more after another filter or in another order",
	Repro: []Probe{{
		Setup: noOptimizer,
		Right: boundInOn, Wrong: boundInOn + " AND c.dt <= '2024-02-03'",
	}},
	Triggered: func(c *Change) bool {
		return c.narrowed(c.displacesACarriedFilter) || c.reordered(c.movesACarriedFilter)
	},
}

// displacesACarriedFilter reports whether a new part of ON follows the last test of its table there, which bounds another table's partitions.
func (c *Change) displacesACarriedFilter(n narrowing) bool {
	if n.clause.Join == nil {
		return false
	}
	var last *ast.Expr
	for _, e := range n.clause.Conjuncts {
		if sources, _ := n.clause.Scope.Sources(e); !c.isNew(e.Start) && slices.Equal(sources, []*bind.Source{n.host}) {
			last = e
		}
	}
	return last != nil && c.boundsAnotherTable(n.clause, last)
}

// movesACarriedFilter reports whether another order may put a test in ON below another join than the one that carries it.
func (c *Change) movesACarriedFilter(from *bind.From) bool {
	// A swap of the first two leaves each ON where it was.
	movedLate := func(s *bind.Source) bool { return s.Index > 1 && (c.was(s) == nil || c.was(s).Index != s.Index) }
	return slices.ContainsFunc(from.Operands(), movedLate) && slices.ContainsFunc(c.After.Clauses(from), func(on *props.Clause) bool {
		return on.Join != nil && slices.ContainsFunc(on.Conjuncts, func(e *ast.Expr) bool {
			sources, _ := on.Scope.Sources(e)
			return len(sources) == 1 && c.boundsAnotherTable(on, e)
		})
	})
}

// boundsAnotherTable reports whether a condition names a key that some join equates with a partition column.
func (c *Change) boundsAnotherTable(on *props.Clause, condition *ast.Expr) bool {
	return slices.ContainsFunc(c.After.Clauses(on.Scope.From), func(join *props.Clause) bool {
		carries := func(link props.Link) bool {
			return link.Equates() && link.Right.MayPartition() && join.Restricts(link.Right.Source) && ast.Find(condition, func(e *ast.Expr) bool {
				column, bound := on.Scope.Column(e)
				return bound && column.ID == link.Left.ID
			}) != nil
		}
		return slices.ContainsFunc(join.Links, func(link props.Link) bool { return carries(link) || carries(link.Reversed()) })
	})
}
