package rewrites

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/rules"
)

var joinOrder = &rules.Rule{
	Name:    "join-order",
	Group:   rules.Rewrites,
	Summary: "Put the operand with the fewest rows per join key first.",
	Doc: `A reduce-side join buffers its left side and streams its right. With a rows on the left
and b on the right for one key, it makes a + a*b reads. So the side with the fewest rows
per key, its multiplicity, goes first, whatever the tables' sizes.

Multiplicity comes from declared keys, from rows / distinct values, and from the query:
GROUP BY, DISTINCT and row_number() = 1, through subqueries, CTEs, views, unions, joins and
CREATE TABLE AS. An operand moves on a twofold gap in declared figures, on a fourfold gap
in estimates, or when it is unique and the other is unknown. Inner joins on different keys
are reordered when that cuts the estimated buffered rows fourfold.

Operands move within a run of inner joins, and * becomes a.*, b.* in the old order. A LEFT,
RIGHT or FULL join of two operands is mirrored when both multiplicities are known, but not a
LEFT JOIN whose right side is unused, which Hive may drop. A join that Hive will run as a map
join, going by the partitions that it reads, stays. --join-strategy largest-first orders by
size instead.

The fix is unsafe where the join's row order can show: collect_list, collect_set,
TRANSFORM, rand with a seed or in ON, a function that is not Hive's own, or a LIMIT or
window whose order the query does not prove total; also where another statement of the run
reads the result in one of those ways. Nothing moves across a semi or anti join. There is no
fix with regex columns, with a hint other than STREAMTABLE of the operand that now comes
last, or with USING beside a star, a third operand, a subquery or a key that lacks its table.
A sum of FLOAT or DOUBLE values may differ in its last digits, as it may between any two runs.`,
	Example: rules.Example{
		Before: `SELECT k.url, n.total
FROM clicks k
JOIN (SELECT cid, sum(amount) AS total FROM orders GROUP BY cid) n ON k.cid = n.cid;`,
		After: `SELECT k.url, n.total
FROM (SELECT cid, sum(amount) AS total FROM orders GROUP BY cid) n
JOIN clicks k ON k.cid = n.cid;`,
	},
	Covers:   covers.Listed("join-order"),
	RestsOn:  rules.Databases,
	Optional: true,
	Check:    checkJoinOrder,
}

func checkJoinOrder(c *rules.Context) {
	seeded := sync.OnceValue(func() *ast.Expr { return seededCall(c) })
	for _, from := range c.Froms {
		if len(from.AST.Operands) < 2 || from.Fixed || from.Unbound || len(from.Queries) == 0 {
			continue
		}
		var unjudged []keyedOperand
		for _, run := range joinRuns(c, from) {
			order, evidence := run.plan()
			unjudged = append(unjudged, run.unjudged...)
			if order == nil {
				continue
			}
			// One run at a time, as each would expand the same star.
			if reportJoin(c, run, order, evidence, seeded) {
				unjudged = nil
				break
			}
		}
		// No statistics would help an operand whose key is computed.
		if facts := missingFacts(unjudged); len(facts) > 0 && fixedOrder(from) == "" {
			c.Unjudged = append(c.Unjudged, facts)
		}
	}
}

// missingFacts traces the operands' keys to the tables that lack figures for them.
func missingFacts(operands []keyedOperand) []rules.MissingFact {
	var facts []rules.MissingFact
	factFor := func(t *bind.Table) *rules.MissingFact {
		i := slices.IndexFunc(facts, func(fact rules.MissingFact) bool { return fact.Table == t.Name })
		if i < 0 {
			i, facts = len(facts), append(facts, rules.MissingFact{Table: t.Name})
		}
		return &facts[i]
	}
	for _, operand := range operands {
		for _, column := range operand.columns {
			origin := column.Origin()
			if t := origin.Source.Table; origin.Source.IsScan() && (t.Rows == 0 || t.Distinct[origin.Name] == 0) {
				if fact := factFor(t); !slices.Contains(fact.Columns, origin.Name) {
					fact.Columns = append(fact.Columns, origin.Name)
				}
			}
		}
	}
	return facts
}

// reportJoin reports whether the FROM's other runs must wait.
func reportJoin(c *rules.Context, run *joinRun, order []*bind.Source, evidence joinEvidence, seeded func() *ast.Expr) bool {
	from := run.from
	finding := rules.Finding{
		Span:    from.Sources[run.first].Operand.Span,
		Message: evidence.mover + " could precede " + evidence.rest,
		Done:    evidence.mover + " now precedes " + evidence.rest,
		Tables:  bind.TablesOf(run.sources...),
	}
	edits, inRun := run.edits(order)
	stars, inStars := expandStars(c, from)
	if finding.Obstacle = cmp.Or(fixedOrder(from), againstHint(c, from, order[len(order)-1]), inRun, inStars); finding.Obstacle == "" {
		finding.Fix = &rules.Fix{Edits: append(edits, stars...), Risk: joinRisk(c, from, seeded())}
	}
	c.Report(finding)
	return finding.Fix != nil || inRun == ""
}

// fixedOrder says why the order of the operands may decide what the join returns, or is "".
func fixedOrder(from *bind.From) string {
	switch {
	case from.HasUsing() && usingShowsOrder(from):
		return "USING takes the columns in the order of FROM"
	case slices.ContainsFunc(from.Queries, func(q *bind.Query) bool { return q.Find(bind.IsRegexColumn) != nil }):
		return "a regex takes the columns in the order of FROM"
	}
	return ""
}

var streamHint = regexp.MustCompile(`(?i)^/\*\+\s*streamtable\s*\(\s*(\w+)\s*\)\s*\*/$`)

// againstHint says why a hint keeps an operand from coming last, or is "". The optimizer ignores STREAMTABLE, so an order that streams its table is welcome.
func againstHint(c *rules.Context, from *bind.From, last *bind.Source) string {
	for _, q := range from.Queries {
		if q.Select.Hint.Empty() {
			continue
		}
		if named := streamHint.FindStringSubmatch(c.Source.Slice(q.Select.Hint)); named == nil || !strings.EqualFold(named[1], last.Name.Text) {
			return "a hint may rest on the order"
		}
	}
	return ""
}

// usingShowsOrder reports whether a USING may give its columns by place: to a star, to a name with no table, or to another join.
func usingShowsOrder(from *bind.From) bool {
	byPlace := func(e *ast.Expr) bool {
		return e.Kind == ast.Column && slices.ContainsFunc(from.AST.Operands[1].Using, func(key ast.Name) bool { return key.Text == e.Parts[0].Text })
	}
	return len(from.Sources) > 2 || slices.ContainsFunc(from.Queries, func(q *bind.Query) bool {
		return len(q.Subqueries) > 0 || q.Find(byPlace) != nil ||
			slices.ContainsFunc(q.Select.Items, func(item ast.Item) bool { return item.Expr.Kind == ast.Star })
	})
}

func joinRisk(c *rules.Context, from *bind.From, seeded *ast.Expr) string {
	const prefix = "the join's row order can show "
	if reason := c.ShowsOrder(from); reason != "" {
		return prefix + "in " + reason
	}
	// A condition that moves to another ON is drawn for other rows.
	drawn := func(o *ast.Operand) bool { return o.On != nil && ast.Find(o.On.Expr, isRandom) != nil }
	if seeded != nil || slices.ContainsFunc(from.AST.Operands, drawn) {
		return prefix + "in rand()"
	}
	for _, r := range c.Feeds(from) {
		if r.Table == nil {
			continue
		}
		if read := c.Project.OrderedRead(r.Table); read != "" {
			return prefix + "where " + read
		}
	}
	return ""
}

// seededCall returns a call to rand with a seed, anywhere in the statement.
func seededCall(c *rules.Context) *ast.Expr {
	return c.FindCall(func(call *ast.Expr) bool { return isRandom(call) && len(call.Args) > 0 })
}

func isRandom(e *ast.Expr) bool { return e.Kind == ast.Call && e.Text == "rand" }
