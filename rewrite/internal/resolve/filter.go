package resolve

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A Filter is a condition that reaches a source.
type Filter struct {
	// Expr is the condition. Each Column in it has the source's column in Text,
	// or "" for any other value. A node with no span was made here. Expr is nil
	// for a filter that could be anything.
	Expr *ast.Expr
	// Exact is set when Expr is deterministic, is never true of NULL, and can be
	// applied to the source without changing the statement's rows. Otherwise
	// Expr is an outline: only its AND, OR and columns are kept.
	Exact bool
	// ByHive is set when Hive applies it to the source unaided.
	ByHive bool
	// Reason says how a filter that Hive misses follows from the query.
	Reason string
	// Idle marks a condition that names the source and removes none of its rows.
	Idle bool
	// Placeholder marks a filter with no Expr that a placeholder stands for.
	Placeholder bool
	// Partner is the other source's column, when the condition compares two
	// sources; Equated is set when it is a join key.
	Partner Column
	Equated bool

	// held marks what is true of a subquery's rows already, unless they are NULL.
	held bool
	// within is the one clause in which an idle condition still implies others.
	within *Clause
	// negates marks an outline of a condition that rules some values out, such as <> or NOT BETWEEN.
	negates bool
	// carried is set once it has crossed a join.
	carried bool
	key     string
}

func columnNode(span ast.Span, name string) *ast.Expr {
	return &ast.Expr{Span: span, Kind: ast.Column, Text: name}
}

func (f Filter) withExpr(e *ast.Expr) Filter {
	f.Expr, f.key = e, ast.Canonical(e, func(column *ast.Expr) string { return column.Text })
	return f
}

// Columns returns the distinct columns in the filter, "" included.
func (f Filter) Columns() []string {
	var names []string
	ast.Walk(f.Expr, func(e *ast.Expr) bool {
		if e.Kind == ast.Column && !slices.Contains(names, e.Text) {
			names = append(names, e.Text)
		}
		return true
	})
	return names
}

// Same reports whether e, with its columns in Text, is the filter's condition.
func (f Filter) Same(e *ast.Expr) bool { return f.key == f.withExpr(e).key }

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

// outline reduces e to its AND and OR, over leaves that list the names that columns gives.
func outline(e *ast.Expr, columns func(leaf *ast.Expr) []string) *ast.Expr {
	e = e.Bare()
	if e.Kind == ast.And || e.Kind == ast.Or {
		node := &ast.Expr{Kind: e.Kind}
		for _, arg := range e.Args {
			node.Args = append(node.Args, outline(arg, columns))
		}
		return node
	}
	names := columns(e)
	slices.Sort(names)
	leaf := &ast.Expr{Kind: ast.OtherExpr}
	for _, name := range slices.Compact(names) {
		leaf.Args = append(leaf.Args, columnNode(ast.Span{}, name))
	}
	return leaf
}

// translate restates the filter in other columns. For each of its own, to gives
// the columns that it is made of, and whether it is the first of them unchanged.
// It reports false when no column is left.
func (f Filter) translate(to func(name string) (names []string, same bool)) (Filter, bool) {
	if f.Expr == nil {
		return f, true
	}
	mapped, left := map[string][]string{}, false
	for _, name := range f.Columns() {
		var names []string
		same := false
		if name != "" {
			names, same = to(name)
		}
		if len(names) == 0 {
			names, same = []string{""}, false
		}
		mapped[name], f.Exact = names, f.Exact && same
		left = left || slices.ContainsFunc(names, func(n string) bool { return n != "" })
	}
	if !left {
		return f, false
	}
	if f.Exact {
		return f.withExpr(replaceColumns(f.Expr, func(e *ast.Expr) *ast.Expr {
			if e.Kind != ast.Column {
				return nil
			}
			return columnNode(e.Span, mapped[e.Text][0])
		})), true
	}
	return f.withExpr(outline(f.Expr, func(leaf *ast.Expr) []string {
		var names []string
		for _, name := range (Filter{Expr: leaf}).Columns() {
			names = append(names, mapped[name]...)
		}
		return names
	})), true
}

// inexact returns the filter's outline.
func (f Filter) inexact() Filter {
	if f.Exact {
		f, _ = f.translate(func(name string) ([]string, bool) { return []string{name}, false })
	}
	return f
}

// isBound reports whether a condition keeps some values of its columns, is never
// true when one of them is NULL, and has no effects. isColumn marks the columns.
func (q *Query) isBound(e *ast.Expr, isColumn func(*ast.Expr) bool) bool {
	e = e.Bare()
	switch {
	case e.Kind == ast.And || e.Kind == ast.Or:
		return !slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return !q.isBound(arg, isColumn) })
	case e.Negated || e.Query != nil:
		return false
	case e.Kind == ast.Compare && e.Text != "<>" && e.Text != "<=>", e.Kind == ast.Between:
		return q.isStrict(e.Args, isColumn)
	case e.Kind == ast.In || e.Kind == ast.Like:
		return q.isStrict(e.Args[:1], isColumn) && !slices.ContainsFunc(e.Args[1:], func(arg *ast.Expr) bool { return !q.isConstant(arg) })
	}
	return false
}

// isStrict reports whether the values are constants or strict functions of
// columns, and not all constants.
func (q *Query) isStrict(values []*ast.Expr, isColumn func(*ast.Expr) bool) bool {
	some := false
	for _, e := range values {
		if q.isConstant(e) {
			continue
		}
		passes := e.Kind == ast.Paren || e.Kind == ast.Cast || e.Kind == ast.Unary || e.Kind == ast.Binary ||
			e.Kind == ast.Call && q.isScalar(e) && q.function(e).is(strict)
		if !isColumn(e) && (!passes || !q.isStrict(e.Args, isColumn)) {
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
			old.Placeholder != f.Placeholder || old.Partner != f.Partner {
			continue
		}
		better := f.ByHive && (!old.ByHive || old.carried && !f.carried)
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
			columns := strings.Join(f.Columns(), ",")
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
	// The outline of all that Hive applies says whether each use is pruned.
	whole := &ast.Expr{Kind: ast.Or}
	seen := map[string]bool{}
	for _, list := range lists {
		all := &ast.Expr{Kind: ast.And}
		for _, f := range list {
			switch {
			case f.Expr == nil:
				addFilter(&result, f)
			case f.ByHive && !f.Idle && !f.held && f.Partner.Source == nil:
				all.Args = append(all.Args, f.inexact().Expr)
			}
		}
		if key := (Filter{}).withExpr(all).key; !seen[key] {
			seen[key], whole.Args = true, append(whole.Args, all)
		}
	}
	if f := (Filter{ByHive: true}).withExpr(whole); len(f.key) > maxKey {
		addFilter(&result, Filter{})
	} else if len(f.Columns()) > 0 {
		addFilter(&result, f)
	}
	return result
}

// eitherLike joins with OR one exact filter from each list, on the columns of f.
func eitherLike(f Filter, lists [][]Filter) (Filter, bool) {
	columns := f.Columns()
	choices := []Filter{f}
	for _, list := range lists[1:] {
		usable := func(g Filter) bool { return g.Exact && !g.Idle && !g.held }
		i := slices.IndexFunc(list, func(g Filter) bool { return usable(g) && g.key == f.key })
		if i < 0 {
			i = slices.IndexFunc(list, func(g Filter) bool { return usable(g) && slices.Equal(g.Columns(), columns) })
		}
		if i < 0 {
			return f, false
		}
		if g := list[i]; f.ByHive && !g.ByHive {
			f.ByHive, f.Reason = false, g.Reason
		}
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
