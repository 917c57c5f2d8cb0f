package faults

import (
	"fmt"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
)

const (
	groupedCards  = "SELECT k.cid, c.tier FROM customers c JOIN (SELECT DISTINCT cid FROM cards) k ON c.cid = k.cid"
	cartsOfDays   = "SELECT c.cid, c.n, d.dt FROM (SELECT cid, dt, count(*) AS n FROM carts GROUP BY cid, dt) c JOIN days d ON c.dt = d.dt"
	fourTables    = "SELECT k.url, k.region, 7 AS n FROM (SELECT * FROM clicks) k JOIN %s JOIN orders o ON o.cid = c.cid WHERE w.cid IN (1, 2, 5)"
	noBucketJoins = "SET hive.convert.join.bucket.mapjoin.tez=false; "
)

// mapJoinFaults depend on which operands Hive takes to be small. A filter or another order can change that.
var mapJoinFaults = []*Fault{{
	ID: "chained-map-joins", Versions: Hive4, Effect: MakesUnsafe, Vectorized: true,
	Doc: "may lose rows, in some orders, of two map joins in a row on a key that repeats in all three tables",
	Repro: []Probe{{
		Setup: transactions + "; SET hive.auto.convert.join=true",
		Right: fmt.Sprintf(fourTables, "clicks c ON k.cid = c.cid AND k.region IN ('north', 'west') JOIN wallets w ON k.cid = w.cid"),
		Wrong: fmt.Sprintf(fourTables, "wallets w ON k.cid = w.cid JOIN clicks c ON w.cid = c.cid AND k.region IN ('north', 'west')"),
	}},
	Triggered: func(c *Change) bool {
		return c.After.Target.MapJoinBytes > 0 && c.reordered(func(from *bind.From) bool {
			return slices.ContainsFunc(c.After.EquatedValues(from), func(sides []props.Side) bool {
				repeating := slices.DeleteFunc(sides, isKeyOfItsSource)
				return len(repeating) > 2 && slices.ContainsFunc(repeating, mayFillABatch)
			})
		})
	},
}, {
	ID: "bucket-map-join", Versions: Hive3, Effect: MakesUnsafe,
	Doc: "may lose rows of a map join with a subquery that is grouped by other keys than it is joined on, unless hive.convert.join.bucket.mapjoin.tez is false",
	Repro: []Probe{{
		Setup: "CREATE TABLE days STORED AS ORC AS SELECT DISTINCT dt FROM carts;" +
			" ALTER TABLE days UPDATE STATISTICS SET ('numRows' = '1', 'rawDataSize' = '1'); SET hive.auto.convert.join=true",
		Right: noBucketJoins + cartsOfDays, Wrong: "SET hive.convert.join.bucket.mapjoin.tez=true; " + cartsOfDays,
	}, {
		Setup: "SET hive.auto.convert.join=true",
		Right: groupedCards + " ORDER BY tier",
		Wrong: groupedCards + " DISTRIBUTE BY tier SORT BY tier",
	}},
	Triggered: func(c *Change) bool {
		if c.After.Target.NoBucketMapJoins || !c.replans() || c.onlyMirrors() {
			return false
		}
		return c.someFrom(func(from *bind.From) bool {
			return len(from.AST.Operands) > 1 && slices.ContainsFunc(from.Operands(), c.isShuffledOtherwise) &&
				(c.losesOptimizer() || c.resizes(from))
		})
	},
}}

// isKeyOfItsSource goes by the query and by declared keys, as statistics may be wrong.
func isKeyOfItsSource(side props.Side) bool {
	if side.ID == 0 || !side.Source.IsScan() {
		return groups(side.Source.Query)
	}
	return slices.ContainsFunc(side.Source.Table.Unique, func(key []string) bool { return len(key) == 1 && key[0] == side.Name })
}

// mayFillABatch reports whether a reader may mark a whole batch of rows as having one value. That of text does so only for a partition column.
func mayFillABatch(side props.Side) bool {
	for s := range below([]*bind.Source{side.Source}) {
		if t := s.Table; s.IsScan() && (!t.Defined || t.Format != "" && t.Format != "text") {
			return true
		}
	}
	return side.ID != 0 && side.MayPartition()
}

// resizes reports whether the change may give a join's operands other sizes, or another order.
func (c *Change) resizes(from *bind.From) bool {
	froms := map[*bind.From]bool{}
	for s := range below(from.Sources) {
		froms[s.From] = true
	}
	return c.reordered(func(changed *bind.From) bool { return froms[changed] }) || c.narrowed(func(n narrowing) bool { return froms[n.From] })
}

// mayNewlyStream reports whether the change may make an operand the one that a map join streams, as another gets smaller or a join comes sooner.
func (c *Change) mayNewlyStream(s *bind.Source) bool {
	if s.Operand.Join == ast.SemiJoin || slices.ContainsFunc(c.After.Clauses(s.From), func(join *props.Clause) bool {
		return join.Join != nil && join.Join.Index == max(s.Index, 1) && c.staysOptional(join, s)
	}) {
		return false
	}
	others := below(slices.DeleteFunc(slices.Clone(s.From.Operands()), func(other *bind.Source) bool { return other == s }))
	return c.narrowed(func(n narrowing) bool { return others[n.Source] }) ||
		c.reordered(func(from *bind.From) bool { return from == s.From && len(from.AST.Operands) > 2 })
}

// isShuffledOtherwise reports whether an operand's rows come from reducers that do not part them by the keys of its join,
// and may be those that a map join streams.
func (c *Change) isShuffledOtherwise(s *bind.Source) bool {
	p := c.After
	if s.Query == nil {
		return false
	}
	if groupsBuckets(s) && !p.Optimized() {
		return true
	}
	join, keys := firstKeysOf(p, s)
	return join != nil && c.partsByOtherKeys(s.Query, keys) && !c.staysOptional(join, s)
}

// firstKeysOf returns the first clause that joins an operand, with its keys there. Only that join meets its reducers.
func firstKeysOf(p *planner.Plan, s *bind.Source) (join *props.Clause, keys []bind.Column) {
	for _, clause := range p.Clauses(s.From) {
		for _, link := range clause.Links {
			for _, side := range [...]props.Side{link.Left, link.Right} {
				if link.Equates() && side.Source == s {
					keys = append(keys, side.Column)
				}
			}
		}
		if len(keys) > 0 {
			return clause, keys
		}
	}
	return nil, nil
}

// partsByOtherKeys takes columns of a query's reader. One with no ID stands for a computed value.
func (c *Change) partsByOtherKeys(q *bind.Query, columns []bind.Column) bool {
	p := c.After
	if q.From == nil {
		outputs, _ := q.Outputs()
		return groups(q) && len(outputs) != len(columns)
	}
	joined, inner := make([]props.Form, len(columns)), make([]bind.Column, len(columns))
	for i, column := range columns {
		if column.ID != 0 {
			if out, known := column.Output(); known {
				joined[i], inner[i] = p.OutputForm(q, out), out.Column
			}
		}
	}
	keys := shuffleKeys(p, q)
	if keys == nil {
		below := q.From.Sources[0].Query
		return !q.Aggregates() && len(q.From.AST.Operands) == 1 && below != nil && c.partsByOtherKeys(below, inner)
	}
	// The optimizer drops a constant from both lists of keys, and puts them in one order.
	// Only a query in another shape counts on that, as a cluster may have it off.
	aligned := p.Optimized() && c.Restructured
	var shuffled []props.Form
	for _, key := range keys {
		form := p.Form(q.From.Scope(), key)
		switch {
		case slices.Contains(shuffled, form):
		case p.Constants().OfExpr(q, key) != planner.Pinned:
			shuffled = append(shuffled, form)
		case !aligned:
			return true
		default:
			joined = slices.DeleteFunc(joined, func(other props.Form) bool { return other == form })
		}
	}
	if hasSubtotals(q) || len(shuffled) > len(joined) {
		return true
	}
	// Hive parts the other side by as many of the first keys as it finds among those that the rows are sorted by.
	first, rest := joined[:len(shuffled)], joined[len(shuffled):]
	if aligned && len(rest) == 0 {
		slices.Sort(shuffled)
		slices.Sort(first)
	}
	return len(shuffled) > 0 && (!slices.Equal(shuffled, first) || slices.ContainsFunc(rest, func(form props.Form) bool { return ordersAWindow(p, q, form) }))
}

func ordersAWindow(p *planner.Plan, q *bind.Query, form props.Form) bool {
	return slices.ContainsFunc(q.Calls, func(call *ast.Expr) bool {
		return call.Over != nil && slices.ContainsFunc(p.Window(call).OrderBy, func(key ast.SortKey) bool { return p.Form(q.From.Scope(), key.Expr) == form })
	})
}

// shuffleKeys returns the values by which a block's last step parts its rows among reducers, or nil if it has no such step.
func shuffleKeys(p *planner.Plan, q *bind.Query) (keys []*ast.Expr) {
	if q.Select.Distinct {
		for _, item := range q.Select.Items {
			keys = append(keys, item.Expr)
		}
		return keys
	}
	for _, call := range slices.Backward(q.Calls) {
		if call.Over != nil {
			return p.Window(call).PartitionBy
		}
	}
	if q.Select.GroupBy == nil {
		return nil
	}
	return p.GroupKeys(q, false)
}
