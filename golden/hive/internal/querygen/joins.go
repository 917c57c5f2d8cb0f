package querygen

import (
	"fmt"
	"slices"
	"strings"
)

// scope is a FROM clause with the conditions that it leaves to WHERE.
type scope struct {
	from string
	// sources are those whose columns can be selected.
	sources []source
	where   []string
}

func (s scope) String() string {
	if len(s.where) == 0 {
		return "FROM " + s.from
	}
	return "FROM " + s.from + "\nWHERE " + strings.Join(s.where, " AND ")
}

func (g *generator) operands() int {
	switch {
	case g.tame || g.theme == timeFilter || g.theme == sortOnInsert:
		return pick(g, 1, 1, 2)
	case g.theme == joinOrder:
		return pick(g, 2, 2, 2, 2, 2, 3, 3, 3, 4)
	case g.theme == impliedFilter:
		return pick(g, 1, 2, 2, 2, 3, 3)
	}
	return pick(g, 1, 1, 1, 2, 2, 2, 3)
}

func (g *generator) scope() scope {
	first := g.source(true)
	s := scope{from: first.String(), sources: []source{first}}
	for n := g.operands(); n > 1; n-- {
		g.join(&s, g.source(false))
	}
	g.addFilters(&s)
	return s
}

func (g *generator) joinKind() string {
	if g.theme == joinOrder || g.theme == orderBy {
		if g.chance(60) {
			return pick(g, "JOIN", "JOIN", "JOIN", "INNER JOIN", ",")
		}
	} else if g.chance(30) {
		return "JOIN"
	}
	return pick(g, "LEFT JOIN", "LEFT JOIN", "LEFT JOIN", "LEFT JOIN", "LEFT OUTER JOIN", "RIGHT JOIN", "RIGHT OUTER JOIN",
		"FULL JOIN", "FULL OUTER JOIN", "LEFT SEMI JOIN")
}

func (g *generator) join(s *scope, right source) {
	left := s.sources[len(s.sources)-1]
	if g.chance(35) {
		left = pick(g, s.sources...)
	}
	kind, on := g.joinKind(), g.links(left, right)
	switch {
	case len(on) == 0 || g.wild(2):
		g.allowCrossProducts()
		s.from += "\nCROSS JOIN " + right.String()
	case kind == ",":
		s.from += ", " + right.String()
		s.where = append(s.where, on...)
	case len(s.sources) == 1 && left.columns[0] == right.columns[0] && g.wild(3):
		s.from += fmt.Sprintf("\n%s %s USING (%s)", kind, right, left.columns[0].name)
	default:
		s.from += fmt.Sprintf("\n%s %s ON %s", kind, right, strings.Join(append(on, g.onFilters(s, left, right)...), " AND "))
	}
	if outer := !strings.Contains(kind, "SEMI") && strings.ContainsAny(kind[:1], "LRF"); outer && g.chance(18) {
		s.where = append(s.where, g.unmatched(kind, left, right))
	}
	if kind != "LEFT SEMI JOIN" {
		s.sources = append(s.sources, right)
	}
	if a, b := left.fields(day), right.fields(day); strings.HasPrefix(kind, "FULL") && len(a)*len(b) > 0 && g.chance(70) {
		s.where = append(s.where, g.dayBound(fmt.Sprintf("coalesce(%s, %s)", a[0], b[0])))
	}
}

// links are the conditions that tie two sources together.
func (g *generator) links(left, right source) []string {
	var keys []string
	for _, kinds := range [][]kind{{customer, customerText, customerWide}, {region}, {sku}} {
		if a, b := left.fields(kinds...), right.fields(kinds...); len(a)*len(b) > 0 {
			keys = append(keys, g.equality(a[0], b[0]))
		}
	}
	if len(keys) > 1 && g.chance(80) {
		keys = []string{pick(g, keys...)}
	}
	a, b := left.fields(day, intDay), right.fields(day, intDay)
	if len(a)*len(b) == 0 || g.chance(15) || g.theme == policy && g.chance(50) {
		return keys
	}
	operator := pick(g, "=", "=", "=", "=", "=", "=", "=", "<=", ">=", "<", ">", pick(g, "<>", "<=>", "="))
	if operator == "=" && g.chance(20) {
		keys = nil
	}
	return append(keys, fmt.Sprintf("%s %s %s", a[0], operator, b[0]))
}

func (g *generator) equality(a, b field) string {
	if g.chance(40) {
		a, b = b, a
	}
	switch {
	case g.wild(3):
		return fmt.Sprintf("%s <=> %s", a, b)
	case a.kind == customer && g.chance(4):
		return fmt.Sprintf("%s = %s", fmt.Sprintf(pick(g, "%s + 1", "coalesce(%s, 1)", "cast(%s AS STRING)"), a), b)
	case g.chance(4):
		return fmt.Sprintf("(%s = %s)", a, b)
	}
	return fmt.Sprintf("%s = %s", a, b)
}

// onFilters are the conditions of an ON that are not its keys.
func (g *generator) onFilters(s *scope, left, right source) []string {
	var filters []string
	if g.chance(25) {
		filters = append(filters, g.filter([]source{pick(g, left, right, pick(g, s.sources...))}))
	}
	if days := fields([]source{left, right}, day); g.theme == impliedFilter && len(days) > 0 && g.chance(35) {
		filters = append(filters, g.dayBound(pick(g, days[0], pick(g, days...)).String()))
	}
	if g.chance(6) {
		filters = append(filters, fmt.Sprintf("(%s OR %s)", g.test(pick(g, left.fields()...)), g.test(pick(g, right.fields()...))))
	}
	// A name with no alias can turn ambiguous, or bind elsewhere, once the tables move.
	f := pick(g, right.fields()...)
	if g.chance(12) && !slices.ContainsFunc(fields(s.sources), func(other field) bool { return other.name == f.name }) {
		filters = append(filters, f.name+" IS NOT NULL")
	}
	return filters
}
