package querygen

import (
	"fmt"
	"slices"
	"strings"
)

// groupBy groups by some keys, often with subtotals.
func (g *generator) groupBy(keys ...string) string {
	list := strings.Join(keys, ", ")
	if len(slices.Compact(slices.Sorted(slices.Values(keys)))) < len(keys) || !g.wild(35) {
		return "GROUP BY " + list
	}
	return "GROUP BY " + pick(g, list+" WITH ROLLUP", list+" WITH ROLLUP", list+" WITH CUBE", "ROLLUP("+list+")",
		fmt.Sprintf("%s GROUPING SETS ((%[1]s), (%s))", list, pick(g, keys...)))
}

// generatorCall gives rows of one value. Some of its arrays are empty.
func (g *generator) generatorCall(f field) string {
	return fmt.Sprintf(pick(g, "explode(array(%s, %[1]s))", "explode(split(cast(%s AS STRING), '-'))", "explode(array(%s))"), f)
}

// lateralView sometimes adds one to a source.
func (g *generator) lateralView(s source) source {
	if g.wild(4) {
		s.after = fmt.Sprintf(" LATERAL VIEW %s%s %s AS %s", pick(g, "", "", "OUTER "), g.generatorCall(pick(g, s.fields()...)), g.name("l"), g.name("e"))
	}
	return s
}

// unmatched is the condition that makes an outer join an anti join.
func (g *generator) unmatched(kind string, left, right source) string {
	absent := right
	if strings.HasPrefix(kind, "RIGHT") || strings.HasPrefix(kind, "FULL") && g.chance(50) {
		absent = left
	}
	return pick(g, absent.fields()[0], absent.fields()[0], pick(g, absent.fields()...)).String() + " IS NULL"
}

// starList is a select list with a star, alone or beside other items.
func (g *generator) starList(sources []source) string {
	all := fields(sources)
	unnamed := fmt.Sprintf(pick(g, "length(cast(%s AS STRING))", "%s IS NULL"), pick(g, all...))
	list := pick(g, "*", "*", "*", "*", "*", pick(g, sources...).alias+".*", pick(g, all...).String()+" AS extra, *",
		"*, "+unnamed, unnamed+", *", "*, "+unnamed+" AS extra")
	if g.chance(15) {
		list = "DISTINCT " + list
	}
	return list
}

// distributed sometimes ends a query with the user's own DISTRIBUTE BY or its kin.
func (g *generator) distributed(s selection) string {
	if len(s.items) == 0 || !g.wild(12) {
		return s.text
	}
	a, b := pick(g, s.items...).name, pick(g, s.items...).name
	return s.text + "\n" + pick(g, "DISTRIBUTE BY "+a, "DISTRIBUTE BY "+a, "DISTRIBUTE BY "+a+" SORT BY "+b, "CLUSTER BY "+a, "SORT BY "+b)
}

// generated selects the rows of a generator function, which stands alone in its list.
func (g *generator) generated() selection {
	s := selection{scope: g.scope()}
	s.items = []item{{g.generatorCall(pick(g, fields(s.scope.sources)...)), g.name("x")}}
	s.text = fmt.Sprintf("SELECT %s\n%s", s.items[0], s.scope)
	return s
}

// sortedWrite fills a columnar table that a later statement filters, which invites sort-on-insert.
func (g *generator) sortedWrite() string {
	query := g.selection(false).text
	target := pick(g, "OVERWRITE TABLE sink_orc", "OVERWRITE TABLE sink_orc", "INTO sink_orc", "INTO sink_orc (a, b, c)", "INTO sink_orc (c, a, b)")
	return fmt.Sprintf("%sINSERT %s\n%s;\nSELECT a, b, c FROM sink_orc WHERE %s >= '1'", g.with(), target, query, pick(g, "a", "b", "c"))
}

func (g *generator) multiInsert() string {
	s := g.scope()
	text := "FROM " + s.from
	all, dated := fields(s.sources), fields(s.sources, day)
	shared := ""
	if len(dated) > 0 && g.chance(40) {
		shared = g.dayBound(dated[0].String())
	}
	for _, target := range []string{"sink", pick(g, "sink_bucketed", "sink_orc")} {
		where := append(slices.Clone(s.where), g.test(pick(g, all...)))
		if shared != "" {
			where[len(where)-1] = shared
		} else if len(dated) > 0 {
			where[len(where)-1] = g.dayBound(dated[0].String())
		}
		a, b, third, end := pick(g, all...), pick(g, all...), "0", ""
		if g.chance(20) {
			third, end = "count(*)", " "+g.groupBy(a.String(), b.String())
		} else if g.theme == orderBy {
			end = " ORDER BY " + pick(g, "a", "b, a")
		}
		text += fmt.Sprintf("\nINSERT INTO TABLE %s SELECT %s AS a, %s AS b, %s", target, a, b, third)
		if len(s.where) > 0 || g.chance(90) {
			text += " WHERE " + strings.Join(where, " AND ")
		}
		text += end
	}
	return text
}
