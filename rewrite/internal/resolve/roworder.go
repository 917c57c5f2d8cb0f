package resolve

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

// ShowsOrder names the thing, in a block that reads the FROM or in one further
// out, whose result depends on the order of the FROM's rows. It is "" if there is none.
func (f *From) ShowsOrder() string {
	for _, operand := range f.AST.Operands {
		if operand.Function != nil {
			return operand.Function.Name.Text + "()"
		}
	}
	for _, q := range f.Queries {
		if reason := q.showsOrder(); reason != "" {
			return reason
		}
	}
	return ""
}

// ShowsOrder is as for its FROM, and also covers sampling by position.
func (s *Source) ShowsOrder() string {
	if s.Operand.Sampled {
		return "TABLESAMPLE"
	}
	return s.From.ShowsOrder()
}

func (q *Query) showsOrder() string {
	if q.memo.shows != nil {
		return *q.memo.shows
	}
	reason := q.UsesInputOrder()
	if reason == "" && q.Parent != nil {
		reason = q.Parent.showsOrder()
	}
	for _, reader := range q.Readers {
		if reason == "" {
			reason = reader.ShowsOrder()
		}
	}
	q.memo.shows = &reason
	return reason
}

// UsesInputOrder names what in the query itself depends on the order of the rows that it reads.
func (q *Query) UsesInputOrder() string {
	switch {
	case q.Select != nil && q.Select.Transform != nil:
		return "TRANSFORM"
	case q.Fragment != nil:
		return "whatever " + q.Fragment.Text + " holds"
	}
	for _, call := range q.Calls {
		f := q.function(call)
		switch {
		case !f.is(builtin):
			return call.Text + "(), which is not one of Hive's own functions"
		case call.Text == "unix_timestamp":
		case f.is(volatile):
			return call.Text + "()"
		case call.Over != nil && q.Select != nil:
			if !q.windowIsSettled(call) {
				return call.Text + "() over rows that may tie"
			}
		case f.is(ordered) && !q.orderIsDiscarded(call):
			return call.Text + "()"
		}
	}
	if position := q.Find(isFilePosition); position != nil {
		return position.Parts[len(position.Parts)-1].Text
	}
	if q.AST.Limit != nil && !q.orderIsTotal() {
		return "a LIMIT over rows that may tie"
	}
	return ""
}

func isFilePosition(e *ast.Expr) bool {
	if e.Kind != ast.Column {
		return false
	}
	name := e.Parts[len(e.Parts)-1].Text
	return name == "input__file__name" || name == "block__offset__inside__file" || name == "row__id"
}

// orderIsDiscarded reports whether a collected array is only sorted, counted or searched.
func (q *Query) orderIsDiscarded(call *ast.Expr) bool {
	if call.Text != "collect_list" && call.Text != "collect_set" {
		return false
	}
	return slices.ContainsFunc(q.Calls, func(outer *ast.Expr) bool {
		return (outer.Text == "sort_array" || outer.Text == "size" || outer.Text == "array_contains") &&
			len(outer.Args) > 0 && outer.Args[0].Bare() == call
	})
}

// windowIsSettled reports whether a window function gives each row the same
// value however ties fall.
func (q *Query) windowIsSettled(call *ast.Expr) bool {
	w, f := q.window(call), q.function(call)
	if f.is(ranking) || !w.Rows && (!f.is(ordered) || q.orderIsDiscarded(call)) {
		return true
	}
	given := q.newGiven(true)
	for _, key := range w.PartitionBy {
		given.addExpr(key)
	}
	for _, key := range w.OrderBy {
		given.addExpr(key.Expr)
	}
	return given.multiplicity().Unique()
}

// orderIsTotal reports whether rows that tie under ORDER BY are provably alike.
func (q *Query) orderIsTotal() bool {
	var given []givenOutput
	if q.AST.OrderBy != nil {
		for _, key := range q.AST.OrderBy.Keys {
			if out, ok := q.OutputFor(key.Expr, q.session.SortsByOrdinal()); ok {
				given = append(given, givenOutput{Output: out})
			}
		}
	}
	switch {
	case q.allGiven(given):
		return true
	case q.Select != nil:
		return q.blockMultiplicity(given, true).Unique()
	}
	return q.setMultiplicity(given, true).Unique()
}

// Feeds returns the results that the FROM's rows flow into, subquery predicates aside.
func (f *From) Feeds() []*Result {
	var results []*Result
	for _, q := range f.Queries {
		results = union(results, q.feeds())
	}
	return results
}

func (q *Query) feeds() []*Result {
	if q.memo.feeds == nil {
		results := []*Result{}
		if q.Result != nil {
			results = append(results, q.Result)
		}
		if q.Parent != nil {
			results = q.Parent.feeds()
		}
		for _, reader := range q.Readers {
			results = union(results, reader.From.Feeds())
		}
		q.memo.feeds = results
	}
	return q.memo.feeds
}

func union(list, more []*Result) []*Result {
	for _, r := range more {
		if !slices.Contains(list, r) {
			list = append(list, r)
		}
	}
	return list
}
