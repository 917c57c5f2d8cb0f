package syntax

import (
	"strings"

	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/ast"
)

// maxOperators keeps the tree of 1+1+… shallow enough for the stack.
const maxOperators = 200_000

func (b *builder) newExpr(kind ast.ExprKind, span ast.Span, text string, args ...*ast.Expr) *ast.Expr {
	e := &b.exprs.take(1)[0]
	e.Kind, e.Span, e.Text = kind, span, text
	if len(args) > 0 {
		e.Args = b.args.take(len(args))
		copy(e.Args, args)
		if args[0].Start == span.Start {
			if b.operators++; b.operators > maxOperators {
				panic(&Error{ast.Span{Start: span.End, End: span.End}, "the statement has more than 200,000 operators"})
			}
		}
	}
	return e
}

// gathered takes the expressions that were pushed on b.pending since it had the length mark.
func (b *builder) gathered(mark int) []*ast.Expr {
	if len(b.pending) == mark {
		return nil
	}
	list := b.args.take(len(b.pending) - mark)
	copy(list, b.pending[mark:])
	b.pending = b.pending[:mark]
	return list
}

func (b *builder) push(e *ast.Expr) { b.pending = append(b.pending, e) }

func cover(first, last *ast.Expr) ast.Span { return ast.Span{Start: first.Start, End: last.End} }

// expression applies AND before OR.
func (b *builder) expression(n node) *ast.Expr {
	if b.sibling(n, n+1) == 0 {
		return b.negation(n + 1)
	}
	ors := len(b.pending)
	ands := ors
	for c := range b.children(n) {
		if c > n+1 && b.types[b.nodes[c].First-1] == gen.OR {
			b.chain(ast.And, ands)
			ands = len(b.pending)
		}
		b.push(b.negation(c))
	}
	b.chain(ast.And, ands)
	b.chain(ast.Or, ors)
	e := b.pending[ors]
	b.pending = b.pending[:ors]
	return e
}

// chain makes one expression of those pending since mark.
func (b *builder) chain(kind ast.ExprKind, mark int) {
	if len(b.pending)-mark > 1 {
		args := b.gathered(mark)
		e := b.newExpr(kind, cover(args[0], args[len(args)-1]), "")
		e.Args = args
		b.push(e)
	}
}

// negation reads a negation or a predicate.
func (b *builder) negation(n node) *ast.Expr {
	if b.rule(n) == gen.RuleNegation {
		return b.newExpr(ast.Not, b.span(n), "", b.negation(n+1))
	}
	return b.predicate(n)
}

// predicate applies < LIKE IN and BETWEEN before = <> <=> and IS, as Hive 4 does.
func (b *builder) predicate(n node) *ast.Expr {
	e := b.value(n + 1)
	// equality, if set, is waiting for e to become its right side.
	var equality *ast.Expr
	for t := b.sibling(n, n+1); t != 0; t = b.sibling(n, t) {
		switch b.lead(t) {
		case gen.EQ, gen.NE, gen.NULL_SAFE_EQ, gen.IS:
			e, equality = b.test(t, complete(equality, e)), nil
			if e.Kind == ast.Compare {
				equality, e = e, e.Args[1]
			}
		default:
			e = b.test(t, e)
		}
	}
	return complete(equality, e)
}

func complete(equality, right *ast.Expr) *ast.Expr {
	if equality == nil {
		return right
	}
	equality.Args[1], equality.End = right, right.End
	return equality
}

var isTexts = map[int16]string{gen.NULL: "null", gen.TRUE: "true", gen.FALSE: "false", gen.UNKNOWN: "unknown"}

func (b *builder) test(n node, left *ast.Expr) *ast.Expr {
	at := b.nodes[n].First
	negated := b.types[at] == gen.NOT
	if negated {
		at++
	}
	span := ast.Span{Start: left.Start, End: b.span(n).End}
	quantified := b.quantified(n)
	var e *ast.Expr
	switch op := b.types[at]; {
	case op == gen.IS && b.nodes[n].Next == n+1:
		e, negated = b.newExpr(ast.Is, span, isTexts[b.types[b.nodes[n].Last]], left), b.types[at+1] == gen.NOT
	case op == gen.IS:
		e, negated = b.newExpr(ast.Compare, span, "<=>", left, b.value(n+1)), b.types[at+1] != gen.NOT
	case op == gen.BETWEEN:
		e = b.newExpr(ast.Between, span, "", left, b.value(n+1), b.value(b.nodes[n+1].Next))
	case op == gen.IN:
		if left.Kind == ast.In && left.Query != nil {
			b.refuse(at, "AND or OR")
		}
		e = b.membership(ast.In, span, left, n+1)
	case op == gen.LIKE && quantified != 0:
		e = b.membership(ast.OtherExpr, span, left, quantified)
		e.Text = "like " + strings.ToLower(b.tokenText(at+1))
	case op == gen.LIKE:
		e = b.newExpr(ast.Like, span, "like", left, b.value(n+1))
	case op == gen.RLIKE || op == gen.REGEXP:
		e = b.newExpr(ast.Like, span, "rlike", left, b.value(n+1))
	case quantified != 0 && (b.types[at+1] == gen.ALL || b.holdsQuery(quantified)):
		if e = b.membership(ast.Quantified, span, left, quantified); e.Query == nil {
			b.refuse(at+3, "a query")
		}
		e.Text = gen.Spellings[op] + " " + strings.ToLower(b.tokenText(at+1))
	default:
		e = b.newExpr(ast.Compare, span, gen.Spellings[op], left, b.value(n+1))
	}
	e.Negated = negated
	return e
}

// quantified returns the parenthesized of a test that ends with ALL, ANY or SOME (…), or 0.
func (b *builder) quantified(test node) node {
	switch right := test + 1; {
	case right == b.nodes[test].Next:
	case b.rule(right) == gen.RuleParenthesized:
		return right
	case b.rule(right) == gen.RuleValue && b.rule(right+2) == gen.RuleAnyOf && b.nodes[right+2].Last == b.nodes[test].Last:
		return right + 3
	}
	return 0
}

// holdsQuery reports whether SELECT, WITH or FROM follows the parentheses that n starts with.
func (b *builder) holdsQuery(n node) bool {
	i := b.nodes[n].First
	for b.types[i] == gen.LPAREN {
		i++
	}
	return b.types[i] == gen.SELECT || b.types[i] == gen.WITH || b.types[i] == gen.FROM
}

// membership builds a test of left against n, which is a list, a query or a placeholder for either.
func (b *builder) membership(kind ast.ExprKind, span ast.Span, left *ast.Expr, n node) *ast.Expr {
	if b.rule(n) == gen.RuleVariable {
		return b.newExpr(kind, span, "", left, b.constant(n))
	}
	right := b.parenthesized(n)
	e := b.newExpr(kind, span, "", left)
	if e.Query = asQuery(right); e.Query == nil {
		e.Args = append(e.Args, right.Args...)
	}
	return e
}

// binding says how tightly each arithmetic operator binds.
var binding = [len(gen.Spellings)]int8{
	gen.PIPE: 1, gen.AMPERSAND: 2, gen.CONCAT: 3, gen.PLUS: 4, gen.DASH: 4,
	gen.STAR: 5, gen.SLASH: 5, gen.MODULO: 5, gen.DIV: 5, gen.CARET: 6,
}

func (b *builder) value(n node) *ast.Expr {
	e, _ := b.arithmetic(n, n+1, 0)
	return e
}

// arithmetic reads the operands of a value from first on, for as long as their
// operators bind tighter than floor. It returns the first operand left over.
func (b *builder) arithmetic(value, first node, floor int8) (left *ast.Expr, next node) {
	left, next = b.operand(first), b.sibling(value, first)
	for next != 0 {
		op := b.types[b.nodes[next].First-1]
		if binding[op] <= floor {
			break
		}
		text := gen.Spellings[op]
		if op == gen.DIV {
			text = "div"
		}
		var right *ast.Expr
		right, next = b.arithmetic(value, next, binding[op])
		left = b.newExpr(ast.Binary, cover(left, right), text, left, right)
	}
	return left, next
}
