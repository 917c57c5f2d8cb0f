package advice

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var unpartitionedTable = &rules.Rule{
	Name:    "unpartitioned-table",
	Group:   rules.Advice,
	Summary: "Warn of a large or growing table that has no partitions.",
	Doc: `Every query reads all of a table that has no partitions, and a load that went wrong cannot be
redone alone. The rule reports a table of 10 GB or more where a script creates it, writes to
it or filters it. It also reports a table of any size to which a script appends a query's rows
without ever emptying it, as that grows with each run.

The table's DDL must be known. Each table is reported once in a file. There is no fix.`,
	Example: rules.Example{Before: `CREATE TABLE IF NOT EXISTS order_history (oid BIGINT, day STRING);
INSERT INTO order_history SELECT oid, '${day}' FROM orders;`},
	Check: checkUnpartitioned,
}

const largeTableBytes = 10e9

func checkUnpartitioned(c *rules.Context) {
	check := func(t *bind.Table, at ast.Span, appends bool) {
		if !t.Complete || len(t.Partitions) > 0 || t.Definition != nil || t.HasHandler() || t.Created != nil && t.Created.Temporary {
			return
		}
		finding := rules.Finding{Span: at, Table: t.Name, Once: true}
		switch size := props.TableSize(t); {
		case size.EstimatedBytes() >= largeTableBytes:
			amount := rules.ByteCount(size.Bytes)
			if size.Bytes == 0 {
				amount = rules.RowCount(size.Rows, t.Estimated)
			}
			finding.Message = t.DisplayName() + " holds " + amount + " and has no partitions, so every query reads all of it"
		case appends && !c.Usage().Empties(t):
			finding.Message = t.DisplayName() + " grows with each run and has no partitions; with one for each load, a query could skip the rest and a rerun could overwrite it"
		default:
			return
		}
		c.Report(finding)
	}
	if create, ok := c.AST.(*ast.CreateTable); ok && len(create.PartitionColumns) == 0 && create.Like == nil && !create.Temporary {
		check(c.Session.Named(create.Name), create.Name.Span, false)
	}
	for _, r := range c.Results {
		if r.Kind == bind.ToTable && r.Target != nil && len(r.Target.Partition) == 0 {
			check(r.Table, r.Target.Table.Span, !r.Target.Overwrite && c.ScanCount(r.Query) > 0)
		}
	}
	for _, s := range c.OwnScans() {
		if c.Filtered(s) {
			check(s.Table, s.Operand.Span, false)
		}
	}
}
