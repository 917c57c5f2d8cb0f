package tune

import (
	"cmp"

	"hiverewrite/rewrite/internal/project"
	"hiverewrite/rewrite/internal/rules"
)

// because puts words before a reason, if there is one.
func because(words, reason string) string {
	if reason == "" {
		return ""
	}
	return words + reason
}

func rowOrderRisk(c *rules.Context, u project.OrderUse) string {
	const words = "rows then come in another order, which can show "
	risk := because(words+"in ", u.Reason)
	for _, t := range u.Fed {
		risk = cmp.Or(risk, because(words+"where ", c.Project.OrderedRead(t)))
	}
	return risk
}

func joinPlanRisk(c *rules.Context) string { return rowOrderRisk(c, c.Usage().Joins) }

func tezRisk(c *rules.Context) string {
	if c.Usage().StoresUnion {
		return "Tez stores a UNION ALL in subfolders, which other readers may pass over"
	}
	return rowOrderRisk(c, c.Usage().All)
}
