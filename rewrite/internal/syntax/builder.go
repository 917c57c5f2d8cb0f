package syntax

import (
	"iter"

	"hiverewrite/gen"
	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// A node is an index in the parser's flat tree. The root is no one's child, so 0 also stands for none.
type node = int32

// A builder makes the ast from the parser's flat tree. It refuses, with a
// panic of *Error, the few forms that the grammar reads only to stay left-factored.
type builder struct {
	text   string
	tokens []script.Token
	types  []int16
	nodes  []base.Node

	exprs slab[ast.Expr]
	args  slab[*ast.Expr]
	names slab[ast.Name]
	// pending holds the lists of expressions that are being gathered, innermost last.
	pending []*ast.Expr
	// operators counts the expressions that start with an operand. They deepen the tree with no bracket.
	operators int
}

func build(st *script.Statement, types []int16, nodes []base.Node) (statement ast.Statement, err *Error) {
	defer func() { err = recovered[*Error](recover()) }()
	b := builder{text: st.Text, tokens: st.Tokens, types: types, nodes: nodes}
	chunk := min(len(st.Tokens)/8+2, 128)
	b.exprs.chunk, b.args.chunk, b.names.chunk = chunk, chunk, chunk
	return b.statement(1), nil
}

// A slab hands out parts of larger allocations.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) take(n int) []T {
	if len(s.free) < n {
		s.free = make([]T, max(n, s.chunk))
	}
	part := s.free[:n:n]
	s.free = s.free[n:]
	return part
}

func (b *builder) rule(n node) int32 { return b.nodes[n].Rule }

// lead returns the type of a node's first token.
func (b *builder) lead(n node) int16 { return b.types[b.nodes[n].First] }

func (b *builder) span(n node) ast.Span { return b.tokenSpan(b.nodes[n].First, b.nodes[n].Last) }

// optionalSpan is span for a node that may be absent.
func (b *builder) optionalSpan(n node) ast.Span {
	if n == 0 {
		return ast.Span{}
	}
	return b.span(n)
}

// innerSpan is the span of a node without the parentheses at its ends.
func (b *builder) innerSpan(n node) ast.Span {
	return b.tokenSpan(b.nodes[n].First+1, b.nodes[n].Last-1)
}

func (b *builder) tokenSpan(first, last int32) ast.Span {
	return ast.Span{Start: int(b.tokens[first].Start), End: int(b.tokens[last].End)}
}

func (b *builder) tokenText(i int32) string { return b.text[b.tokens[i].Start:b.tokens[i].End] }

// sibling returns the child of parent that follows n, or 0.
func (b *builder) sibling(parent, n node) node {
	if next := b.nodes[n].Next; next < b.nodes[parent].Next {
		return next
	}
	return 0
}

// children yields the children of n, which may be absent.
func (b *builder) children(n node) iter.Seq[node] {
	return func(yield func(node) bool) {
		if n == 0 {
			return
		}
		for c, end := n+1, b.nodes[n].Next; c < end && yield(c); {
			c = b.nodes[c].Next
		}
	}
}

// child returns the first child of n that is of the rule, or 0.
func (b *builder) child(n node, rule int32) node {
	for c := range b.children(n) {
		if b.rule(c) == rule {
			return c
		}
	}
	return 0
}

// each builds a list from the children of n that are of the rule.
func each[T any](b *builder, n node, rule int32, build func(node) T) []T {
	count := 0
	for c := range b.children(n) {
		if b.rule(c) == rule {
			count++
		}
	}
	if count == 0 {
		return nil
	}
	list := make([]T, 0, count)
	for c := range b.children(n) {
		if b.rule(c) == rule {
			list = append(list, build(c))
		}
	}
	return list
}

// has reports whether n itself, and not one of its children, matched a token of the type.
func (b *builder) has(n node, tokenType int16) bool {
	c, end := n+1, b.nodes[n].Next
	for i := b.nodes[n].First; i <= b.nodes[n].Last; i++ {
		if c < end && b.nodes[c].First == i {
			i, c = b.nodes[c].Last, b.nodes[c].Next
		} else if b.types[i] == tokenType {
			return true
		}
	}
	return false
}

// refuse ends the build with an error at a token, which may be the one after the last.
func (b *builder) refuse(token int32, expected string) {
	panic(unexpected(b.text, b.tokens, int(token), expected))
}

// name reads the name that ends n, so it serves for an alias too. n may be absent.
func (b *builder) name(n node) ast.Name {
	if n == 0 {
		return ast.Name{}
	}
	i := b.nodes[n].Last
	name := ast.Name{Span: b.tokenSpan(i, i), Text: b.tokenText(i)}
	switch b.types[i] {
	case gen.PLACEHOLDER, gen.GLUED:
		name.Variable = true
	case gen.QUOTED_NAME:
		name.Text = script.Unquote(name.Text)
		name.Quoted, name.Variable = true, script.HasPlaceholder(name.Text)
	}
	name.Text = script.Lower(name.Text, name.Variable)
	return name
}

// labels reads the names of a list such as columnList.
func (b *builder) labels(n node) []ast.Name { return each(b, n, gen.RuleLabel, b.name) }

// columns reads the columnList of n, if it has one.
func (b *builder) columns(n node) []ast.Name { return b.labels(b.child(n, gen.RuleColumnList)) }

// tableName reads the tableName that is a child of parent.
func (b *builder) tableName(parent node) ast.TableName {
	n := b.child(parent, gen.RuleTableName)
	t := ast.TableName{Span: b.span(n), Name: b.name(n + 1)}
	// Each part is a node with no children.
	parts := b.nodes[n].Next - n - 1
	if parts > 1 {
		t.Database, t.Name = t.Name, b.name(n+2)
	}
	if parts > 2 {
		t.Meta = b.name(n + 3)
	}
	return t
}
