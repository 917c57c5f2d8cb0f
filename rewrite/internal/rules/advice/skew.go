package advice

import (
	"slices"
	"strconv"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var skew = &rules.Rule{
	Name:    "skew",
	Group:   rules.Advice,
	Summary: "Warn of a join or distribute key that overloads a few reducers.",
	Doc: `All the rows of one key meet in one reducer. The rule reports a key of a join, DISTRIBUTE BY or
CLUSTER BY that has ten values or fewer, or more rows for each than hive.skewjoin.key (100,000).
EXPLAIN shows the key, as a stage's partition columns. Add a column to it, or split the query with
an intermediate table that aggregates first or sets the heavy keys apart.

The figures are the catalog's rows and distinct counts. They give an average, so one hot key among
many goes unseen. A join that Hive runs as a map join is not reported. There is no fix.`,
	Example: rules.Example{
		Config: `[tables.orders]
rows = 400_000_000
distinct = { status = 4 }`,
		Before: `SELECT oid, status FROM orders DISTRIBUTE BY status;`,
	},
	Check: checkSkew,
}

const (
	fewValues = 10
	// skewedRows is the default of hive.skewjoin.key.
	skewedRows = 100_000
)

func checkSkew(c *rules.Context) {
	for _, from := range c.OwnFroms() {
		for _, clause := range c.Clauses(from) {
			checkJoinSkew(c, from, clause)
		}
	}
	for q := range c.OwnQueries {
		for _, ordering := range []*ast.Ordering{q.AST.DistributeBy, q.AST.ClusterBy} {
			if ordering != nil && q.From != nil && !q.Aggregates() && !q.Select.Distinct {
				checkDistributionSkew(c, q, ordering)
			}
		}
	}
}

// equatedColumns are what a clause equates between one operand and those before it.
type equatedColumns struct {
	at    ast.Span
	sides [2][]bind.Column
}

func checkJoinSkew(c *rules.Context, from *bind.From, clause *props.Clause) {
	keys := map[*bind.Source]*equatedColumns{}
	for _, link := range clause.Links {
		if !link.Equates() || link.Left.Source.From != from || link.Right.Source.From != from {
			continue
		}
		if link.Left.Source.Index > link.Right.Source.Index {
			link = link.Reversed()
		}
		later := link.Right.Source
		if keys[later] == nil {
			keys[later] = &equatedColumns{at: later.Operand.Span}
		}
		key := keys[later]
		key.sides[0], key.sides[1] = append(key.sides[0], link.Left.Column), append(key.sides[1], link.Right.Column)
	}
	for _, s := range from.Operands() {
		key := keys[s]
		// A WHERE adds nothing to the key of a join that has its own.
		if key == nil || clause.Join == nil && s.Operand.On != nil {
			continue
		}
		mapJoin := !isLarge(c, s) || !isLarge(c, from.Operands()[:s.Index]...)
		if !mapJoin || c.Session.IsSet("hive.auto.convert.join", "false") {
			_ = reportSkew(c, key.at, "join", key.sides[0]) || reportSkew(c, key.at, "join", key.sides[1])
		}
	}
}

func checkDistributionSkew(c *rules.Context, q *bind.Query, ordering *ast.Ordering) {
	var columns []bind.Column
	for _, key := range ordering.Keys {
		out, _ := c.OutputFor(q, key.Expr, false)
		columns = append(columns, out.Column)
	}
	reportSkew(c, ordering.Span, "distribute", columns)
}

// reportSkew reports a key of one large source if it is skewed, and returns whether it did.
func reportSkew(c *rules.Context, at ast.Span, kind string, columns []bind.Column) bool {
	s := columns[0].Source
	if s == nil || !isLarge(c, s) || slices.ContainsFunc(columns, func(column bind.Column) bool { return column.Source != s || column.Name == "" }) {
		return false
	}
	var names []string
	values := 1.0
	for _, column := range columns {
		names, values = append(names, column.Name), values*distinctValues(c, column)
	}
	limit, err := strconv.ParseFloat(c.Value("hive.skewjoin.key"), 64)
	if err != nil {
		limit = skewedRows
	}
	var evidence string
	switch m := c.Multiplicity(s, columns); {
	case m.Rows > limit:
		evidence = rules.RowCount(m.Rows, m.Estimate) + " for each value, more than hive.skewjoin.key (" + rules.Figure(limit, false) + ")"
	case values > 0 && values <= fewValues && !m.Known():
		evidence = "at most " + rules.Figure(values, false) + " values, and so as many busy reducers"
	default:
		return false
	}
	c.Report(rules.Finding{Span: at, Message: "the " + kind + " key " + strings.Join(names, ", ") + " of " + s.DisplayName() + " has " + evidence + explainAndSplit})
	return true
}

// distinctValues counts a column's values, or is 0.
func distinctValues(c *rules.Context, column bind.Column) float64 {
	if c.ColumnType(column) == "boolean" {
		return 2
	}
	if column = column.Origin(); column.Source.IsScan() {
		return float64(column.Source.Table.Distinct[column.Name])
	}
	return 0
}
