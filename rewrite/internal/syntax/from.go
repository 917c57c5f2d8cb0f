package syntax

import (
	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/ast"
)

// from reads a fromClause.
func (b *builder) from(n node) *ast.From {
	if n++; b.rule(n) == gen.RuleJoinChain {
		return b.joinChain(n, b.aliased(n+1, b.source(n+1)))
	}
	from := &ast.From{Span: b.tokenSpan(b.nodes[n+1].First, b.nodes[n].Last)}
	for c := range b.children(n) {
		o := b.source(c)
		if comma := b.nodes[c].First - 1; c > n+1 {
			o.Join, o.Keywords = ast.UniqueJoin, b.tokenSpan(comma, comma)
		}
		from.Operands = append(from.Operands, o)
	}
	return from
}

func (b *builder) joinChain(n node, first *ast.Operand) *ast.From {
	from := &ast.From{Span: b.span(n), Operands: []*ast.Operand{first}}
	for j := b.sibling(n, n+1); j != 0; j = b.sibling(n, j) {
		from.Operands = append(from.Operands, b.join(j))
	}
	return from
}

func (b *builder) join(n node) *ast.Operand {
	source := n + 1
	kind, keywords := ast.CrossJoin, ast.Span{}
	if first := b.nodes[n].First; b.types[first] == gen.COMMA {
		kind, keywords = ast.CommaJoin, b.tokenSpan(first, first)
	} else if b.rule(source) == gen.RuleJoinOperator {
		kind, keywords, source = b.joinKind(source), b.span(source), source+1
	}
	o := b.aliased(source, b.source(source))
	o.Join, o.Keywords, o.On, o.Using = kind, keywords, b.condition(b.child(n, gen.RuleOnClause)), b.columns(n)
	return o
}

func (b *builder) joinKind(n node) ast.JoinKind {
	switch first := b.lead(n); {
	case b.has(n, gen.SEMI):
		return ast.SemiJoin
	case b.has(n, gen.ANTI):
		return ast.AntiJoin
	case first == gen.LEFT:
		return ast.LeftJoin
	case first == gen.RIGHT:
		return ast.RightJoin
	case first == gen.FULL:
		return ast.FullJoin
	case first == gen.CROSS:
		return ast.CrossJoin
	}
	return ast.InnerJoin
}

// aliased refuses o, which was read from the source n, if it is a query with no alias.
func (b *builder) aliased(n node, o *ast.Operand) *ast.Operand {
	if o.Query != nil && o.Alias.Text == "" {
		b.refuse(b.nodes[n+1].Last+1, "an alias for the subquery")
	}
	return o
}

// source reads the parts of a source of rows from any rule that has them as children.
func (b *builder) source(n node) *ast.Operand {
	o := &ast.Operand{Span: b.span(n)}
	for c := range b.children(n) {
		switch b.rule(c) {
		case gen.RuleTableName:
			o.Table = new(b.tableName(n))
		case gen.RuleNestedSource:
			b.nestedSource(o, c)
		case gen.RuleValuesTable:
			if b.rule(n) == gen.RuleLateralTable {
				o.Function = b.lateralTable(c)
			} else {
				o.Query = b.term(c + 1)
			}
		case gen.RuleTableFunction, gen.RuleUnnest:
			o.Function = b.tableFunction(c)
		case gen.RuleTableModifiers, gen.RuleTableSample:
			o.Modifiers, o.Sampled = b.span(c), b.rule(c) == gen.RuleTableSample || b.child(c, gen.RuleTableSample) != 0
		case gen.RuleAlias:
			o.Alias = b.name(c)
		case gen.RuleColumnList:
			o.ColumnAliases = b.labels(c)
		case gen.RuleLateralView:
			o.LateralViews = append(o.LateralViews, b.lateralView(c))
		}
	}
	return o
}

func (b *builder) nestedSource(o *ast.Operand, n node) {
	chain := n + 1
	if b.rule(chain) == gen.RuleSubquery {
		o.Query = b.query(chain)
		return
	}
	if b.rule(chain) != gen.RuleJoinChain {
		o.Query = b.query(n)
		o.Query.Span = b.innerSpan(n)
		return
	}
	first, tail := b.source(chain+1), b.sibling(n, chain)
	switch bare := b.rule(chain+2) == gen.RuleNestedSource && b.nodes[chain+2].Last == b.nodes[chain].Last; {
	case bare && first.Query != nil:
		o.Query = b.continued(first.Query, n, tail)
	case tail != 0:
		b.refuse(b.nodes[tail].First, `")"`)
	default:
		o.Nested = b.joinChain(chain, b.aliased(chain+1, first))
	}
}

// firstWord returns the first token of n as a name.
func (b *builder) firstWord(n node) ast.Name {
	first := b.nodes[n].First
	return ast.Name{Span: b.tokenSpan(first, first), Text: b.keyword(n)}
}

func (b *builder) lateralTable(n node) *ast.TableFunction {
	return &ast.TableFunction{Name: b.firstWord(n), Args: b.term(n + 1).Values}
}

// tableFunction gives a partitioned table function's keys as its first Args.
func (b *builder) tableFunction(n node) *ast.TableFunction {
	if b.rule(n) == gen.RuleUnnest {
		return &ast.TableFunction{Name: b.firstWord(n), Args: b.operands(n)}
	}
	f := &ast.TableFunction{Name: b.name(n + 1), Input: b.source(n + 2)}
	for c := range b.children(b.child(n, gen.RulePartitioning)) {
		for _, key := range b.ordering(c).Keys {
			f.Args = append(f.Args, key.Expr)
		}
	}
	f.Args = append(f.Args, b.operands(n)...)
	return f
}

func (b *builder) lateralView(n node) *ast.LateralView {
	return &ast.LateralView{
		Span: b.span(n), Outer: b.has(n, gen.OUTER), Call: b.call(n + 1),
		Alias: b.name(b.child(n, gen.RuleName)), Columns: b.labels(n),
	}
}
