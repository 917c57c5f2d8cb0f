package rules

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

var unpartitionedTable = &Rule{
	Name:    "unpartitioned-table",
	Group:   groupAdvice,
	Summary: "Warn of a large or growing table that has no partitions.",
	Doc: `Every query reads all of a table that has no partitions, and a load that went wrong cannot be
redone alone. The rule reports a table of 10 GB or more where a script creates it, writes to
it or filters it. It also reports a table of any size to which a script appends a query's rows
without ever emptying it, as that grows with each run.

The table's DDL must be known. Each table is reported once in a file. There is no fix.`,
	Example: Example{Before: `CREATE TABLE IF NOT EXISTS order_history (oid BIGINT, day STRING);
INSERT INTO order_history SELECT oid, '${day}' FROM orders;`},
	Check: checkUnpartitioned,
}

const largeTableBytes = 10e9

func tableSize(t *bind.Table) props.Size {
	return props.Size{Rows: float64(t.Rows), Bytes: float64(t.Bytes)}
}

func checkUnpartitioned(c *Context) {
	check := func(t *bind.Table, at ast.Span, appends bool) {
		if !t.Complete || len(t.Partitions) > 0 || t.Definition != nil || hasHandler(t) || t.Created != nil && t.Created.Temporary {
			return
		}
		finding := Finding{Span: at, Table: t.Name, Once: true}
		switch size := tableSize(t); {
		case size.EstimatedBytes() >= largeTableBytes:
			amount := byteCount(size.Bytes)
			if size.Bytes == 0 {
				amount = rowCount(size.Rows, t.Estimated)
			}
			finding.Message = t.DisplayName() + " holds " + amount + " and has no partitions, so every query reads all of it"
		case appends && !c.empties(t):
			finding.Message = t.DisplayName() + " grows with each run and has no partitions; with one for each load, a query could skip the rest and a rerun could overwrite it"
		default:
			return
		}
		c.report(finding)
	}
	if create, ok := c.AST.(*ast.CreateTable); ok && len(create.PartitionColumns) == 0 && create.Like == nil && !create.Temporary {
		check(c.table(create.Name), create.Name.Span, false)
	}
	for _, r := range c.Results {
		if r.Kind == bind.ToTable && r.Target != nil && len(r.Target.Partition) == 0 {
			check(r.Table, r.Target.Table.Span, !r.Target.Overwrite && c.ScanCount(r.Query) > 0)
		}
	}
	for _, s := range c.ownScans() {
		if c.Filtered(s) {
			check(s.Table, s.Operand.Span, false)
		}
	}
}

func (c *Context) empties(t *bind.Table) bool {
	own, _ := c.Script.Survey()
	return own.emptied[t.Name]
}
