package ast

import (
	"strconv"
	"strings"
)

// Walk calls visit for e and, while it returns true, for the expressions
// inside, those of a window included. It does not enter subqueries.
func Walk(e *Expr, visit func(*Expr) bool) {
	if e == nil || !visit(e) {
		return
	}
	for _, arg := range e.Args {
		Walk(arg, visit)
	}
	if e.Over != nil {
		e.Over.Walk(visit)
	}
}

// Walk walks each key of the window.
func (w *Window) Walk(visit func(*Expr) bool) {
	for _, key := range w.PartitionBy {
		Walk(key, visit)
	}
	for _, key := range w.OrderBy {
		Walk(key.Expr, visit)
	}
}

// Find returns the first expression in e that matches, or nil.
func Find(e *Expr, match func(*Expr) bool) *Expr {
	var found *Expr
	Walk(e, func(x *Expr) bool {
		if found == nil && match(x) {
			found = x
		}
		return found == nil
	})
	return found
}

// Bare returns e without the parentheses around it.
func (e *Expr) Bare() *Expr {
	for e.Kind == Paren {
		e = e.Args[0]
	}
	return e
}

// Conjuncts returns the conditions that e joins with AND, each with its own parentheses.
func Conjuncts(e *Expr) []*Expr { return appendConjuncts(nil, e) }

func appendConjuncts(list []*Expr, e *Expr) []*Expr {
	if e.Bare().Kind != And {
		return append(list, e)
	}
	for _, arg := range e.Bare().Args {
		list = appendConjuncts(list, arg)
	}
	return list
}

// Canonical spells e so that two expressions have the same spelling only when
// they compute the same. column spells a column.
func Canonical(e *Expr, column func(*Expr) string) string {
	var b strings.Builder
	writeCanonical(&b, e, column)
	return b.String()
}

func writeCanonical(b *strings.Builder, e *Expr, column func(*Expr) string) {
	e = e.Bare()
	b.WriteByte('A' + byte(e.Kind))
	if e.Kind == Column {
		b.WriteString(column(e))
		b.WriteByte(0)
		return
	}
	for i, set := range [...]bool{e.Negated, e.Distinct, e.Simple} {
		if set {
			b.WriteByte(1 + byte(i))
		}
	}
	b.WriteString(e.Text)
	for _, part := range e.Parts {
		b.WriteString("." + part.Text)
	}
	if e.Query != nil || e.Over != nil || e.Kind == OtherExpr && !e.Empty() {
		// The tree does not hold all of these, so each equals only itself.
		b.WriteString(strconv.Itoa(e.Start))
	}
	b.WriteString("\x00(")
	for _, arg := range e.Args {
		writeCanonical(b, arg, column)
	}
	b.WriteByte(')')
}

// Orderings returns the query's ORDER, CLUSTER, DISTRIBUTE and SORT BY; absent ones are nil.
func (q *Query) Orderings() [4]*Ordering {
	return [...]*Ordering{q.OrderBy, q.ClusterBy, q.DistributeBy, q.SortBy}
}

// LonePlaceholder reports whether the name is one placeholder and nothing else,
// so that it may stand for more than a name.
func (n Name) LonePlaceholder() bool {
	return n.Variable && !n.Quoted && strings.HasSuffix(n.Text, "}") &&
		(strings.HasPrefix(n.Text, "${") || strings.HasPrefix(n.Text, "{{"))
}
