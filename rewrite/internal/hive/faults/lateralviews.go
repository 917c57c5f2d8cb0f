package faults

import (
	"fmt"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
)

const (
	keyOfRenamed  = "SELECT cid, os FROM (SELECT cid, body AS doc%s FROM events WHERE cid > 0) e LATERAL VIEW json_tuple(doc, 'os') j AS os"
	keyOfOneValue = "SELECT cid, os FROM (SELECT e.body, o.cid%s FROM events e LEFT JOIN orders o ON o.cid = e.cid WHERE e.cid = 1) t LATERAL VIEW json_tuple(body, 'os') j AS os"
	spansOfUnion  = "INSERT INTO sink SELECT cid, n, 0 FROM (SELECT cid FROM cards UNION ALL SELECT cid FROM orders) u" + twoSpans + "%s" + countStored
	unionOfSpans  = "INSERT INTO sink SELECT cid, n, 0 FROM (SELECT cid, n FROM cards" + twoSpans + " UNION ALL SELECT cid, n FROM orders" + twoSpans + ") u%s" + countStored
	tenLetters    = "FROM (SELECT DISTINCT cid FROM orders) c LATERAL VIEW stack(1, 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j') s AS a, b, c, d, e, f, g, h, i, j" +
		" LATERAL VIEW explode(array(1)) one AS one"
	keysInOrders = "SELECT os FROM (SELECT %s FROM (SELECT cid, body FROM events) e LATERAL VIEW json_tuple(body, 'os') j AS os) t WHERE t.cid IN (SELECT cid FROM orders)"
	countStored  = "; SELECT count(*) AS n FROM sink"
	oneTotal     = "(SELECT count(*) AS n FROM orders) t"
	unnamedTotal = "SELECT b.`_c0` FROM " + oneTotal + " LATERAL VIEW inline(array(struct(n))) b AS `_c0`"
)

// lateralViewFaults depend on what stands below a lateral view, or on the names of its columns.
var lateralViewFaults = []*Fault{{
	// The optimizer drops a select list that computes nothing, and has the columns below it in their order.
	ID: "names-under-lateral-view", Versions: Hive4,
	Doc:   "may fail on, or mix up the columns of, a lateral view over a subquery that only gives new names to columns or aggregates",
	Repro: []Probe{{Right: fmt.Sprintf(keyOfRenamed, ", 1 AS one"), Wrong: fmt.Sprintf(keyOfRenamed, "")}, {Right: fmt.Sprintf(keyOfOneValue, ", 1 AS one"), Wrong: fmt.Sprintf(keyOfOneValue, "")}},
	Triggered: func(c *Change) bool {
		return c.After.HasLateralView && !c.After.Target.NoOptimizer && c.someFrom(func(from *bind.From) bool {
			return slices.ContainsFunc(from.Operands(), func(s *bind.Source) bool {
				views := s.Operand.LateralViews
				if len(views) == 0 || views[0].Outer || isInline(views[0].Call) || !onlyRenames(c.After, s) {
					return false
				}
				read := below([]*bind.Source{s})
				rewritten := func(q *bind.Query) bool {
					return q.From != nil && (q.From == from || read[q.From.Sources[0]]) && c.hasNewText(q)
				}
				return c.Restructured && (c.isNew(views[0].Start) || c.someQuery(rewritten)) ||
					c.narrowed(func(n narrowing) bool { return read[n.Source] }) || c.reordered(func(inner *bind.From) bool { return read[inner.Sources[0]] })
			})
		})
	},
}, {
	ID: "lateral-view-beside-union", Versions: Hive3,
	Doc: "may store no row of a lateral view over or in a UNION ALL, unless the rows are shuffled before they are stored",
	Repro: []Probe{{
		Right: fmt.Sprintf(spansOfUnion, " DISTRIBUTE BY cid"), Wrong: fmt.Sprintf(spansOfUnion, ""),
	}, {
		Right: fmt.Sprintf(unionOfSpans, " DISTRIBUTE BY cid"), Wrong: fmt.Sprintf(unionOfSpans, ""),
	}},
	Shows: func(p *planner.Plan) ast.Span {
		if over, _ := viewsBesideStoredUnions(p, false); len(over) > 0 && ownText(over[0]) {
			return over[0].Operand.LateralViews[0].Span
		}
		return ast.Span{}
	},
	Edition: 3,
	Triggered: func(c *Change) bool {
		count := func(p *planner.Plan, mapJoins bool) int {
			over, inside := viewsBesideStoredUnions(p, mapJoins)
			return len(over) + len(inside)
		}
		now := count(c.After, true)
		return now != count(c.Before, true) || now > 0 && c.replans() && now != count(c.After, false)
	},
}, {
	ID: "subquery-beside-lateral-view", Versions: everyHive,
	Doc: "may refuse IN, EXISTS or a subquery that gives a value in a block that has a lateral view",
	Repro: []Probe{{
		Right: "SELECT n FROM (SELECT cid, n FROM cards" + twoSpans + ") c WHERE c.cid IN (SELECT cid FROM orders)",
		Wrong: "SELECT n FROM cards c" + twoSpans + " WHERE c.cid IN (SELECT cid FROM orders)",
	}, {
		Right: "SELECT n FROM (SELECT cid, n FROM cards" + twoSpans + ") c WHERE cid IN (SELECT cid FROM orders)",
		Wrong: "SELECT n FROM cards c" + twoSpans + " WHERE cid IN (SELECT cid FROM orders)",
	}},
	Triggered: func(c *Change) bool {
		return c.Restructured && c.someFrom(func(from *bind.From) bool { return testsASubquery(from) && c.hasNewView(from) })
	},
}, {
	// The optimizer drops that select list, and so joins the view itself.
	ID: "semi-join-of-a-whole-lateral-view", Versions: Hive4,
	Doc:   "may fail on a semi join, IN or EXISTS over a block that selects every column of a subquery and of its lateral view",
	Repro: []Probe{{Right: fmt.Sprintf(keysInOrders, "cid, os"), Wrong: fmt.Sprintf(keysInOrders, "e.*, j.*")}},
	Triggered: func(c *Change) bool {
		if !c.Restructured || !c.After.HasLateralView {
			return false
		}
		more, some := semiJoins(c.After) > semiJoins(c.Before), semiJoins(c.After) > 0 || c.someFrom(testsASubquery)
		return c.someQuery(func(q *bind.Query) bool { return passesAWholeView(q) && (more || some && c.hasNewView(q.From)) })
	},
}, {
	// The job that ends below the window writes its columns in another order than the next one reads them, once there are more than ten.
	ID: "window-over-lateral-view", Versions: Hive2,
	Doc: "may mix up the columns of a block that has a window and a lateral view over grouped, joined or sorted rows",
	Repro: []Probe{{
		Right: "SELECT cid, a, i, j, count(a) OVER (PARTITION BY b) AS n FROM (SELECT * " + tenLetters + ") t",
		Wrong: "SELECT cid, a, i, j, count(a) OVER (PARTITION BY b) AS n " + tenLetters,
	}},
	Triggered: func(c *Change) bool {
		before, after := windowsOverViews(c.Before), windowsOverViews(c.After)
		return c.Restructured && before+after > 0 && (before != after || c.someFrom(c.hasNewView))
	},
}, {
	ID: "underscore-over-inline", Versions: everyHive,
	Doc: "may rename, or fail on, a column of inline whose name starts with an underscore, unless a lateral view gives that name",
	Repro: []Probe{{
		Right: unnamedTotal, Wrong: "SELECT b.n0 AS `_c0` FROM " + oneTotal + " LATERAL VIEW inline(array(struct(n))) b AS n0",
	}, {
		Right: unnamedTotal, Wrong: "SELECT b.`_c0` FROM (SELECT inline(array(struct(n))) AS (`_c0`) FROM " + oneTotal + ") b",
	}},
	Triggered: func(c *Change) bool {
		return c.Restructured && underscoresOfInline(c.After) > underscoresOfInline(c.Before)
	},
}}

// windowsOverViews counts the blocks whose windows take their rows straight from a lateral view that runs in a reducer.
func windowsOverViews(p *planner.Plan) (count int) {
	for _, q := range p.Queries {
		if q.From == nil || !q.HasWindow() || q.Aggregates() || len(q.From.AST.Operands) > 1 || len(q.From.Sources) == 1 {
			continue
		}
		for s := range sourcesOf(q.From.Sources[0].Query) {
			if isJoined(s.From) || slices.ContainsFunc(s.From.Queries, func(inner *bind.Query) bool {
				return endsInReducer(inner) || inner.AST.HasOrdering() || inner.AST.Limit != nil || inner.Parent != nil
			}) {
				count++
				break
			}
		}
	}
	return count
}

// passesAWholeView reports whether a subquery may do no more than select the columns of another and of its lateral views.
func passesAWholeView(q *bind.Query) bool {
	if q.From == nil || len(q.Readers) == 0 || len(q.From.AST.Operands) > 1 || len(q.From.Sources) == 1 || q.From.Sources[0].Query == nil {
		return false
	}
	outputs, complete := q.Outputs()
	inner, _ := q.From.Sources[0].Query.Outputs()
	return (!complete || len(outputs) > len(inner)) && !slices.ContainsFunc(outputs, func(out bind.Output) bool { return out.Column.Source == nil })
}

func (c *Change) hasNewView(from *bind.From) bool {
	return slices.ContainsFunc(from.Sources, func(s *bind.Source) bool { return s.Lateral != nil && ownText(s) && c.isNew(s.Lateral.Start) })
}

// underscoresOfInline counts the select items that pass on a column of inline under such a name.
func underscoresOfInline(p *planner.Plan) (count int) {
	for _, q := range p.Queries {
		outputs, _ := q.Outputs()
		for _, out := range outputs {
			if q.From == nil || !strings.HasPrefix(out.Name, "_") || out.Column.Source == nil {
				continue
			}
			origin := out.Column.Origin()
			if s := origin.Source; isInlineView(s) && origin.Name != out.Name || s.Query != nil && s.Query.Select != nil && isInline(s.Query.Select.Items[0].Expr) {
				count++
			}
		}
	}
	return count
}

func isInline(e *ast.Expr) bool { return e.Kind == ast.Call && e.Text == "inline" }

func isInlineView(s *bind.Source) bool { return s.Lateral != nil && isInline(s.Lateral.Call) }

// inlineViewsOverGroups counts those that the optimizer of Hive 3.1 turns into a generator in the select list, over bare groups.
func inlineViewsOverGroups(p *planner.Plan) (count int) {
	for _, from := range p.Froms {
		for _, s := range from.Sources {
			if isInlineView(s) && givesBareGroups(p, from.Sources[s.Index].Query) {
				count++
			}
		}
	}
	return count
}

// viewsBesideStoredUnions returns the operands with a lateral view over a UNION ALL, and those in a branch of one, where the rows
// pass both and are stored with no shuffle. A join counts as none if mapJoins is set.
func viewsBesideStoredUnions(p *planner.Plan, mapJoins bool) (over, inside []*bind.Source) {
	if !p.HasLateralView {
		return nil, nil
	}
	type place struct {
		*bind.Query
		inBranch bool
	}
	fromUnion := map[place]bool{}
	var visit func(place) bool
	visit = func(q place) bool {
		if known, seen := fromUnion[q]; seen || q.Query == nil || q.AST.HasOrdering() || q.AST.Limit != nil {
			return known
		}
		ops := q.AST.Ops
		isUnion := len(ops) > 0 && ops[len(ops)-1] == ast.UnionAll
		united := isUnion
		for _, term := range q.Terms {
			if len(ops) == 0 || isUnion {
				united = visit(place{term, q.inBranch || isUnion}) || united
			}
		}
		if q.From != nil && !q.Aggregates() && !q.Select.Distinct && !q.HasWindow() && (mapJoins || len(q.From.AST.Operands) == 1 && len(q.Subqueries) == 0) {
			for _, s := range q.From.Operands() {
				ofUnion := visit(place{s.Query, q.inBranch})
				switch united = united || ofUnion; {
				case len(s.Operand.LateralViews) == 0:
				case ofUnion:
					over = append(over, s)
				case q.inBranch:
					inside = append(inside, s)
				}
			}
		}
		fromUnion[q] = united
		return united
	}
	for _, r := range p.Results {
		if r.Kind == bind.ToTable || r.Kind == bind.ToDirectory {
			visit(place{Query: r.Query})
		}
	}
	return over, inside
}

// onlyRenames reports whether the select list of an operand may do nothing but give some column a name that the step below lacks.
func onlyRenames(p *planner.Plan, s *bind.Source) bool {
	q := s.Query
	// A union has the names of its first branch.
	for q != nil && len(q.Terms) > 0 {
		q = q.Terms[0]
	}
	if q == nil || q.From == nil || dropsWhatItTests(q) {
		return false
	}
	grouped, ownGroups := groupsBelow(s), q.Aggregates() || q.Select.Distinct
	outputs, _ := q.Outputs()
	renames := false
	for _, out := range outputs {
		switch {
		case out.Column.Source != nil:
			origin := out.Column.Origin()
			renames = renames || origin.Name != out.Name || grouped && !origin.Source.IsScan() ||
				passesThrough(out.Column, func(column bind.Column) bool { return isOptionalConstantKey(p, column) })
		case out.Expr == nil:
			return false
		case mayBeBareColumn(out.Expr), ownGroups && (p.IsAggregate(out.Expr.Bare()) || !ast.ReadsNoRow(out.Expr) && ast.Find(out.Expr, p.IsAggregate) == nil):
			renames = true
		default:
			return false
		}
	}
	return renames
}

// isOptionalConstantKey matches the key of an outer join's optional side, if it may have one value. The optimizer makes that a nameless constant.
func isOptionalConstantKey(p *planner.Plan, column bind.Column) bool {
	return column.Source.NullSuppliedBy() != nil && slices.ContainsFunc(p.Clauses(column.Source.From), func(clause *props.Clause) bool {
		// Beside another key, the select list still drops a column.
		return len(clause.Links) > 0 && !slices.ContainsFunc(clause.Links, func(link props.Link) bool { return !p.Constants().MayPin(link) }) &&
			slices.ContainsFunc(clause.Links, func(link props.Link) bool { return link.Left.ID == column.ID || link.Right.ID == column.ID })
	})
}

// mayBeBareColumn matches a cast of a column, which may be to its own type.
func mayBeBareColumn(e *ast.Expr) bool {
	return e.Bare().Kind == ast.Cast && e.Bare().Args[0].Bare().Kind == ast.Column
}

// dropsWhatItTests reports whether a block filters a table, or a window's result, by a column that it does not select.
func dropsWhatItTests(q *bind.Query) bool {
	outputs, complete := q.Outputs()
	isDropped := func(e *ast.Expr) bool {
		column, bound := q.From.Scope().Column(e)
		if !bound || slices.ContainsFunc(outputs, func(out bind.Output) bool { return out.Column.ID == column.ID }) {
			return false
		}
		out, computed := column.Output()
		return column.Source.IsScan() || computed && out.Expr != nil && out.Expr.Bare().Over != nil
	}
	return complete && !groups(q) && q.Select.Where != nil && len(q.From.Sources) == 1 && slices.ContainsFunc(ast.Conjuncts(q.Select.Where.Expr), func(conjunct *ast.Expr) bool {
		// The optimizer may find that an OR always holds.
		return !mayBeAnOr(conjunct) && ast.Find(conjunct, isDropped) != nil
	})
}
