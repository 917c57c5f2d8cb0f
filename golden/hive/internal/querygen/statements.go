package querygen

import (
	"fmt"
	"slices"
	"strings"
)

// item is a select item. Its name is the one that ORDER BY can use.
type item struct{ expression, name string }

func (i item) String() string {
	if strings.HasSuffix(i.expression, "."+i.name) {
		return i.expression
	}
	return i.expression + " AS " + i.name
}

// selection is a SELECT of three columns, as every sink has, or of stars, when it has no items.
type selection struct {
	text  string
	items []item
	scope scope
}

func (g *generator) statement() string {
	var text string
	switch n := g.random.IntN(100); {
	case g.theme == sortOnInsert:
		return g.sortedWrite()
	case g.theme == orderBy && g.wild(5):
		text = g.multiInsert()
	case g.theme == orderBy && (!g.tame || n < 30), g.theme != orderBy && n < 15:
		return g.write()
	case g.theme == orderBy && n < 50:
		text = "INSERT OVERWRITE DIRECTORY '/export'\n" + g.ordered(g.selection(false))
	case g.theme == orderBy:
		text = g.ordered(g.selection(true))
	case n < 23:
		text = g.multiInsert()
	case n < 25:
		g.needTransactions()
		predicate := g.subqueryPredicate(source{alias: wallets.name, columns: wallets.columns})
		return pick(g, "UPDATE wallets SET coins = 0", "DELETE FROM wallets") + " WHERE " + predicate
	case n < 29:
		g.onlyStrings = true
		text = g.selection(false).text + "\nUNION ALL\n" + g.selection(false).text
	case n < 35:
		inner := g.selection(false)
		text = fmt.Sprintf("SELECT * FROM (%s) whole WHERE whole.%s IS %sNULL", inner.text, pick(g, inner.items...).name, pick(g, "", "NOT ", "NOT "))
	case n < 38:
		text = g.generated().text
	default:
		text = g.limited(g.selection(true))
	}
	return g.with() + text
}

func (g *generator) with() string {
	if len(g.ctes) == 0 {
		return ""
	}
	return "WITH " + strings.Join(g.ctes, ",\n") + "\n"
}

func (g *generator) write() string {
	create := g.chance(25)
	s := g.selection(create)
	if create && g.wild(12) {
		s = g.generated()
	}
	query := s.text
	if g.theme == orderBy && len(s.items) > 0 && g.chance(6) {
		query = fmt.Sprintf("%s\nUNION ALL\n%[1]s", s.text)
	}
	if g.theme == orderBy || g.chance(30) {
		query = g.ordered(selection{query, s.items, s.scope})
	} else {
		query = g.distributed(s)
	}
	if create {
		return "CREATE TABLE result AS\n" + g.with() + query
	}
	target := pick(g, "sink", "sink", "sink", "sink_daily PARTITION (c)", "sink_daily PARTITION (c)", "sink_bucketed", "sink_acid")
	verb := pick(g, "OVERWRITE TABLE", "OVERWRITE TABLE", "INTO TABLE", "INTO")
	switch target {
	case "sink_acid":
		g.needTransactions()
		verb = "INTO"
	case "sink":
		if g.chance(20) {
			verb, target = "INTO", pick(g, "sink (a, b, c)", "sink (c, a, b)")
		}
	case "sink_daily PARTITION (c)":
		g.set("hive.exec.dynamic.partition.mode=nonstrict")
	}
	text := fmt.Sprintf("%sINSERT %s %s\n%s", g.with(), verb, target, query)
	if g.theme == orderBy && g.showOrder(5) {
		text += ";\nSELECT * FROM " + strings.Fields(target)[0] + " LIMIT 3"
	}
	return text
}

func (g *generator) selection(stars bool) selection {
	s := selection{scope: g.scope()}
	all := fields(s.scope.sources)
	if stars && g.chance(28) {
		list := g.starList(s.scope.sources)
		if g.wild(6) {
			list = g.variable(g.name("columns"), list)
		}
		s.text = fmt.Sprintf("SELECT %s\n%s", list, s.scope)
		return s
	}
	var prefix, suffix string
	if g.chance(22) {
		a, b := pick(g, all...), pick(g, all...)
		s.add(g, a.String(), a.name)
		s.add(g, g.aggregate(pick(g, all...)), "")
		s.add(g, b.String(), b.name)
		if suffix = "\n" + g.groupBy(a.String(), b.String()); g.chance(15) {
			suffix += " HAVING " + pick(g, "count(*) > 1", g.test(a))
		}
	} else {
		for range 3 {
			if f := pick(g, all...); g.chance(80) {
				s.add(g, f.String(), f.name)
			} else {
				s.add(g, g.expression(s.scope.sources), "")
			}
		}
		if g.chance(6) {
			prefix = "DISTINCT "
		}
	}
	if len(s.scope.sources) > 1 && g.wild(2) {
		prefix = fmt.Sprintf("/*+ STREAMTABLE(%s) */ ", s.scope.sources[0].alias) + prefix
	}
	s.text = fmt.Sprintf("SELECT %s%s, %s, %s\n%s%s", prefix, s.items[0], s.items[1], s.items[2], s.scope, suffix)
	return s
}

// add names an item as proposed, afresh, or after some column of FROM, which ORDER BY may then confuse it with.
func (s *selection) add(g *generator, expression, name string) {
	if g.chance(8) {
		name = pick(g, fields(s.scope.sources)...).name
	}
	if name == "" || g.chance(15) || slices.ContainsFunc(s.items, func(i item) bool { return i.name == name }) {
		name = g.name("x")
	}
	if g.onlyStrings {
		expression = "cast(" + expression + " AS STRING)"
	}
	s.items = append(s.items, item{expression, name})
}

func (g *generator) aggregate(f field) string {
	if g.showOrder(15) {
		return fmt.Sprintf("concat_ws('|', %s(cast(%s AS STRING)))", pick(g, "collect_list", "collect_set"), f)
	}
	return pick(g, "count(*)", "count(1)", fmt.Sprintf("count(DISTINCT %s)", f), fmt.Sprintf("max(%s)", f), fmt.Sprintf("count(%s)", f))
}

func (g *generator) expression(sources []source) string {
	all := fields(sources)
	f, other := pick(g, all...), pick(g, all...)
	switch numbers := fields(sources, customer, number); {
	case len(numbers) > 0 && g.wild(25):
		return fmt.Sprintf("CASE WHEN %s THEN %s ELSE %s END", g.test(f), pick(g, numbers...), pick(g, "0.5", "'none'", "0"))
	case g.showOrder(8):
		return fmt.Sprintf(pick(g, "row_number() OVER (ORDER BY %[2]s, 0 * length(%[1]s))", "first_value(%s) OVER (PARTITION BY %s)"), f, other)
	case g.chance(20):
		return fmt.Sprintf(pick(g, "rank() OVER (PARTITION BY %s ORDER BY %s)", "count(%s) OVER (PARTITION BY %s)"), f, other)
	case len(numbers) > 0 && g.chance(50):
		return fmt.Sprintf(pick(g, "%s + 1", "coalesce(%s, 0)", "%s %% 2", "%s / 2", "%s * 1.0", "round(%s / 3, 1)"), pick(g, numbers...))
	}
	return pick(g, "7", "'k'", "0.0", "cast(NULL AS STRING)", fmt.Sprintf("upper(cast(%s AS STRING))", f), fmt.Sprintf("if(%s IS NULL, 'n', 'y')", f))
}

func (g *generator) ordered(s selection) string {
	var keys []string
	columns := 3
	if len(s.items) > 0 {
		columns = len(s.items)
	}
	for _, i := range g.random.Perm(columns)[:min(columns, pick(g, 1, 2, 2, 3))] {
		key := pick(g, fields(s.scope.sources)...).name
		if len(s.items) > 0 && !g.chance(3) {
			key = pick(g, s.items[i].name, s.items[i].name, s.items[i].name, s.items[i].name, fmt.Sprint(i+1), s.items[i].expression)
		}
		keys = append(keys, key+pick(g, "", "", "", "", " ASC", " DESC", " DESC", " NULLS FIRST", " DESC NULLS LAST"))
	}
	text := s.text + "\nORDER BY " + strings.Join(keys, ", ")
	if g.showOrder(4) {
		text += " LIMIT 3"
	}
	return text
}

// limited sometimes cuts a query short, after a total order, a partial one or none.
func (g *generator) limited(s selection) string {
	switch {
	case len(s.items) > 1 && g.chance(7):
		return fmt.Sprintf("%s\nORDER BY %s, %s DESC, %s LIMIT 4", s.text, s.items[0].name, s.items[1].name, s.items[2].name)
	case len(s.items) > 0 && g.showOrder(5):
		return fmt.Sprintf("%s\nORDER BY %s LIMIT 3", s.text, s.items[0].name)
	case g.showOrder(2):
		return s.text + "\nLIMIT 3"
	}
	return g.distributed(s)
}
