package rules

import (
	"fmt"
	"math"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// table returns what is known of a table that the statement names.
func (c *Context) table(name ast.TableName) *bind.Table {
	return c.Session.Table(bind.SplitName(name, c.Session.Database))
}

// ownQueries yields the queries of the statement's own text, and not those of its views.
func (c *Context) ownQueries(yield func(*bind.Query) bool) {
	for _, q := range c.Queries {
		if q.View == nil && !yield(q) {
			return
		}
	}
}

// ownFroms returns the FROM clauses of the statement's own text.
func (c *Context) ownFroms() []*bind.From {
	return slices.DeleteFunc(slices.Clone(c.Froms), func(f *bind.From) bool { return len(f.Queries) == 0 || f.Queries[0].View != nil })
}

// ownScans returns the reads of tables in the statement's own text.
func (c *Context) ownScans() (scans []*bind.Source) {
	for _, from := range c.ownFroms() {
		for _, s := range from.Sources {
			if s.IsScan() {
				scans = append(scans, s)
			}
		}
	}
	return scans
}

// eachExpr calls visit for every expression in the statement's own text, with the one that holds it, if any.
func (c *Context) eachExpr(visit func(q *bind.Query, e, parent *ast.Expr)) {
	for q := range c.ownQueries {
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

// comparedOperands returns the values that a comparison, BETWEEN or IN list holds against one another.
func comparedOperands(e *ast.Expr) []*ast.Expr {
	if e.Kind == ast.Compare || e.Kind == ast.Between || e.Kind == ast.In && e.Query == nil {
		return e.Args
	}
	return nil
}

// isConstant reports whether e reads no column and no query.
func isConstant(e *ast.Expr) bool {
	return ast.Find(e, func(x *ast.Expr) bool { return x.Kind == ast.Column || x.Kind == ast.Star || x.Query != nil }) == nil
}

// firstToken is the place for a finding about the statement as a whole.
func (c *Context) firstToken() ast.Span { return c.Source.TokenAfter(0) }

// nameOf returns where the statement names the table that a result goes to.
func (c *Context) nameOf(r *bind.Result) ast.Span {
	if create, ok := c.AST.(*ast.CreateTable); ok {
		return create.Name.Span
	}
	return r.Target.Table.Span
}

// hasHandler reports whether a storage handler, such as Iceberg's or HBase's, keeps the table.
func hasHandler(t *bind.Table) bool {
	return t.Created != nil && !t.Created.Storage.StoredBy.Empty() || t.Format == "hiveiceberg"
}

func isColumnar(format string) bool { return format == "orc" || format == "parquet" }

// byteCount spells a size as sized does.
func byteCount(bytes float64) string {
	unit := min(int(math.Log10(max(bytes, 1))/3), 5)
	return fmt.Sprintf("%s %s", figure(bytes/math.Pow10(3*unit), false), [...]string{"bytes", "KB", "MB", "GB", "TB", "PB"}[unit])
}

// crossJoined returns the operands that no equality can join to those before them.
func (c *Context) crossJoined(from *bind.From) (crossed []*bind.Source) {
	operands := from.Operands()
	if len(operands) < 2 || from.Obscure {
		return nil
	}
	// Operands that equalities connect, however far apart, share the index of the first.
	group := make([]int, len(operands))
	for i := range group {
		group[i] = i
	}
	for _, clause := range c.Clauses(from) {
		if clause.Unclear || clause.Join != nil && len(clause.Join.Operand.Using) > 0 {
			return nil
		}
		for _, conjunct := range clause.Conjuncts {
			if !connect(group, from, clause.Scope, conjunct) {
				return nil
			}
		}
	}
	for i, s := range operands[1:] {
		if group[i+1] == i+1 {
			crossed = append(crossed, s)
		}
	}
	return crossed
}

// connect joins the groups of the operands that each equality in e names. It
// reports false if one might join operands that cannot be told.
func connect(group []int, from *bind.From, scope bind.Scope, e *ast.Expr) bool {
	return ast.Find(e, func(x *ast.Expr) bool {
		if x.Kind != ast.Compare || x.Text != "=" && x.Text != "<=>" || slices.ContainsFunc(x.Args, isConstant) {
			return false
		}
		sources, bound := scope.Sources(x)
		sources = slices.DeleteFunc(sources, func(s *bind.Source) bool { return s.From != from })
		for _, s := range sources {
			keep, drop := min(group[s.Index], group[sources[0].Index]), max(group[s.Index], group[sources[0].Index])
			for i := range group {
				if group[i] == drop {
					group[i] = keep
				}
			}
		}
		return !bound
	}) == nil
}
