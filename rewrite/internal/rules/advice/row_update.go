package advice

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/rules"
)

var rowUpdate = &rules.Rule{
	Name:    "row-update",
	Group:   rules.Advice,
	Summary: "Warn of an UPDATE or DELETE where overwriting would serve.",
	Doc: `UPDATE and DELETE need a transactional table, and write delta files that every reader must
merge until the next compaction. Where one covers a whole table or whole partitions, INSERT
OVERWRITE, TRUNCATE or DROP PARTITION does the same without them.

A change to single rows is reported unless the table is known to be transactional or to have a
storage handler. There is no fix.`,
	Example: rules.Example{Before: `CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING)
STORED AS ORC TBLPROPERTIES ('transactional'='true');
DELETE FROM visits WHERE dt = '2024-02-01';`},
	Check: checkRowUpdate,
}

func checkRowUpdate(c *rules.Context) {
	tree, ok := c.AST.(*ast.Update)
	if !ok || c.Changed.Table == nil || c.Changed.Table.HasHandler() {
		return
	}
	t := c.Changed.Table
	verb, wholeTable, wholePartitions := "UPDATE", "INSERT OVERWRITE", "INSERT OVERWRITE … PARTITION"
	if len(tree.Values) == 0 {
		verb, wholeTable, wholePartitions = "DELETE", "TRUNCATE TABLE", "ALTER TABLE … DROP PARTITION"
	}
	finding := rules.Finding{Span: tree.Target.Span, Table: t.Name}
	switch {
	case tree.Where == nil:
		finding.Message = "this " + verb + " changes all of " + t.DisplayName() + " row by row; " + wholeTable + " writes no delta files"
	case namesOnlyPartitions(tree.Where.Expr, t):
		finding.Message = "this " + verb + " changes whole partitions of " + t.DisplayName() + " row by row; " + wholePartitions + " writes no delta files"
	case t.Transactional:
		return
	case len(t.Partitions) > 0:
		finding.Message = verb + " needs a transactional table; otherwise overwrite the partitions of " + t.DisplayName() + " that hold the rows"
	default:
		finding.Message = verb + " needs a transactional table; otherwise overwrite " + t.DisplayName() + ", or only the partitions that hold the rows"
	}
	c.Report(finding)
}

func namesOnlyPartitions(e *ast.Expr, t *bind.Table) bool {
	return !ast.ReadsNoRow(e) && ast.Find(e, func(x *ast.Expr) bool {
		return x.Query != nil || x.Kind == ast.Column && !t.IsPartition(x.Parts[len(x.Parts)-1].Text)
	}) == nil
}
