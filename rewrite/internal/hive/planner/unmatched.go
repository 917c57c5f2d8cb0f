package planner

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// nullTests tells which sides of outer joins a filter may want only as NULL, once the optimizer has simplified it and pushed it down.
type nullTests struct {
	// unmatched has the column that each such filter tests. One with no ID stands for a computed value.
	unmatched map[*bind.Source][]bind.Column
	// wantedNull has the columns that such filters name.
	wantedNull map[bind.ColumnID]bool
	// searched and tested have the outputs whose expressions have been looked into, for tests and as tested values.
	searched, tested map[bind.ColumnID]bool
}

func newNullTests() nullTests {
	return nullTests{map[*bind.Source][]bind.Column{}, map[bind.ColumnID]bool{}, map[bind.ColumnID]bool{}, map[bind.ColumnID]bool{}}
}

// MayBeUnmatched reports whether a condition may want a null-supplying source only where it is NULL.
func (n nullTests) MayBeUnmatched(s *bind.Source) bool { return len(n.unmatched[s]) > 0 }

// TestedForNull returns the columns by which conditions want that. One with no ID stands for a computed value.
func (n nullTests) TestedForNull(s *bind.Source) []bind.Column { return n.unmatched[s] }

// nullTestOf returns the value that an expression tests for NULL, or nil, and whether it may hold where that is NULL.
func nullTestOf(e *ast.Expr) (value *ast.Expr, holds bool) {
	negated := false
	for e = e.Bare(); e.Kind == ast.Not; e = e.Args[0].Bare() {
		negated = !negated
	}
	switch {
	case e.Kind == ast.Is, e.Kind == ast.Compare && e.Text == "<=>" && e.Args[1].Bare().Kind == ast.Null:
		return e.Args[0], e.Negated == negated || e.Kind == ast.Is && e.Text != "null"
	case e.Kind == ast.Call && len(e.Args) == 1 && (e.Text == "isnull" || e.Text == "isnotnull"):
		return e.Args[0], negated == (e.Text == "isnotnull")
	}
	return nil, false
}

func (n nullTests) addFilter(sc bind.Scope, e *ast.Expr) {
	lacksOne := func(arm *ast.Expr) bool {
		return ast.Find(arm, func(x *ast.Expr) bool { _, holds := nullTestOf(x); return holds }) == nil
	}
	switch value, holds := nullTestOf(e); {
	case value != nil:
		if n.search(sc, value); holds {
			n.addValue(sc, value, true)
		}
	case e.Bare().Kind == ast.And:
		for _, arg := range e.Bare().Args {
			n.addFilter(sc, arg)
		}
	case e.Bare().Kind == ast.Not && e.Bare().Args[0].Bare().Kind == ast.Or:
		for _, arm := range e.Bare().Args[0].Bare().Args {
			n.addFilter(sc, &ast.Expr{Kind: ast.Not, Args: []*ast.Expr{arm}})
		}
	case e.Bare().Kind != ast.Or || !slices.ContainsFunc(e.Bare().Args, lacksOne):
		n.search(sc, e)
	}
}

// search adds the tests inside a filter, as in if(x IS NULL, 1, 0) = 1, and inside the columns that it names.
func (n nullTests) search(sc bind.Scope, e *ast.Expr) {
	ast.Walk(e, func(x *ast.Expr) bool {
		if value, _ := nullTestOf(x); value != nil {
			n.addValue(sc, value, true)
		} else if x.Kind == ast.Column {
			column, _ := sc.Column(x)
			eachDefinition(column, n.searched, n.search)
		}
		return true
	})
}

// addValue notes the columns of a value that is wanted as NULL. whole is set unless it is only a part of such a value.
func (n nullTests) addValue(sc bind.Scope, value *ast.Expr, whole bool) {
	ast.Walk(value, func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return true
		}
		named, ok := sc.Column(e)
		for column := named; ok; column, ok = passedOn(column) {
			if s := column.Source; s.NullSuppliedBy() != nil {
				tested := column
				if !whole || e != value.Bare() {
					tested = bind.Column{}
				}
				n.unmatched[s], n.wantedNull[column.ID] = append(n.unmatched[s], tested), true
			}
		}
		eachDefinition(named, n.tested, func(inner bind.Scope, definition *ast.Expr) { n.addValue(inner, definition, false) })
		return false
	})
}

// eachDefinition visits the expressions from which subqueries compute a column, and passes over the outputs that are seen.
func eachDefinition(column bind.Column, seen map[bind.ColumnID]bool, visit func(bind.Scope, *ast.Expr)) {
	var follow func(q *bind.Query, out bind.Output)
	follow = func(q *bind.Query, out bind.Output) {
		if seen[out.ID] {
			return
		}
		seen[out.ID] = true
		switch {
		case out.Column.Source != nil:
			eachDefinition(out.Column, seen, visit)
		case out.Expr != nil && q.From != nil:
			visit(q.From.Scope(), out.Expr)
		}
		for _, term := range q.Terms {
			if own, known := q.TermOutput(term, out); known {
				follow(term, own)
			}
		}
	}
	if column.ID == 0 {
		return
	}
	if out, known := column.Output(); known {
		follow(column.Source.Query, out)
	}
}
