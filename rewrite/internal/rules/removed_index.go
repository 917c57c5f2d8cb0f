package rules

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

var removedIndex = &Rule{
	Name:    "removed-index",
	Group:   groupUpgrade,
	Summary: "Warn of a statement about an index.",
	Doc: `Hive 3.0 removed indexes, and cannot parse CREATE, ALTER, DROP or SHOW INDEX. ORC or Parquet that
is sorted by the indexed column, or a materialized view, serves the same end. There is no fix.`,
	Example: Example{Config: from2To4, Before: `CREATE INDEX by_customer ON TABLE orders (cid) AS 'COMPACT' WITH DEFERRED REBUILD;`},
	Check: func(c *Context) {
		tree, ok := c.AST.(*ast.Other)
		if !ok || !c.crosses(3, 0) || !slices.Contains([]string{"create", "alter", "drop", "show"}, tree.Verb) {
			return
		}
		noun := c.Source.TokenAfter(c.Source.TokenAfter(tree.Start).End)
		if c.keywordAfter(noun.Start) == "formatted" {
			noun = c.Source.TokenAfter(noun.End)
		}
		if word := c.keywordAfter(noun.Start); word == "index" || word == "indexes" {
			c.report(Finding{Span: ast.Span{Start: tree.Start, End: noun.End},
				Message: c.target().String() + " has no indexes, so the script stops here; use sorted ORC or Parquet, or a materialized view"})
		}
	},
}
