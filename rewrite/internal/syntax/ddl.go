package syntax

import (
	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/ast"
)

func (b *builder) createTable(n node) *ast.CreateTable {
	t := &ast.CreateTable{
		Span: b.span(n), Name: b.tableName(n),
		Temporary: b.has(n, gen.TEMPORARY), External: b.has(n, gen.EXTERNAL), Transactional: b.has(n, gen.TRANSACTIONAL),
	}
	for c := range b.children(n) {
		switch b.rule(c) {
		case gen.RuleIfNotExists:
			t.IfNotExists = true
		case gen.RuleLikeTable:
			t.Like = new(b.tableName(c))
		case gen.RuleTableElements:
			t.Columns = b.columnDefinitions(c)
			for element := range b.children(c) {
				if key := b.key(element); key != nil {
					t.Keys = append(t.Keys, key)
				}
			}
		case gen.RulePartitionedBy:
			t.PartitionColumns = each(b, c, gen.RulePartitionColumn, b.partitionColumn)
		case gen.RuleBuckets:
			t.BucketColumns = b.columns(c)
		case gen.RuleRowFormat:
			t.Storage.RowFormat = b.span(c)
			b.serDe(&t.Storage, c)
		case gen.RuleStoredBy:
			t.Storage.StoredBy = b.span(c)
		case gen.RuleStoredAs:
			t.Storage.StoredAs, t.Storage.Format = b.span(c), b.format(c+1)
		case gen.RuleLocation:
			t.Storage.Location = b.span(c)
		case gen.RuleTableProperties:
			t.Properties = b.properties(c + 1)
		case gen.RuleQuery:
			t.Query = b.query(c)
		}
	}
	return t
}

// serDe reads the class that follows SERDE in a clause, and its properties.
func (b *builder) serDe(s *ast.Storage, n node) {
	for c := range b.children(n) {
		switch b.rule(c) {
		case gen.RuleStringValue:
			if b.types[b.nodes[c].First-1] == gen.SERDE {
				s.SerDe = b.constant(c).Text
			}
		case gen.RuleSerdeProperties:
			s.SerDeProperties = b.properties(c + 1)
		case gen.RuleProperties:
			s.SerDeProperties = b.properties(c)
		}
	}
}

func (b *builder) format(n node) string {
	if b.rule(n) == gen.RuleStringValue {
		return b.constant(n).Text
	}
	return b.name(n).Text
}

func (b *builder) columnDefinitions(n node) []ast.ColumnDef {
	return each(b, n, gen.RuleColumnDefinition, b.columnDefinition)
}

func (b *builder) columnDefinition(n node) ast.ColumnDef {
	return ast.ColumnDef{Name: b.name(n + 1), Type: b.dataType(b.child(n, gen.RuleDataType))}
}

func (b *builder) partitionColumn(n node) ast.ColumnDef {
	if b.rule(n+1) == gen.RuleLabel {
		return ast.ColumnDef{Name: b.name(n + 1)}
	}
	return b.columnDefinition(n + 1)
}

// key returns the columns that a tableConstraint or a columnDefinition declares to be unique, if any.
func (b *builder) key(n node) []ast.Name {
	unique := func(c node) bool {
		return (b.has(c, gen.PRIMARY) || b.has(c, gen.UNIQUE)) && b.types[b.nodes[c].Last] != gen.NORELY
	}
	if unique(n) {
		return b.columns(n)
	}
	for c := range b.children(n) {
		if b.rule(c) == gen.RuleColumnConstraint && unique(c) {
			return b.labels(n)
		}
	}
	return nil
}

func (b *builder) properties(n node) []ast.Property {
	return each(b, n, gen.RuleProperty, func(c node) ast.Property {
		p := ast.Property{Key: b.constant(c + 1)}
		if value := b.sibling(c, c+1); value != 0 {
			p.Value = b.constant(value)
		}
		return p
	})
}

// createView reads ALTER VIEW … AS too.
func (b *builder) createView(n node) *ast.CreateView {
	return &ast.CreateView{
		Span: b.span(n), Name: b.tableName(n),
		Materialized: b.has(n, gen.MATERIALIZED), Replace: b.has(n, gen.REPLACE) || b.has(n, gen.ALTER),
		IfNotExists: b.child(n, gen.RuleIfNotExists) != 0,
		Columns:     b.labels(b.child(n, gen.RuleViewColumns)),
		Query:       b.query(b.child(n, gen.RuleQuery)),
	}
}

func (b *builder) alter(n node) ast.Statement {
	if b.child(n, gen.RuleQuery) != 0 {
		return b.createView(n)
	}
	a := &ast.Alter{Span: b.span(n), Name: b.tableName(n), Partition: b.partition(n)}
	b.alterAction(a, n)
	return a
}

func (b *builder) alterAction(a *ast.Alter, n node) {
	for c := range b.children(n) {
		switch b.rule(c) {
		case gen.RulePartitionAction, gen.RuleTableAction:
			if b.alterAction(a, c); b.lead(c) == gen.EXCHANGE {
				a.Action, a.NewName = ast.ExchangePartition, b.tableName(c)
			}
		case gen.RuleSetStorage:
			a.Action, a.Storage.Location = ast.SetStorage, b.optionalSpan(b.child(c, gen.RuleLocation))
			if b.serDe(&a.Storage, c); b.has(c, gen.FILEFORMAT) {
				a.Storage.Format = b.format(c + 1)
			}
		case gen.RuleRenameTo:
			a.Action, a.NewName = ast.Rename, b.tableName(c)
		case gen.RuleAddColumns:
			a.Action, a.Columns = ast.AddColumns, b.columnDefinitions(c+1)
			if b.lead(c) == gen.REPLACE {
				a.Action = ast.ReplaceColumns
			}
		case gen.RuleChangeColumn:
			a.Action, a.OldColumn, a.Columns = ast.ChangeColumn, b.name(c+1), b.columnDefinitions(c)
			a.Moved, a.Key = b.has(c, gen.FIRST) || b.has(c, gen.AFTER), b.key(c+2)
		case gen.RuleDropColumn:
			a.Action, a.OldColumn = ast.DropColumn, b.name(b.child(c, gen.RuleLabel))
		case gen.RuleRetypePartitionColumn:
			a.Action, a.Columns = ast.RetypePartitionColumn, b.columnDefinitions(c)
		case gen.RuleAddConstraint:
			if a.Key = b.key(c + 1); a.Key != nil {
				a.Action = ast.AddKey
			}
		case gen.RuleDropConstraint:
			a.Action = ast.DropConstraint
		case gen.RuleRebucket:
			if !b.has(c, gen.SORTED) {
				a.Action, a.Key = ast.Rebucket, b.columns(b.child(c, gen.RuleBuckets))
			}
		case gen.RuleSetProperties:
			a.Action, a.Properties = ast.SetProperties, b.properties(c+2)
		case gen.RuleAddPartitions:
			a.Action, a.Partitions = ast.AddPartitions, each(b, c, gen.RulePartitionSpec, b.partitionSpec)
		}
	}
}
