package restructure

import (
	"fmt"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var countDistinct = &rules.Rule{
	Name:    "count-distinct",
	Group:   rules.Restructure,
	Summary: "Group by a value once, for its distinct counts.",
	Doc: `Hive shuffles each row once for every count(DISTINCT). Where two or more count the same value,
under different conditions, the fix first groups by that value with a flag for each condition,
and then counts the flags. count, sum, min and max beside them are worked out in two steps, and
so is an avg of integers or doubles.

One distinct count is taken if it stands beside such aggregates, under a GROUP BY that reads one
table. That gains nothing on MapReduce, so it stays for that engine and for a Hive before 3.

Distinct counts of different values gain nothing, and are left alone. The sum of a sum of
decimals has another type, so a sum of an unknown type makes the fix unsafe, unless it goes
straight into a table.`,
	Example: rules.Example{
		Before: `SELECT page,
  count(DISTINCT cid) AS visitors,
  count(DISTINCT if(dt = '${day}', cid, NULL)) AS today
FROM visits
GROUP BY page;`,
		After: `SELECT page,
  count(cid) AS visitors,
  count(CASE WHEN in_today = 1 THEN cid END) AS today
FROM (
  SELECT
    page,
    cid,
    max(if(dt = '${day}', 1, NULL)) AS in_today
  FROM visits
  GROUP BY page, cid
) per_cid
GROUP BY page;`,
	},
	Covers:   covers.Listed("count-distinct"),
	Optional: true,
	Check:    checkCountDistinct,
}

// choices returns the values among which a CASE or an if chooses, at any depth.
func choices(e *ast.Expr) (values []*ast.Expr) {
	bare := e.Bare()
	if bare.Kind != ast.Case && (bare.Kind != ast.Call || bare.Text != "if" || len(bare.Args) != 3) {
		return []*ast.Expr{bare}
	}
	for _, branch := range props.Branches(bare) {
		values = append(values, choices(branch)...)
	}
	return values
}

// countsForNothing matches NULL, also with a type that makes no two values of the other branches equal.
func countsForNothing(e *ast.Expr) bool {
	return e.Kind == ast.Null || e.Kind == ast.Cast && e.Args[0].Bare().Kind == ast.Null && (e.Text == "string" || props.FamilyOf(e.Text) == props.Integers)
}

func checkCountDistinct(c *rules.Context) {
	for q := range c.OwnQueries {
		if !q.Aggregates() || !isEditable(q) || q.From.Outer != nil || startsWithFrom(q) {
			continue
		}
		value, counts := soleCountedValue(c, q)
		if counts == 0 || counts == 1 && !gainsByOneCount(c, q, value) {
			continue
		}
		t := twoLevels{lift: newLift(newBuilder(c), q), value: value}
		t.write()
		f := rules.Finding{Span: q.Calls[slices.IndexFunc(q.Calls, func(e *ast.Expr) bool { return e.Distinct })].Span, Tables: bind.TablesOf(q.From.Sources...)}
		if brief := c.Source.Brief(value.Span); counts > 1 {
			counted := fmt.Sprintf("%d distinct counts of %s", counts, brief)
			f.Message, f.Done = counted+" each shuffle every row, and could share one grouping", counted+" now share one grouping"
		} else {
			counted := "the distinct count of " + brief
			f.Message, f.Done = counted+" stands beside other aggregates, and would cost less as two levels of grouping", counted+" now has a grouping of its own"
			f.Edition = 5
		}
		t.report(f)
	}
}

// gainsByOneCount reports whether two levels pay for a single distinct count. Hive makes them by itself for one that stands alone
// or has no GROUP BY, and beside a join, which costs far more, the gain is lost.
func gainsByOneCount(c *rules.Context, q *bind.Query, value *ast.Expr) bool {
	group, sc := q.Select.GroupBy, q.From.Scope()
	if c.Target.RunsMapReduce() || group == nil || group.Sets || c.ScanCount(q) != 1 {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(q.Calls), func(call *ast.Expr) bool { return call.Distinct || !c.IsAggregate(call) })
	needsOneStep := func(call *ast.Expr) bool {
		return !slices.Contains([]string{"count", "sum", "min", "max", "avg"}, call.Text)
	}
	isCounted := func(key *ast.Expr) bool { return identityOf(c, sc, key) == identityOf(c, sc, value) }
	return len(others) > 0 && !slices.ContainsFunc(others, needsOneStep) && !slices.ContainsFunc(group.Keys, isCounted)
}

// soleCountedValue returns the one value that all the DISTINCT aggregates of a block count, and how many different ones there are.
func soleCountedValue(c *rules.Context, q *bind.Query) (value *ast.Expr, counts int) {
	sc, seen := q.From.Scope(), map[identity]bool{}
	for _, call := range q.Calls {
		if !call.Distinct {
			continue
		}
		if call.Text != "count" || call.Over != nil || len(call.Args) != 1 || !c.Function(call).Is(hive.Aggregate) {
			return nil, 0
		}
		for _, counted := range slices.DeleteFunc(choices(call.Args[0]), countsForNothing) {
			if value == nil {
				value = counted
			} else if identityOf(c, sc, counted) != identityOf(c, sc, value) {
				return nil, 0
			}
		}
		seen[identityOf(c, sc, call)] = true
	}
	if value == nil || ast.ReadsNoRow(value) || value.Kind == ast.Star {
		return nil, 0
	}
	return value, len(seen)
}

// twoLevels groups by the keys and the counted value, and then by the keys.
type twoLevels struct {
	*lift
	value     *ast.Expr
	valueName string
	// partials has the text that stands for each aggregate.
	partials map[identity]string
}

func (t *twoLevels) write() {
	q, sc := t.query, t.query.From.Scope()
	t.risksOrder(q)
	t.risksRepeating(q)
	var keys []*ast.Expr
	if group := q.Select.GroupBy; group != nil {
		keys = slices.DeleteFunc(slices.Clone(group.Keys), t.IsConstant)
		if group.Sets || slices.ContainsFunc(group.Keys, func(e *ast.Expr) bool { return e.Bare().Kind == ast.Number || e.Bare().Kind == ast.Placeholder }) {
			t.stop("its GROUP BY has subtotals, a position or a variable")
		}
	}
	var grouped []func(*edit.Draft)
	for _, key := range append(keys, t.value) {
		if _, known := t.columns[identityOf(t.Context, sc, key)]; !known {
			grouped = append(grouped, func(d *edit.Draft) { d.Copy(key.Span) })
		} else if key == t.value {
			t.stop("the counted value is also a key of GROUP BY")
		}
		t.valueName = t.column(key)
	}
	t.partials = map[identity]string{}
	t.substituteAbove(q, func(e *ast.Expr) replacement {
		id := identityOf(t.Context, sc, e)
		switch name := t.columns[id]; {
		case e.Kind == ast.Call && e.Over == nil && t.Function(e).Is(hive.Aggregate):
			if t.partials[id] == "" {
				t.partials[id] = t.split(e)
			}
			return replacement{text: t.partials[id]}
		case name != "" && name != t.valueName && e.Kind != ast.Paren:
			return named(name)
		case e.Kind == ast.Column, e.Query != nil:
			t.stop(t.Source.Brief(e.Span) + " is neither a key nor inside one of Hive's own aggregates")
		}
		return replacement{}
	})
	t.wrap(edit.PlainName("per", "per", t.valueName), func(d *edit.Draft) {
		d.Keyword("SELECT").List(t.items).Line().Copy(rowsSpan(t.Context, q)).Line().Keyword("GROUP BY ")
		writeList(d, grouped)
	})
}

// split adds the first step of an aggregate to the inner query, and returns the text of the second.
func (t *twoLevels) split(call *ast.Expr) string {
	s, sc := t.Source, t.query.From.Scope()
	function := func(name, argument string) string { return s.FunctionName(name) + "(" + argument + ")" }
	first := func(prefix string, write func(*edit.Draft)) string {
		name := t.names.Fresh(edit.PlainName("part", prefix, t.labelOf(call)))
		t.items = append(t.items, edit.Entry{Write: func(d *edit.Draft) { write(d); d.Keyword(" AS ").Text(name) }})
		return name
	}
	whole := func(d *edit.Draft) { d.Copy(call.Span) }
	switch {
	case call.Distinct && choices(call.Args[0])[0] == call.Args[0].Bare() && !countsForNothing(call.Args[0].Bare()):
		return function("count", t.valueName)
	case call.Distinct:
		var ones []edit.Swap
		for _, value := range choices(call.Args[0]) {
			if !countsForNothing(value) {
				ones = append(ones, edit.Swap{Span: value.Span, Write: func(d *edit.Draft) { d.Text("1") }})
			} else if value.Kind == ast.Cast {
				ones = append(ones, edit.Swap{Span: value.Span, Write: func(d *edit.Draft) { d.Copy(value.Args[0].Span) }})
			}
		}
		flag := first("in", func(d *edit.Draft) { d.Call("max").Copy(call.Args[0].Bare().Span, ones...).Text(")") })
		return function("count", s.Keyword("CASE WHEN ", 0)+flag+" = 1"+s.Keyword(" THEN ", 0)+t.valueName+s.Keyword(" END", 0))
	case call.Text == "min" || call.Text == "max":
		return function(call.Text, first("part", whole))
	case call.Text == "count" && t.query.Select.GroupBy == nil:
		return function("coalesce", function("sum", first("part", whole))+", 0")
	case call.Text == "count":
		return function("sum", first("part", whole))
	case call.Text == "avg" && len(call.Args) == 1:
		value := call.Args[0]
		known := provenType(t.Context, sc, value)
		if known != "double" && known != "float" && props.FamilyOf(known) != props.Integers {
			t.stop(s.Brief(call.Span) + " beside them can be worked out in two steps only if it is known to be of integers or doubles")
		}
		total := first("sum", func(d *edit.Draft) {
			// avg adds doubles, which do not overflow.
			if d.Call("sum"); known == "bigint" {
				d.Keyword("CAST").Text("(").Copy(value.Span).Keyword(" AS DOUBLE").Text("))")
			} else {
				d.Copy(value.Span).Text(")")
			}
		})
		return "(" + function("sum", total) + " / " + function("sum", first("count", func(d *edit.Draft) { d.Call("count").Copy(value.Span).Text(")") })) + ")"
	case call.Text != "sum":
		t.stop(call.Text + "() beside them cannot be worked out in two steps")
		return "?"
	}
	total := function("sum", first("part", whole))
	switch known := provenType(t.Context, sc, call); {
	case strings.HasPrefix(known, "decimal"):
		return s.Keyword("CAST", 0) + "(" + total + s.Keyword(" AS "+strings.ToUpper(known), 0) + ")"
	case known == "" && !t.isOnlyStored(call):
		t.risks("the type of " + s.Brief(call.Span) + " is not known, and a decimal would gain precision; the DDL of its table would settle it")
	}
	return total
}

// isOnlyStored reports whether an aggregate is a whole select item that goes straight into a table.
func (t *twoLevels) isOnlyStored(call *ast.Expr) bool {
	at := slices.IndexFunc(t.query.Select.Items, func(item ast.Item) bool {
		e := item.Expr.Bare()
		return e == call || e.Kind == ast.Call && (e.Text == "nvl" || e.Text == "coalesce") && e.Args[0] == call
	})
	id, sc := identityOf(t.Context, t.query.From.Scope(), call), t.query.From.Scope()
	computed := t.query.Find(func(e *ast.Expr) bool {
		return e.Kind == ast.Binary && ast.Find(e, func(x *ast.Expr) bool { return x.Kind == ast.Call && identityOf(t.Context, sc, x) == id }) != nil
	})
	return at >= 0 && computed == nil && onlyStored(t.query, at)
}
