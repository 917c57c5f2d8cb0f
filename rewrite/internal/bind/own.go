package bind

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

// OwnQueries yields the queries of the statement's own text, and not those of its views.
func (st *Statement) OwnQueries(yield func(*Query) bool) {
	for _, q := range st.Queries {
		if q.View == nil && !yield(q) {
			return
		}
	}
}

// OwnFroms returns the FROM clauses of the statement's own text.
func (st *Statement) OwnFroms() []*From {
	return slices.DeleteFunc(slices.Clone(st.Froms), func(f *From) bool { return len(f.Queries) == 0 || f.Queries[0].View != nil })
}

// OwnScans returns the reads of tables in the statement's own text.
func (st *Statement) OwnScans() (scans []*Source) {
	for _, from := range st.OwnFroms() {
		for _, s := range from.Sources {
			if s.IsScan() {
				scans = append(scans, s)
			}
		}
	}
	return scans
}

// EachExpr calls visit for every expression in the statement's own text, with the one that holds it, if any.
func (st *Statement) EachExpr(visit func(q *Query, e, parent *ast.Expr)) {
	for q := range st.OwnQueries {
		var walk func(e, parent *ast.Expr)
		walk = func(e, parent *ast.Expr) {
			visit(q, e, parent)
			ast.Walk(e, func(inner *ast.Expr) bool {
				if inner != e {
					walk(inner, e)
				}
				return inner == e
			})
		}
		outermost := func(e *ast.Expr) { walk(e, nil) }
		if q.Exprs(outermost); q.From != nil && q.From.Queries[0] == q {
			q.From.Exprs(outermost)
		}
	}
}

// FindCall returns the first call that matches, in the statement or its views.
func (st *Statement) FindCall(match func(*ast.Expr) bool) *ast.Expr {
	for _, q := range st.Queries {
		if i := slices.IndexFunc(q.Calls, match); i >= 0 {
			return q.Calls[i]
		}
	}
	return nil
}

// DefinesView reports whether the statement's query is stored, and not run.
func (st *Statement) DefinesView() bool { return len(st.Results) == 1 && st.Results[0].Kind == ToView }

// NameOf returns where the statement names the table that a result goes to.
func (st *Statement) NameOf(r *Result) ast.Span {
	if create, ok := st.AST.(*ast.CreateTable); ok {
		return create.Name.Span
	}
	return r.Target.Table.Span
}

// WritesBuckets reports whether a result goes to a bucketed table.
func (st *Statement) WritesBuckets(r *Result) bool {
	if create, ok := st.AST.(*ast.CreateTable); ok {
		return len(create.BucketColumns) > 0
	}
	return len(r.Table.Buckets) > 0
}

// FindTable returns the first table or view that matches among those that the statement reads.
func (st *Statement) FindTable(match func(*Table) bool) *Table {
	for _, from := range st.Froms {
		for _, s := range from.Sources {
			if s.Table != nil && match(s.Table) {
				return s.Table
			}
		}
	}
	return nil
}
