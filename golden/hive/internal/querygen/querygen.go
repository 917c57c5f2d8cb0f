// Package querygen makes random HiveQL over the tables of testdata/random. Most of it is valid and
// invites a rewrite, and much of it stands at the edge of what is safe to rewrite.
package querygen

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// Query is a script with all that the tool and Hive need for it.
type Query struct {
	Script string
	// Config holds the [tables] part of hiverewrite.toml.
	Config string
	Flags  []string
	// Variables are for Hive alone, each as name=value.
	Variables []string
	// NamesVersion asks that the tool be told which Hive will run the script.
	NamesVersion bool
	// NoCatalog keeps the DDL from the tool.
	NoCatalog bool
	// ShowsOrder is set if the rows depend on the order in which Hive meets its input.
	ShowsOrder bool
}

// theme is the rule that a query is aimed at.
type theme int

const (
	joinOrder theme = iota
	orderBy
	sortOnInsert
	impliedFilter
	timeFilter
	policy
	restructure
)

type generator struct {
	random *rand.Rand
	theme  theme
	// tame queries go with --unsafe, and hold nothing whose rows an unsafe fix may change.
	tame bool
	// onlyStrings casts every select item, so that the branches of a union agree.
	onlyStrings bool
	query       Query
	settings    []string
	// preamble holds statements that make tables and views, and ctes the WITH items of the last one.
	preamble, ctes []string
	names          int
	// mostlyNull has the tables whose keys the tool is told are mostly NULL.
	mostlyNull []string
}

// Generate returns the nth query of a seed. It depends on no earlier one, so that any can be run alone.
func Generate(seed, n uint64) Query {
	g := &generator{random: rand.New(rand.NewPCG(seed, n))}
	g.theme = pick(g, joinOrder, joinOrder, joinOrder, joinOrder, orderBy, orderBy, orderBy,
		impliedFilter, impliedFilter, impliedFilter, impliedFilter, timeFilter, policy)
	if g.chance(4) {
		g.theme = sortOnInsert
	}
	g.chooseFlags()
	g.finish(g.statement())
	g.query.Config = g.config(g.query.Script)
	return g.query
}

var functionName = regexp.MustCompile(`\b[a-z_]+\(`)

// finish makes the script of a statement, with all that it needs before it.
func (g *generator) finish(statement string) {
	var script strings.Builder
	for _, setting := range g.settings {
		fmt.Fprintf(&script, "SET %s;\n", setting)
	}
	for _, text := range append(g.preamble, statement) {
		switch n := g.random.IntN(100); {
		case n < 10:
			text = strings.ToLower(text)
		case n < 25:
			text = functionName.ReplaceAllStringFunc(text, strings.ToUpper)
		}
		fmt.Fprintf(&script, "%s;\n", text)
	}
	g.query.Script = script.String()
}

func (g *generator) chooseFlags() {
	g.query.NamesVersion = g.chance(40)
	if g.chance(25) {
		g.query.Flags = append(g.query.Flags, "--join-strategy", "largest-first")
	}
	if g.theme == sortOnInsert {
		g.query.Flags = append(g.query.Flags, "--extend-select", "sort-on-insert")
	}
	if g.theme == policy {
		scope := pick(g, "", "", "", "carts:", "visits:")
		filter := pick(g, "dt = '2024-02-01'", "dt = '2024-02-01'", "dt >= '2024-02-01'", "dt = '2024-01-31' OR dt = '2024-02-01'", "dt = '${day}'")
		g.query.Flags = append(g.query.Flags, "--partition-filter", scope+filter)
		if strings.Contains(filter, "$") {
			g.variable("day", "2024-02-01")
		}
	}
	if g.tame = (g.theme == orderBy || g.theme == policy) && g.chance(20); g.tame {
		g.query.Flags = append(g.query.Flags, "--unsafe")
	}
}

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

// wild is chance for what a tame query must not hold.
func (g *generator) wild(percent int) bool { return !g.tame && g.chance(percent) }

// showOrder decides whether to make rows depend on their order, which a declared filter may change freely.
func (g *generator) showOrder(percent int) bool {
	show := g.theme != policy && g.wild(percent)
	g.query.ShowsOrder = g.query.ShowsOrder || show
	return show
}

func pick[T any](g *generator, choices ...T) T { return choices[g.random.IntN(len(choices))] }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) set(settings ...string) {
	for _, setting := range settings {
		if !slices.Contains(g.settings, setting) {
			g.settings = append(g.settings, setting)
		}
	}
}

func (g *generator) needTransactions() {
	g.set("hive.support.concurrency=true", "hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager")
}

func (g *generator) allowCrossProducts() { g.set("hive.strict.checks.cartesian.product=false") }

// variable returns a placeholder whose value only Hive is told.
func (g *generator) variable(name, value string) string {
	g.query.Variables = append(g.query.Variables, name+"="+value)
	return "${" + name + "}"
}
