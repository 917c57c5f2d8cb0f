package upgrade

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

var dottedName = &rules.Rule{
	Name:    "dotted-name",
	Group:   rules.Upgrade,
	Summary: "Give a database and its table a pair of backticks each.",
	Doc: `Hive 4.0 and Cloudera's Hive 3 refuse a database and a table in one pair of backticks. The fix
gives each its own. Where the statement also uses the whole name to qualify a column, or has
another source with the table's name, the old name stays as an alias. Before .* it
loses its dot, which Hive 4.1 refuses there.

The fix is safe, except after INSERT INTO: with such a name Hive 2.3 overwrote the table, and with
the split name it appends.`,
	Example: rules.Example{
		Config: from2To4,
		Before: "SELECT oid FROM `shop.orders`;",
		After:  "SELECT oid FROM `shop`.`orders`;",
	},
	Covers: covers.Anything("it only respells a name"),
	Check:  checkDottedNames,
}

func checkDottedNames(c *rules.Context) {
	src := c.Source
	dotted := func(t script.Token) bool {
		return t.Kind == script.QuotedName && strings.Contains(src.Text[t.Start:t.End], ".")
	}
	if !crossesClouderaChanges(&c.ScriptContext) || !slices.ContainsFunc(src.Tokens, dotted) {
		return
	}
	operands := map[ast.Span]*bind.Source{}
	for _, from := range c.OwnFroms() {
		for _, s := range from.Sources {
			if s.Operand.Table != nil && s.Lateral == nil {
				operands[s.Operand.Table.Span] = s
			}
		}
	}
	for _, span := range syntax.OneTokenTables(src.Statement) {
		s := operands[span]
		// An operand with no table names a CTE.
		if _, ok := splitName(src.Slice(span)); ok && (s == nil || s.Table != nil) {
			reportDotted(c, span, s)
		}
	}
}

// splitName respells a name in backticks that has one dot outside its variables.
func splitName(name string) (string, bool) {
	var dots []int
	for i := 0; i < len(name); i++ {
		if end := script.PlaceholderEnd(name, i); end > 0 {
			i = end - 1
		} else if name[i] == '.' {
			dots = append(dots, i)
		}
	}
	if len(dots) != 1 || name[0] != '`' || dots[0] == 1 || dots[0] == len(name)-2 {
		return "", false
	}
	return name[:dots[0]] + "`.`" + name[dots[0]+1:], true
}

// reportDotted takes the source that the name stands for, if it stands in a FROM.
func reportDotted(c *rules.Context, span ast.Span, s *bind.Source) {
	written := c.Source.Written(span)
	finding := rules.Finding{Span: span, Message: c.UpgradeTarget().String() + " refuses a database and a table in one pair of backticks: " + c.Source.Slice(span)}
	if split, ok := splitName(written); ok {
		risk := ""
		if slices.ContainsFunc(c.Results, func(r *bind.Result) bool {
			return r.Kind == bind.ToTable && r.Target != nil && r.Target.Table.Span == span && !r.Target.Overwrite
		}) {
			risk = "with this name INSERT INTO overwrote the table, and with the split one it appends"
		}
		done := written + " is now " + split + ", as " + c.UpgradeTarget().String() + " refuses a dot inside a table's name"
		offer := func(more ...edit.Edit) {
			fix := &rules.Fix{Edits: append([]edit.Edit{edit.Replace(span, edit.Text(split))}, more...), Risk: risk}
			finding.Offer(rules.Candidate{Message: finding.Message, Done: done, Fix: fix})
		}
		if s == nil || !needsOldName(c, s) {
			offer()
		} else {
			end := max(span.End, s.Operand.Modifiers.End)
			offer(edit.Insert(end, edit.Text(" "+written)))
			if alias, renames := plainAlias(c, s); alias != "" {
				offer(append(renames, edit.Insert(end, edit.Text(" "+alias)))...)
			}
		}
	}
	c.Report(finding)
}

// needsOldName reports whether a source with no alias cannot go by its table's name alone.
func needsOldName(c *rules.Context, s *bind.Source) bool {
	if s.Operand.Alias.Text != "" || s == c.Changed {
		return false
	}
	bare := s.Table.BareName()
	clashes := func(from *bind.From) bool {
		return slices.ContainsFunc(from.Sources, func(other *bind.Source) bool {
			return other != s && (other.Name.Text == bare || from == s.From && strings.HasSuffix(other.Name.Text, "."+bare))
		})
	}
	return len(qualifiers(c, s)) > 0 || slices.ContainsFunc(c.Froms, clashes)
}

// qualifiers returns the places where a source's name stands before a dot.
func qualifiers(c *rules.Context, s *bind.Source) (spans []ast.Span) {
	src := c.Source
	for _, t := range src.Tokens {
		span := ast.Span{Start: int(t.Start), End: int(t.End)}
		if strings.EqualFold(strings.Trim(src.Slice(span), "`"), s.Name.Text) && src.Slice(src.TokenAfter(span.End)) == "." {
			spans = append(spans, span)
		}
	}
	return spans
}

// plainAlias returns a new name with no dot for a source, and the edits that qualify its columns by it. It is "" if there is none.
func plainAlias(c *rules.Context, s *bind.Source) (alias string, renames []edit.Edit) {
	alias = hive.Identifier(strings.ReplaceAll(s.Name.Text, ".", "_"))
	namesake := func(from *bind.From) bool {
		return slices.ContainsFunc(from.Sources, func(other *bind.Source) bool { return other != s && other.Name.Text == s.Name.Text })
	}
	if s.Name.Variable || slices.ContainsFunc(c.Froms, namesake) || strings.Contains(strings.ToLower(c.Source.Text), strings.Trim(alias, "`")) {
		return "", nil
	}
	for _, span := range qualifiers(c, s) {
		renames = append(renames, edit.Replace(span, edit.Text(alias)))
	}
	return alias, renames
}
