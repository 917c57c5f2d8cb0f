package faults

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
)

const (
	groupedCards  = "SELECT k.cid, c.tier FROM customers c JOIN (SELECT DISTINCT cid FROM cards) k ON c.cid = k.cid"
	cartsOfDays   = "SELECT c.cid, c.n, d.dt FROM (SELECT cid, dt, count(*) AS n FROM carts GROUP BY cid, dt) c JOIN days d ON c.dt = d.dt"
	fourTables    = "SELECT k.url, k.region, 7 AS n FROM (SELECT * FROM clicks) k JOIN %s JOIN orders o ON o.cid = c.cid WHERE w.cid IN (1, 2, 5)"
	decimalJoin   = "SELECT p.price FROM payments p LEFT JOIN stock s ON p.cid = s.cid"
	cardIfAny     = "SELECT o.oid, k.card FROM orders o LEFT JOIN cards k ON o.cid = k.cid JOIN customers c ON o.cid = c.cid"
	withMapJoins  = "SET hive.auto.convert.join=true"
	noBucketJoins = "SET hive.convert.join.bucket.mapjoin.tez=false; "
)

// mapJoinFaults depend on which operands Hive takes to be small. A filter or another order can change that.
var mapJoinFaults = []*Fault{{
	ID: "chained-map-joins", Versions: Hive4, Effect: MakesUnsafe, Vectorized: true,
	Doc: "may lose rows, in some orders, of two map joins in a row on a key that repeats in all three tables",
	Repro: []Probe{{
		Setup: transactions + "; " + withMapJoins,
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
	Doc: "may lose rows of a map join with a subquery that is grouped by other keys than it, or the next table, is joined on, unless hive.convert.join.bucket.mapjoin.tez is false",
	Repro: []Probe{{
		Setup: "CREATE TABLE days STORED AS ORC AS SELECT DISTINCT dt FROM carts;" +
			" ALTER TABLE days UPDATE STATISTICS SET ('numRows' = '1', 'rawDataSize' = '1'); " + withMapJoins,
		Right: noBucketJoins + cartsOfDays, Wrong: "SET hive.convert.join.bucket.mapjoin.tez=true; " + cartsOfDays,
	}, {
		Setup: withMapJoins,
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
}, {
	ID: "outer-then-inner-map-join", Versions: Hive3, Effect: MakesUnsafe,
	Doc:   "may drop the unmatched rows of an outer join that an inner join on the same key follows, once both are map joins, unless hive.mapjoin.hybridgrace.hashtable is false",
	Repro: []Probe{{Setup: withMapJoins, Right: "SET hive.mapjoin.hybridgrace.hashtable=false; " + cardIfAny, Wrong: cardIfAny}},
	Triggered: func(c *Change) bool {
		return !c.After.Target.NoMergedHybridJoins && c.replans() && c.someClause(func(clause *props.Clause) bool {
			return !isFullJoin(clause) && c.followsAnOuterJoin(clause) && (c.losesOptimizer() || c.resizes(clause.Scope.From)) && c.mayBeInner(clause)
		})
	},
}, {
	ID: "vectorized-decimal-map-join", Versions: Hive3, Effect: MakesUnsafe, Vectorized: true,
	Doc:   "may fail on a map join that streams a decimal of up to 18 digits from an ORC table",
	Repro: []Probe{{Setup: withMapJoins, Right: notVectorized + decimalJoin, Wrong: decimalJoin}},
	Triggered: func(c *Change) bool {
		return !c.After.Target.NoTezMapJoins && (c.joinsAnotherDecimal() || c.replans() && c.someFrom(func(from *bind.From) bool {
			return len(from.AST.Operands) > 1 && c.resizes(from) && slices.ContainsFunc(from.Operands(), func(s *bind.Source) bool {
				return readsShortDecimal(s) && c.mayNewlyStream(s)
			})
		}))
	},
}}

// followsAnOuterJoin reports whether Hive may run the joins or subquery predicates of a clause as one with an earlier LEFT or RIGHT JOIN,
// which may stand in a subquery.
func (c *Change) followsAnOuterJoin(later *props.Clause) bool {
	from := later.Scope.From
	isOneSided := func(join *props.Clause) bool { return isOuterJoin(join) && !isFullJoin(join) }
	if slices.ContainsFunc(c.After.Clauses(from), func(outer *props.Clause) bool {
		if !isOneSided(outer) {
			return false
		}
		if later.Join == nil {
			return testsASubquery(from)
		}
		// A key of the optional side drops the unmatched rows anyway.
		isOptional := func(side props.Side) bool { return side.ID != 0 && slices.Contains(optionalSides(outer)[0], side.Source) }
		return outer.Join.Index < later.Join.Index && c.mayMerge(outer, later) &&
			!slices.ContainsFunc(later.Links, func(link props.Link) bool { return link.Op == "=" && (isOptional(link.Left) || isOptional(link.Right)) })
	}) {
		return true
	}
	isKeyBelow := func(side props.Side) bool {
		q := side.Source.Query
		return side.ID != 0 && q != nil && q.From != nil && !endsInReducer(q) && slices.ContainsFunc(c.After.Clauses(q.From), func(outer *props.Clause) bool {
			return isOneSided(outer) && slices.ContainsFunc(outer.Links, func(link props.Link) bool {
				return link.Left.ID != 0 && link.Left.Origin().ID == side.Origin().ID || link.Right.ID != 0 && link.Right.Origin().ID == side.Origin().ID
			})
		})
	}
	return slices.ContainsFunc(later.Links, func(link props.Link) bool { return link.Equates() && (isKeyBelow(link.Left) || isKeyBelow(link.Right)) })
}

func isShortDecimal(column bind.Column) bool {
	size, isDecimal := strings.CutPrefix(column.DeclaredType(), "decimal")
	if !isDecimal || !column.Source.IsScan() || column.Source.Table.Format != "orc" {
		return false
	}
	digits, _, _ := strings.Cut(strings.Trim(size, "()"), ",")
	precision, err := strconv.Atoi(digits)
	return err != nil || precision <= 18
}

// readsShortDecimal reports whether an operand takes one from its table, with no shuffle between.
func readsShortDecimal(s *bind.Source) bool {
	if s.Query != nil {
		return s.Query.From != nil && !shuffles(s.Query) && readsShortDecimal(s.Query.From.Sources[0])
	}
	isShort := func(e *ast.Expr) bool {
		column, bound := s.From.Scope().Column(e)
		return bound && column.Source == s && isShortDecimal(column)
	}
	named := false
	s.From.Exprs(func(e *ast.Expr) { named = named || ast.Find(e, isShort) != nil })
	return named || slices.ContainsFunc(s.From.Queries, func(q *bind.Query) bool { return q.Find(isShort) != nil })
}

// joinsAnotherDecimal reports whether a query in another shape carries a short decimal through a vectorized join, which it did not.
func (c *Change) joinsAnotherDecimal() bool {
	if !c.Restructured {
		return false
	}
	now := joinedDecimals(c.After)
	// Hive vectorizes no step that leads to several DISTINCT aggregates.
	isDistinct := func(_ *planner.Plan, _ *bind.Query, e *ast.Expr) bool { return e.Distinct }
	if len(now) > 0 && countExprs(c.After, isDistinct) >= countExprs(c.Before, isDistinct) {
		before := joinedDecimals(c.Before)
		maps.DeleteFunc(now, func(name string, _ bool) bool { return before[name] })
	}
	return len(now) > 0
}

// joinedDecimals names the short decimals that are read above a join on keys. A block's own WHERE is pushed below it.
func joinedDecimals(p *planner.Plan) map[string]bool {
	names := map[string]bool{}
	for _, q := range p.Queries {
		if q.From == nil || !slices.ContainsFunc(p.Clauses(q.From), func(clause *props.Clause) bool { return slices.ContainsFunc(clause.Links, props.Link.Equates) }) {
			continue
		}
		q.Find(func(e *ast.Expr) bool {
			column, bound := q.From.Scope().Column(e)
			pushed := len(q.From.Queries) == 1 && q.Select.Where != nil && q.Select.Where.Contains(e.Span)
			if bound && !pushed && !shuffles(column.Source.Query) && isShortDecimal(column.Origin()) {
				names[column.Origin().Source.Table.Name+"."+column.Origin().Name] = true
			}
			return false
		})
	}
	return names
}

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
	return join != nil && (c.partsByOtherKeys(s.Query, keys) || endsInReducer(s.Query) && c.joinsOnOtherKeysToo(join, keys)) && !c.staysOptional(join, s)
}

// joinsOnOtherKeysToo reports whether another join of a FROM has some of the keys of one but not just those, or any others if it has several.
// In the same reducer, Hive may take the rows to be parted for that join too.
func (c *Change) joinsOnOtherKeysToo(join *props.Clause, keys []bind.Column) bool {
	from, class := join.Scope.From, map[props.Form]int{}
	for i, equal := range c.After.EquatedValues(from) {
		for _, side := range equal {
			class[side.Form] = i
		}
	}
	classesOf := func(clause *props.Clause) map[int]bool {
		classes := map[int]bool{}
		for _, link := range clause.Links {
			if link.Equates() {
				classes[class[link.Left.Form]] = true
			}
		}
		return classes
	}
	own := classesOf(join)
	return slices.ContainsFunc(c.After.Clauses(from), func(other *props.Clause) bool {
		theirs := classesOf(other)
		shares := slices.ContainsFunc(slices.Collect(maps.Keys(theirs)), func(key int) bool { return own[key] })
		return len(theirs) > 0 && !maps.Equal(own, theirs) && (shares || len(keys) > 1)
	})
}

// firstKeysOf returns the first clause that joins an operand, with its keys there.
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
