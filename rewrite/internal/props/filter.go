package props

import (
	"fmt"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
)

// A Filter is a condition that reaches a source.
type Filter struct {
	// Expr is the condition. Each Column in it has the source's column in Ref,
	// or 0 for any other value. A node with no span was made here. Expr is nil
	// for a filter that could be anything.
	Expr *ast.Expr
	// Columns are the distinct Refs in Expr.
	Columns []bind.ColumnID
	// Exact is set when Expr is deterministic, is never true of NULL, and can be
	// applied to the source without changing the statement's rows. Otherwise
	// Expr is an outline: only its AND, OR and columns are kept.
	Exact bool
	// Missed is the step on its way to the source that the engine does not take. It is 0 if the engine applies it unaided.
	Missed Steps
	// BesideNull is dt >= x for the filter nvl(dt, x) >= x, which sets that bound on every value but NULL.
	BesideNull *ast.Expr
	// Idle marks a condition that names the source and removes none of its rows.
	Idle bool
	// Placeholder marks a filter with no Expr that a placeholder stands for.
	Placeholder bool
	// Partner is the other source's column, when the condition compares two
	// sources; Equated is set when it is a join key.
	Partner bind.Column
	Equated bool

	// held marks what is true of a subquery's rows already, unless they are NULL.
	held bool
	// inView is the whole of a view's condition that would be exact, if its text could be copied.
	inView *ast.Expr
	// within is the one clause in which an idle condition still implies others.
	within *Clause
	// test is the kind of condition that an outline was made from.
	test testKind
	// ruledOut are the texts that a negation names. It is nil if that may rule out any.
	ruledOut []*ast.Expr
	// carried is set once it has crossed a join.
	carried bool
	key     string
}

type testKind uint8

const (
	otherTest testKind = iota
	// negation rules some values out, as <> and NOT BETWEEN do.
	negation
	// nullSafePin is <=> with a constant, and nullTest is IS NULL.
	nullSafePin
	nullTest
)

// Applied reports whether the engine is known to apply the filter to the source unaided.
func (f Filter) Applied() bool { return f.Expr != nil && f.Missed == 0 }

// MayHideABound reports whether an outline may stand for a plain bound on a column, as NOT (dt > x) and a view's own conditions do.
func (f Filter) MayHideABound(column bind.ColumnID) bool {
	return !f.Idle && slices.Equal(f.Columns, only(column)) && (f.inView != nil || f.test == negation && f.ruledOut == nil)
}

// IsNullSafePin reports whether the filter is <=> with a constant.
func (f Filter) IsNullSafePin() bool { return f.test == nullSafePin }

// miss notes the first of some steps that the engine does not take, unless an earlier one has stopped the filter.
func (f *Filter) miss(steps Steps) {
	if f.Missed == 0 {
		f.Missed = steps & -steps
	}
}

// ColumnNode returns the node that stands for a column in a derived condition.
func ColumnNode(span ast.Span, id bind.ColumnID) *ast.Expr {
	return &ast.Expr{Span: span, Kind: ast.Column, Ref: id}
}

func (f Filter) withExpr(e *ast.Expr) Filter {
	f.Expr, f.BesideNull, f.inView, f.Columns, f.key = e, nil, nil, ColumnsIn(e), string(spellDerived(make(spelling, 0, 64), e))
	return f
}

// spellDerived spells a derived condition. It holds no window and no subquery.
func spellDerived(s spelling, e *ast.Expr) spelling {
	e = e.Bare()
	if s = append(s, byte(e.Kind)); e.Kind == ast.Column {
		return s.number(int(e.Ref))
	}
	s = s.flags(e.Negated, e.Distinct, e.Simple).text(e.Text).names(e.Parts).number(len(e.Args))
	for _, arg := range e.Args {
		s = spellDerived(s, arg)
	}
	return s
}

// ColumnsIn returns the distinct columns of a derived condition, 0 included.
func ColumnsIn(e *ast.Expr) (ids []bind.ColumnID) {
	ast.Walk(e, func(e *ast.Expr) bool {
		if e.Kind == ast.Column && !slices.Contains(ids, e.Ref) {
			ids = append(ids, e.Ref)
		}
		return true
	})
	return ids
}

// Is reports whether a derived condition is the filter's.
func (f Filter) Is(e *ast.Expr) bool { return f.key == string(spellDerived(nil, e)) }

// Same reports whether two filters have one condition.
func (f Filter) Same(other Filter) bool { return f.key == other.key }

// replaceColumns copies e with each node that replace knows swapped. What has
// no such node inside is shared.
func replaceColumns(e *ast.Expr, replace func(*ast.Expr) *ast.Expr) *ast.Expr {
	if swapped := replace(e); swapped != nil {
		return swapped
	}
	result := e
	for i, arg := range e.Args {
		if swapped := replaceColumns(arg, replace); swapped != arg {
			if result == e {
				clone := *e
				clone.Args = slices.Clone(e.Args)
				result = &clone
			}
			result.Args[i] = swapped
		}
	}
	return result
}

// outline reduces e to its AND and OR, over leaves that list what columns gives.
func outline(e *ast.Expr, columns func(leaf *ast.Expr) []bind.ColumnID) *ast.Expr {
	e = e.Bare()
	if e.Kind == ast.And || e.Kind == ast.Or {
		node := &ast.Expr{Kind: e.Kind}
		for _, arg := range e.Args {
			node.Args = append(node.Args, outline(arg, columns))
		}
		return node
	}
	ids := columns(e)
	slices.Sort(ids)
	leaf := &ast.Expr{Kind: ast.OtherExpr}
	for _, id := range slices.Compact(ids) {
		leaf.Args = append(leaf.Args, ColumnNode(ast.Span{}, id))
	}
	return leaf
}

// A translation gives the columns that one is made of, and whether it is the first of them unchanged.
type translation func(bind.ColumnID) (ids []bind.ColumnID, same bool)

func only(id bind.ColumnID) []bind.ColumnID { return []bind.ColumnID{id} }

// translate restates the filter in other columns. It reports false when none is left.
func (f Filter) translate(to translation) (Filter, bool) {
	if f.Expr == nil {
		return f, true
	}
	mapped, left := make([][]bind.ColumnID, len(f.Columns)), false
	for i, id := range f.Columns {
		same := false
		if id != 0 {
			mapped[i], same = to(id)
		}
		if len(mapped[i]) == 0 {
			mapped[i], same = only(0), false
		}
		f.Exact = f.Exact && same
		left = left || slices.Max(mapped[i]) > 0
	}
	if !left {
		return f, false
	}
	if f.Exact {
		return f.withExpr(replaceColumns(f.Expr, func(e *ast.Expr) *ast.Expr {
			if e.Kind != ast.Column {
				return nil
			}
			return ColumnNode(e.Span, mapped[slices.Index(f.Columns, e.Ref)][0])
		})), true
	}
	return f.withExpr(outline(f.Expr, func(leaf *ast.Expr) (ids []bind.ColumnID) {
		for _, id := range ColumnsIn(leaf) {
			ids = append(ids, mapped[slices.Index(f.Columns, id)]...)
		}
		return ids
	})), true
}

// inexact returns the filter's outline.
func (f Filter) inexact() Filter {
	if f.Exact {
		f, _ = f.translate(func(id bind.ColumnID) ([]bind.ColumnID, bool) { return only(id), false })
	}
	return f
}

// BoundBesideNull returns the column of a condition of the form nvl(column, x) >= x or <= x, or nil.
func (f *Facts) BoundBesideNull(e *ast.Expr) *ast.Expr {
	if e = e.Bare(); e.Kind != ast.Compare || e.Text != ">=" && e.Text != "<=" {
		return nil
	}
	call, limit := e.Args[0], e.Args[1]
	if call.Kind != ast.Call || call.Text != "nvl" || len(call.Args) != 2 || call.Args[0].Kind != ast.Column ||
		!f.IsConstant(limit) || f.Form(bind.Scope{}, limit) != f.Form(bind.Scope{}, call.Args[1]) {
		return nil
	}
	return call.Args[0]
}

// isBound reports whether a condition keeps some values of its columns, is never
// true when one of them is NULL, and has no effects. isColumn marks the columns.
func (f *Facts) isBound(e *ast.Expr, isColumn func(*ast.Expr) bool) bool {
	e = e.Bare()
	switch {
	case e.Kind == ast.And || e.Kind == ast.Or:
		return !slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return !f.isBound(arg, isColumn) })
	case e.Negated || e.Query != nil:
		return false
	case e.Kind == ast.Compare && e.Text != "<>" && e.Text != "<=>", e.Kind == ast.Between:
		return f.isStrict(e.Args, isColumn)
	case e.Kind == ast.In || e.Kind == ast.Like:
		return f.isStrict(e.Args[:1], isColumn) && !slices.ContainsFunc(e.Args[1:], func(arg *ast.Expr) bool { return !f.IsConstant(arg) })
	}
	return false
}

// isStrict reports whether the values are constants or strict functions of
// columns, and not all constants.
func (f *Facts) isStrict(values []*ast.Expr, isColumn func(*ast.Expr) bool) bool {
	some := false
	for _, e := range values {
		if f.IsConstant(e) {
			continue
		}
		passes := e.Kind == ast.Paren || e.Kind == ast.Cast || e.Kind == ast.Unary || e.Kind == ast.Binary ||
			e.Kind == ast.Call && f.IsScalar(e) && f.Function(e).Is(hive.Strict)
		if !isColumn(e) && (!passes || !f.isStrict(e.Args, isColumn)) {
			return false
		}
		some = true
	}
	return some
}

// maxFilters and maxKey bound what is tracked for a source. Past them its filters are unknown.
const (
	maxFilters = 200
	maxKey     = 4096
)

// addFilter adds f to a list, and reports whether that told anything new.
func addFilter(list *[]Filter, f Filter) bool {
	if len(*list) >= maxFilters {
		f = Filter{}
	}
	for i, old := range *list {
		if old.key != f.key || old.Idle != f.Idle || old.held != f.held || old.within != f.within ||
			old.Placeholder != f.Placeholder || old.test != f.test || old.Partner != f.Partner || !slices.Equal(old.ruledOut, f.ruledOut) {
			continue
		}
		better := f.Applied() && (!old.Applied() || old.carried && !f.carried)
		if better {
			(*list)[i] = f
		}
		return better
	}
	*list = append(*list, f)
	return true
}

// condense keeps the last few exact filters on each set of columns, and the
// outlines of the rest, so that a long chain of queries costs linear time.
func condense(filters []Filter) []Filter {
	const kept = 4
	if len(filters) <= kept {
		return filters
	}
	var result []Filter
	counts := map[string]int{}
	for _, f := range slices.Backward(filters) {
		if f.Exact {
			columns := fmt.Sprint(f.Columns)
			if counts[columns]++; counts[columns] > kept {
				f = f.inexact()
			}
		}
		addFilter(&result, f)
	}
	slices.Reverse(result)
	return result
}

// either returns the filters that hold for rows that pass any one of the lists.
func either(lists [][]Filter) []Filter {
	if len(lists) == 1 {
		return lists[0]
	}
	var result []Filter
	for _, f := range lists[0] {
		if f.Exact && !f.Idle && !f.held {
			if merged, ok := eitherLike(f, lists); ok {
				addFilter(&result, merged)
			}
		}
	}
	// The outline of all that the engine applies says whether each use is pruned.
	whole := &ast.Expr{Kind: ast.Or}
	seen := map[string]bool{}
	for _, list := range lists {
		all := &ast.Expr{Kind: ast.And}
		for _, f := range list {
			switch {
			case f.Expr == nil:
				addFilter(&result, f)
			case f.Applied() && !f.Idle && !f.held && f.Partner.Source == nil:
				all.Args = append(all.Args, f.inexact().Expr)
			}
		}
		if key := (Filter{}).withExpr(all).key; !seen[key] {
			seen[key], whole.Args = true, append(whole.Args, all)
		}
	}
	if f := (Filter{}).withExpr(whole); len(f.key) > maxKey {
		addFilter(&result, Filter{})
	} else if len(f.Columns) > 0 {
		addFilter(&result, f)
	}
	return result
}

// eitherLike joins with OR one exact filter from each list, on the columns of f.
func eitherLike(f Filter, lists [][]Filter) (Filter, bool) {
	columns := f.Columns
	choices := []Filter{f}
	for _, list := range lists[1:] {
		usable := func(g Filter) bool { return g.Exact && !g.Idle && !g.held }
		i := slices.IndexFunc(list, func(g Filter) bool { return usable(g) && g.key == f.key })
		if i < 0 {
			i = slices.IndexFunc(list, func(g Filter) bool { return usable(g) && slices.Equal(g.Columns, columns) })
		}
		if i < 0 {
			return f, false
		}
		f.miss(list[i].Missed)
		if !slices.ContainsFunc(choices, func(g Filter) bool { return g.key == list[i].key }) {
			choices = append(choices, list[i])
		}
	}
	if len(choices) == 1 {
		return f, true
	}
	or := &ast.Expr{Kind: ast.Or}
	for _, choice := range choices {
		or.Args = append(or.Args, choice.Expr)
	}
	f = f.withExpr(or)
	return f, len(f.key) <= maxKey
}

// AtOrigin restates a filter on a subquery's columns in those that they repeat.
func (p *Filters) AtOrigin(f Filter) Filter {
	f, _ = f.translate(func(id bind.ColumnID) ([]bind.ColumnID, bool) { return only(p.Column(id).Origin().ID), true })
	return f
}
