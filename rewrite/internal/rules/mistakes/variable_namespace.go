package mistakes

import (
	"regexp"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
)

var variableNamespace = &rules.Rule{
	Name:    "variable-namespace",
	Group:   rules.Mistakes,
	Summary: "Find a variable that is read from another namespace than it was set in.",
	Doc: `SET day=… sets hiveconf:day, while ${day} reads hivevar:day. A variable that is not set stays in the
text as it is, and inside a string that is no error. The rule reports one that has no value where its
namesake in the other namespace has. The fix reads that one.`,
	Example: rules.Example{
		Before: `SET hivevar:day=2024-02-01;
SELECT count(*) FROM visits WHERE dt = '${hiveconf:day}';`,
		After: `SET hivevar:day=2024-02-01;
SELECT count(*) FROM visits WHERE dt = '${hivevar:day}';`,
	},
	Covers: covers.NeverSafe,
	Check:  checkNamespaces,
}

var variable = regexp.MustCompile(`\$\{(hiveconf:|hivevar:)?([\w.]+)\}`)

// checkNamespaces sees the statement with the known variables filled in.
func checkNamespaces(c *rules.Context) {
	text := c.Source.Text
	if !strings.Contains(text, "${") || c.Session.IsSet("hive.variable.substitute", "false") {
		return
	}
	for _, m := range variable.FindAllStringSubmatchIndex(text, -1) {
		span, other := ast.Span{Start: m[0], End: m[1]}, "hiveconf:"+text[m[4]:m[5]]
		if m[2] >= 0 && text[m[2]:m[3]] == "hiveconf:" {
			other = "hivevar:" + text[m[4]:m[5]]
		}
		// SET day=${day} hands on a variable that the caller gives.
		value, set := c.Session.Variable(other)
		if !set || strings.Contains(value, c.Source.Slice(span)) || c.Source.Written(span) != c.Source.Slice(span) || c.Source.InComment(span.Start) {
			continue
		}
		f := rules.Finding{Span: span, Message: c.Source.Slice(span) + " has no value here, and stays as it is; the one that is set is " + other}
		f.Guess(c.Source.Slice(span)+" is now ${"+other+"}", changesRows, edit.Replace(span, edit.Text("${"+other+"}")))
		c.Report(f)
	}
}
