package syntax

import (
	"strings"

	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

func (b *builder) operand(n node) *ast.Expr {
	var e *ast.Expr
	next := b.nodes[n+1].Next
	if b.rule(n+1) == gen.RuleName {
		for next < b.nodes[n].Next && b.rule(next) == gen.RuleLabel {
			next++
		}
		e = b.column(n+1, next)
	} else {
		e = b.primary(n + 1)
	}
	for ; next < b.nodes[n].Next; next = b.nodes[next].Next {
		span := ast.Span{Start: e.Start, End: b.span(next).End}
		if b.rule(next) == gen.RuleSubscript {
			e = b.newExpr(ast.Index, span, "", e, b.expression(next+1))
		} else {
			e = b.newExpr(ast.Field, span, "", e)
			e.Parts = b.parts(next, next+1)
		}
	}
	return e
}

// parts reads the names that are the nodes from first up to end.
func (b *builder) parts(first, end node) []ast.Name {
	if first == end {
		return nil
	}
	parts := b.names.take(int(end - first))
	for i := range parts {
		parts[i] = b.name(first + node(i))
	}
	return parts
}

func (b *builder) column(first, end node) *ast.Expr {
	if end == first+1 && b.lead(first) == gen.PLACEHOLDER {
		return b.constant(first)
	}
	e := b.newExpr(ast.Column, b.tokenSpan(b.nodes[first].First, b.nodes[end-1].Last), "")
	e.Parts = b.parts(first, end)
	return e
}

func (b *builder) primary(n node) *ast.Expr {
	span := b.span(n)
	switch b.rule(n) {
	case gen.RuleLiteral:
		return b.constant(n)
	case gen.RuleParenthesized:
		return b.parenthesized(n)
	case gen.RuleCall:
		return b.call(n)
	case gen.RuleSigned:
		return b.newExpr(ast.Unary, span, gen.Spellings[b.lead(n)], b.operand(n+1))
	case gen.RuleTypedLiteral:
		return b.newExpr(ast.Typed, span, b.keyword(n), b.constant(n+1))
	case gen.RuleInterval:
		return b.interval(n)
	case gen.RuleExistsQuery:
		e := b.newExpr(ast.Exists, span, "")
		e.Query = b.query(n + 1)
		return e
	case gen.RuleCaseExpression:
		e := b.withArgs(ast.Case, n, "")
		e.Simple = b.rule(n+1) == gen.RuleExpression
		return e
	case gen.RuleCast:
		return b.withArgs(ast.Cast, n, b.dataType(b.child(n, gen.RuleDataType)))
	case gen.RuleAnyOf:
		e := b.parenthesized(n + 1)
		if e.Kind == ast.Subquery {
			return b.newExpr(ast.Call, span, b.keyword(n), e)
		}
		return b.newExpr(ast.Call, span, b.keyword(n), e.Args...)
	case gen.RuleCurrentTime, gen.RuleExtract, gen.RuleFloor, gen.RuleTrim:
		return b.withArgs(ast.Call, n, b.keyword(n))
	}
	return b.newExpr(ast.OtherExpr, span, b.keyword(n))
}

// keyword returns a node's first token in lower case.
func (b *builder) keyword(n node) string { return strings.ToLower(b.tokenText(b.nodes[n].First)) }

// constant reads a literal or a placeholder.
func (b *builder) constant(n node) *ast.Expr {
	span := b.span(n)
	switch text := b.text[span.Start:span.End]; b.lead(n) {
	case gen.NUMBER:
		return b.newExpr(ast.Number, span, text)
	case gen.STRING_LITERAL:
		return b.newExpr(ast.String, span, b.stringText(n))
	case gen.TRUE, gen.FALSE:
		return b.newExpr(ast.Bool, span, b.keyword(n))
	case gen.NULL:
		return b.newExpr(ast.Null, span, "")
	case gen.CHARSET:
		return b.newExpr(ast.OtherExpr, span, text)
	default:
		return b.newExpr(ast.Placeholder, span, text)
	}
}

// stringText joins what stands between the quotes of each literal in n.
func (b *builder) stringText(n node) string {
	var buffer [4]string
	pieces := buffer[:0]
	for i := b.nodes[n].First; i <= b.nodes[n].Last; i++ {
		for start := int(b.tokens[i].Start); start < int(b.tokens[i].End); {
			end := script.StringEnd(b.text, start)
			pieces = append(pieces, b.text[start+1:end-1])
			start = end
		}
	}
	return strings.Join(pieces, "")
}

func (b *builder) interval(n node) *ast.Expr {
	unit := b.nodes[n+1].Next
	text := b.unit(b.nodes[unit].First)
	if b.has(unit, gen.TO) {
		text += " to " + b.unit(b.nodes[unit].Last)
	}
	if b.rule(n+1) == gen.RuleAmount {
		return b.newExpr(ast.Interval, b.span(n), text, b.constant(n+1))
	}
	return b.newExpr(ast.Interval, b.span(n), text, b.parenthesized(n+1))
}

// unit returns a unit of time in the singular.
func (b *builder) unit(token int32) string {
	return strings.TrimSuffix(strings.ToLower(b.tokenText(token)), "s")
}

// withArgs builds an expression whose Args are all the operands found in n.
func (b *builder) withArgs(kind ast.ExprKind, n node, text string) *ast.Expr {
	e := b.newExpr(kind, b.span(n), text)
	e.Args = b.operands(n)
	return e
}

func (b *builder) operands(n node) []*ast.Expr {
	mark := len(b.pending)
	b.pushOperands(n)
	return b.gathered(mark)
}

func (b *builder) pushOperands(n node) {
	// The keywords that change a function's meaning are kept as operands, so that equal trees mean the same.
	if side := b.nodes[n].First + 2; b.rule(n) == gen.RuleTrim && (b.has(n, gen.LEADING) || b.has(n, gen.TRAILING) || b.has(n, gen.BOTH)) {
		b.push(b.newExpr(ast.OtherExpr, b.tokenSpan(side, side), strings.ToLower(b.tokenText(side))))
	}
	for c := range b.children(n) {
		switch b.rule(c) {
		case gen.RuleExpression:
			b.push(b.expression(c))
		case gen.RuleArgument:
			b.push(b.argument(c))
		case gen.RuleStringValue:
			b.push(b.constant(c))
		case gen.RuleEmptySet:
			b.push(b.newExpr(ast.Tuple, b.span(c), ""))
		case gen.RuleTimeUnit:
			b.push(b.newExpr(ast.OtherExpr, b.span(c), b.unit(b.nodes[c].First)))
		case gen.RuleWhenClause, gen.RuleFunctionArgument:
			b.pushOperands(c)
		case gen.RuleWithinGroup:
			for _, key := range b.ordering(c + 1).Keys {
				b.push(b.newExpr(ast.OtherExpr, ast.Span{}, strings.ToLower("by"+b.text[key.Expr.End:key.End])))
				b.push(key.Expr)
			}
		}
	}
}

// argument reads a node that starts with a star or an expression.
func (b *builder) argument(n node) *ast.Expr {
	if b.rule(n+1) == gen.RuleExpression {
		return b.expression(n + 1)
	}
	e := b.newExpr(ast.Star, b.span(n+1), "")
	e.Parts = b.parts(n+2, b.nodes[n+1].Next)
	return e
}

func (b *builder) parenthesized(n node) *ast.Expr {
	if direction := b.child(n, gen.RuleDirection); direction != 0 {
		b.refuse(b.nodes[direction].First, `")" or ","`)
	}
	var q *ast.Query
	if b.rule(n+1) == gen.RuleSubquery {
		q = b.query(n + 1)
	} else if tail := b.child(n, gen.RuleQueryTail); tail != 0 {
		q = b.continued(asQuery(b.expression(n+1)), n, tail)
	} else {
		return b.list(n)
	}
	e := b.newExpr(ast.Subquery, b.span(n), "")
	e.Query = q
	return e
}

// list reads expressions in parentheses as a Paren or a Tuple.
func (b *builder) list(n node) *ast.Expr {
	e := b.withArgs(ast.Tuple, n, "")
	if len(e.Args) == 1 {
		e.Kind = ast.Paren
	}
	return e
}

// asQuery returns the query that e holds in one or more parentheses, without the outermost, or nil.
func asQuery(e *ast.Expr) *ast.Query {
	switch e.Kind {
	case ast.Subquery:
		return e.Query
	case ast.Paren:
		if q := asQuery(e.Args[0]); q != nil {
			return &ast.Query{Span: e.Args[0].Span, Terms: []*ast.Query{q}}
		}
	}
	return nil
}

// routineName reads the one or two names that n starts with.
func (b *builder) routineName(n node) string {
	text := b.name(n + 1).Text
	if b.types[b.nodes[n].First+1] == gen.DOT {
		text += "." + b.name(n+2).Text
	}
	return text
}

func (b *builder) call(n node) *ast.Expr {
	e := b.withArgs(ast.Call, n, b.routineName(n))
	e.Distinct = b.has(n, gen.DISTINCT)
	if treatment := b.child(n, gen.RuleNullTreatment); treatment != 0 {
		e.Negated = b.lead(treatment) == gen.IGNORE
	}
	if over := b.child(n, gen.RuleOver); over != 0 {
		e.Over = b.window(over + 1)
		e.Over.Span = b.span(over)
	}
	return e
}

func (b *builder) window(n node) *ast.Window {
	w := &ast.Window{Span: b.span(n), Base: b.name(b.child(n, gen.RuleName))}
	for c := range b.children(b.child(n, gen.RulePartitioning)) {
		keys := b.ordering(c).Keys
		rule := b.rule(c)
		if rule != gen.RuleOrderBy && rule != gen.RuleSortBy {
			for _, key := range keys {
				w.PartitionBy = append(w.PartitionBy, key.Expr)
			}
		}
		if rule != gen.RulePartitionBy && rule != gen.RuleDistributeBy {
			w.OrderBy = keys
		}
	}
	if frame := b.child(n, gen.RuleFrame); frame != 0 {
		w.Frame, w.Rows = b.span(frame), b.lead(frame) == gen.ROWS
		w.Bounds = b.words(b.nodes[frame].First, b.nodes[frame].Last)
	}
	return w
}

// words joins some tokens, in lower case.
func (b *builder) words(first, last int32) string {
	var words []string
	for i := first; i <= last; i++ {
		words = append(words, script.Lower(b.tokenText(i), true))
	}
	return strings.Join(words, " ")
}

// assigned reads a value that is written to a column, where DEFAULT is a keyword.
func assigned(e *ast.Expr) *ast.Expr {
	if e.Kind == ast.Column && len(e.Parts) == 1 && e.Parts[0].Text == "default" && !e.Parts[0].Quoted {
		e.Kind, e.Text, e.Parts = ast.OtherExpr, "default", nil
	}
	return e
}

// dataType spells a type as ast.ColumnDef has it. n may be absent.
func (b *builder) dataType(n node) string {
	if n == 0 {
		return ""
	}
	var out strings.Builder
	for i := b.nodes[n].First; i <= b.nodes[n].Last; i++ {
		text := script.Lower(strings.Trim(b.tokenText(i), "`\""), b.types[i] == gen.PLACEHOLDER || b.types[i] == gen.GLUED)
		if b.types[i+1] != gen.COLON {
			switch b.types[i] {
			case gen.INTEGER:
				text = "int"
			case gen.DEC, gen.NUMERIC:
				text = "decimal"
			case gen.ZONE:
				text = "localtz"
			case gen.COMMENT:
				i++
				continue
			case gen.PRECISION, gen.WITH, gen.LOCAL, gen.TIME:
				continue
			}
		}
		out.WriteString(text)
	}
	return out.String()
}
