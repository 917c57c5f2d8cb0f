package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const parserHead = `// Package gen is the generated HiveQL parser. It is not public API.
package gen

import "hiverewrite/grammar/base"

// Hive has a method for each rule of the grammar.
type Hive struct{ base.Parser }

func (p *Hive) predict(decision int, look func(*base.Parser) int) int {
	if p.Mode == base.Compiled {
		if alt := look(&p.Parser); alt != undecided {
			return alt
		}
	}
	return p.AdaptivePredict(&Grammar, decision)
}
`

// edits take out of a rule function its context object and its error recovery, for which base.Parser has no use.
var edits = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(` \(localctx \w+\) \{\s+localctx = .*`), " {"},
	{regexp.MustCompile(`EnterRule\(localctx, \d+, `), "EnterRule("},
	{regexp.MustCompile(`(?s)errorExit:.*`), "p.ExitRule()\n}\n"},
	{regexp.MustCompile(`(else )?if p.HasError\(\) \{\s+(//.*\s+)?goto errorExit\s+\}`), ""},
	{regexp.MustCompile(`p.SetError\(antlr.NewNoViableAltException.*\s+goto errorExit`), "p.Fail()"},
	{regexp.MustCompile(`p.GetErrorHandler\(\).RecoverInline\(p\)`), "p.Fail()"},
	{regexp.MustCompile(`p.SetState\(\d+\)\s+p.GetErrorHandler\(\).Sync\(p\)`), ""},
	{regexp.MustCompile(`p.GetErrorHandler\(\).ReportMatch\(p\)|p.EnterOuterAlt\(.*`), ""},
	{regexp.MustCompile(` && _alt != antlr.ATNInvalidAltNumber`), ""},
	{regexp.MustCompile(`case antlr.ATNInvalidAltNumber:\s+goto errorExit`), ""},
	{regexp.MustCompile(`p.GetTokenStream\(\).LA`), "p.LA"},
	{regexp.MustCompile(`\bHive([A-Z])`), "$1"},
	{regexp.MustCompile(`\{\s+(p.SetState\(\d+\))\s+(p\.\w+\(\w*\))\s+\}`), "$1\n$2"},
	{regexp.MustCompile(`\n\s*\n`), "\n"},
}

var (
	ruleFunction = regexp.MustCompile(`(?ms)^func \(p \*Hive\) \w+\(\) \(localctx .*?^}`)
	ruleIndex    = regexp.MustCompile(`HiveRULE_(\w+)`)
	prediction   = regexp.MustCompile(`p.GetInterpreter\(\).AdaptivePredict\(p.BaseParser, p.GetTokenStream\(\), (\d+), p.GetParserRuleContext\(\)\)`)
	longCase     = regexp.MustCompile(`case (.{100,}):`)
)

// replace is ReplaceAllString with a function of the first group.
func replace(text string, pattern *regexp.Regexp, f func(string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string {
		return f(pattern.FindStringSubmatch(match)[1])
	})
}

func ruleFunctions(parser string, look *lookahead) string {
	var b strings.Builder
	b.WriteString(parserHead)
	for _, f := range ruleFunction.FindAllString(parser, -1) {
		f = replace(f, ruleIndex, ruleConstant)
		f = replace(f, prediction, func(number string) string {
			decision, _ := strconv.Atoi(number)
			return fmt.Sprintf("p.predict(%d, %s)", decision, look.decide(decision))
		})
		for _, e := range edits {
			f = e.pattern.ReplaceAllString(f, e.replacement)
		}
		f = replace(f, longCase, func(list string) string { return "case " + wrap(strings.Split(list, ", ")) + ":" })
		b.WriteString("\n" + f)
	}
	return b.String()
}
