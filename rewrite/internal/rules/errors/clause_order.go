package errors

import (
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
)

var clauseOrder = &rules.Rule{
	Name:    "clause-order",
	Group:   rules.Errors,
	Summary: "Put DISTRIBUTE BY before SORT BY.",
	Doc: `Hive refuses to parse SORT BY … DISTRIBUTE BY …. The fix swaps the two clauses. It is
safe, as the statement could not run before.`,
	Example: rules.Example{
		Before: `SELECT id, at FROM actions SORT BY at DISTRIBUTE BY id;`,
		After:  `SELECT id, at FROM actions DISTRIBUTE BY id SORT BY at;`,
	},
	Covers: covers.Anything("Hive refuses the statement as it is"),
	Check: func(c *rules.Context) {
		for _, q := range c.Queries {
			sort, distribute := q.AST.SortBy, q.AST.DistributeBy
			if q.View != nil || sort == nil || distribute == nil || distribute.Start < sort.Start {
				continue
			}
			c.Report(rules.Finding{
				Span:    sort.Span,
				Message: "Hive refuses SORT BY before DISTRIBUTE BY",
				Done:    "DISTRIBUTE BY now precedes SORT BY; Hive refuses the other order",
				Fix: &rules.Fix{Edits: []edit.Edit{
					edit.Replace(sort.Span, edit.Copy(distribute.Span)),
					edit.Replace(distribute.Span, edit.Copy(sort.Span)),
				}},
			})
		}
	},
}
