package upgrade

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
)

var newFault = &rules.Rule{
	Name:    "new-fault",
	Group:   rules.Upgrade,
	Summary: "Warn of a query that the new Hive gets wrong.",
	Doc: `Some of Hive's own faults are met by queries as people write them: an anti join that tests its
preserved side in ON, an inner join beside a LEFT JOIN on the same key, a lateral view under a condition or over a union,
and faults of vectorization. The rule reports one that the new Hive has and the old one had not. There is no fix. Compare the results of both.`,
	Example: rules.Example{
		Config: from2To4,
		Before: `SELECT c.cid FROM customers c LEFT JOIN orders o ON c.cid = o.cid AND c.region = 'north' WHERE o.cid IS NULL;`,
	},
	Check: func(c *rules.Context) {
		if c.Settings.From.Known() {
			c.NewFaults(c.Plan, c.Settings.From, c.UpgradeTarget(), func(at ast.Span, message string, edition int) {
				c.Report(rules.Finding{Span: at, Message: message, Edition: edition})
			})
		}
	},
}
