package syntax

import (
	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/ast"
)

func (b *builder) statement(n node) ast.Statement {
	span := b.span(n)
	switch b.rule(n) {
	case gen.RuleCommand:
		return b.statement(n + 1)
	case gen.RuleExplain:
		return &ast.Explain{Span: span, Statement: b.statement(max(b.child(n, gen.RuleCommand), b.child(n, gen.RuleQueryStatement)))}
	case gen.RuleQueryStatement:
		return b.queryStatement(n)
	case gen.RuleUpdateStatement, gen.RuleDeleteStatement:
		return &ast.Update{
			Span: span, Target: b.writtenTable(n), Values: each(b, n, gen.RuleAssignment, b.assignment),
			Where: b.condition(b.child(n, gen.RuleWhereClause)),
		}
	case gen.RuleLoadStatement:
		return &ast.Load{Span: span, Table: b.tableName(n), Partition: b.partition(n)}
	case gen.RuleUseStatement:
		return &ast.Use{Span: span, Database: b.name(n + 1)}
	case gen.RuleCreateTable:
		return b.createTable(n)
	case gen.RuleCreateView, gen.RuleCreateMaterializedView:
		return b.createView(n)
	case gen.RuleAlterTable, gen.RuleAlterView:
		return b.alter(n)
	case gen.RuleDropTable, gen.RuleDropView:
		return &ast.Drop{Span: span, Name: b.tableName(n)}
	case gen.RuleDropDatabase:
		return &ast.DropDatabase{Span: span, Name: b.name(b.child(n, gen.RuleDatabaseName))}
	case gen.RuleCreateFunction, gen.RuleCreateMacro:
		return &ast.CreateFunction{Span: span, Name: b.routineName(n + 1)}
	}
	return &ast.Other{Span: span, Verb: b.keyword(n)}
}

func (b *builder) queryStatement(n node) ast.Statement {
	with := b.child(n, gen.RuleWithClause)
	body := n + 1
	if with != 0 {
		body = b.nodes[with].Next
	}
	switch b.rule(body) {
	case gen.RuleMerge:
		return b.merge(body, b.span(n), b.with(with))
	case gen.RuleTarget:
		insert := &ast.Insert{Span: b.span(n), With: b.with(with)}
		insert.Branches = []*ast.Branch{{Target: b.target(body), Query: b.query(b.nodes[body].Next)}}
		return insert
	case gen.RuleFromChain:
		block := body + 1
		first := b.child(block, gen.RuleBranch)
		if b.lead(first) != gen.INSERT && b.sibling(block, first) == 0 {
			break
		}
		if operator := b.sibling(body, block); operator != 0 {
			b.refuse(b.nodes[operator].First, "INSERT or "+endOfStatement)
		}
		return &ast.Insert{Span: b.span(n), With: b.with(with), From: b.from(block + 1), Branches: each(b, block, gen.RuleBranch, b.branch)}
	}
	return b.query(n)
}

func (b *builder) target(n node) *ast.Target {
	t := &ast.Target{Span: b.span(n), Overwrite: b.has(n, gen.OVERWRITE), Partition: b.partition(n), Columns: b.columns(n)}
	if b.rule(n+1) == gen.RuleTableName {
		t.Table = new(b.tableName(n))
	}
	return t
}

// partition reads the partitionSpec of n, if it has one.
func (b *builder) partition(n node) []ast.PartitionValue {
	return b.partitionSpec(b.child(n, gen.RulePartitionSpec))
}

func (b *builder) partitionSpec(n node) []ast.PartitionValue {
	return each(b, n, gen.RulePartitionValue, func(c node) ast.PartitionValue {
		v := ast.PartitionValue{Column: b.name(c + 1)}
		if value := b.sibling(c, c+1); value != 0 {
			v.Value = b.operand(value)
		}
		return v
	})
}

// writtenTable reads the target of UPDATE, DELETE or MERGE.
func (b *builder) writtenTable(n node) *ast.Operand {
	o := &ast.Operand{Table: new(b.tableName(n)), Alias: b.name(b.child(n, gen.RuleAlias))}
	o.Start, o.End = o.Table.Start, max(o.Table.End, o.Alias.End)
	return o
}

func (b *builder) assignment(n node) *ast.Expr {
	return assigned(b.expression(b.child(n, gen.RuleExpression)))
}

func (b *builder) merge(n node, span ast.Span, with []*ast.CTE) *ast.Merge {
	source := b.child(n, gen.RuleSource)
	m := &ast.Merge{
		Span: span, With: with, Target: b.writtenTable(n), Source: b.aliased(source, b.source(source)),
		On: b.condition(b.child(n, gen.RuleOnClause)),
	}
	for action := b.child(n, gen.RuleMergeAction); action != 0; action = b.sibling(n, action) {
		m.Exprs = append(m.Exprs, b.operands(action)...)
		m.Exprs = append(m.Exprs, each(b, action, gen.RuleAssignment, b.assignment)...)
		if row := b.child(action, gen.RuleValuesRow); row != 0 {
			m.Exprs = append(m.Exprs, b.valuesRow(row).Args...)
		}
	}
	return m
}
