package upgrade

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
)

var removedIndex = &rules.Rule{
	Name:    "removed-index",
	Group:   rules.Upgrade,
	Summary: "Warn of a statement about an index.",
	Doc: `Hive 3.0 removed indexes, and cannot parse CREATE, ALTER, DROP or SHOW INDEX. ORC or Parquet that
is sorted by the indexed column, or a materialized view, serves the same end. There is no fix.`,
	Example: rules.Example{Config: from2To4, Before: `CREATE INDEX by_customer ON TABLE orders (cid) AS 'COMPACT' WITH DEFERRED REBUILD;`},
	Check: func(c *rules.Context) {
		tree, ok := c.AST.(*ast.Other)
		if !ok || !crosses(&c.ScriptContext, 3, 0) || !slices.Contains([]string{"create", "alter", "drop", "show"}, tree.Verb) {
			return
		}
		noun := c.Source.TokenAfter(c.Source.TokenAfter(tree.Start).End)
		if c.Source.WordAfter(noun.Start) == "formatted" {
			noun = c.Source.TokenAfter(noun.End)
		}
		if word := c.Source.WordAfter(noun.Start); word == "index" || word == "indexes" {
			c.Report(rules.Finding{Span: ast.Span{Start: tree.Start, End: noun.End},
				Message: c.UpgradeTarget().String() + " has no indexes, so the script stops here; use sorted ORC or Parquet, or a materialized view"})
		}
	},
}
