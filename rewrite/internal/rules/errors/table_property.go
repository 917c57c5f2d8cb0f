package errors

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
)

var tableProperty = &rules.Rule{
	Name:    "table-property",
	Group:   rules.Errors,
	Summary: "Correct a compression property that Hive ignores.",
	Doc: `Hive stores any table property and says nothing. Parquet reads parquet.compression, and ORC
reads orc.compress, in lower case. So parquet.compress, orc.compression and PARQUET.COMPRESSION
do nothing, in TBLPROPERTIES or in a SET. The fix writes the real name. It is unsafe, as the
files that are written from then on change.`,
	Example: rules.Example{
		Before: `CREATE TABLE hits (url STRING) STORED AS PARQUET TBLPROPERTIES ('parquet.compress'='GZIP');`,
		After:  `CREATE TABLE hits (url STRING) STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='GZIP');`,
	},
	Covers: covers.NeverSafe,
	Check:  checkTableProperties,
	CheckCommand: func(p *rules.TextContext) {
		if a, ok := p.Assignment(); ok && meantProperty(a.Key) != "" {
			p.Report(idleProperty(a.KeySpan, a.Key, meantProperty(a.Key)))
		}
	},
}

// meantProperty returns the property that a misspelt key stands for, or "".
func meantProperty(key string) string {
	for _, names := range [...][2]string{{"parquet.compression", "parquet.compress"}, {"orc.compress", "orc.compression"}} {
		if key != names[0] && (strings.EqualFold(key, names[0]) || strings.EqualFold(key, names[1])) {
			return names[0]
		}
	}
	return ""
}

func idleProperty(span ast.Span, key, replacement string) rules.Finding {
	meant := meantProperty(key)
	return rules.Finding{
		Span:    span,
		Message: key + " does nothing; the property is " + meant,
		Done:    key + ", which does nothing, is now " + meant,
		Fix:     &rules.Fix{Edits: []edit.Edit{edit.Replace(span, edit.Text(replacement))}, Risk: "new files are compressed differently"},
	}
}

func checkTableProperties(c *rules.Context) {
	var properties []ast.Property
	switch tree := c.AST.(type) {
	case *ast.CreateTable:
		properties = tree.Properties
	case *ast.Alter:
		properties = tree.Properties
	}
	for i, p := range properties {
		meant := meantProperty(p.Key.Text)
		// A table that also has the real property does what its author meant.
		if meant == "" || slices.ContainsFunc(properties, func(other ast.Property) bool { return other.Key.Text == meant }) {
			continue
		}
		if !slices.ContainsFunc(properties[:i], func(earlier ast.Property) bool { return meantProperty(earlier.Key.Text) == meant }) {
			quote := c.Source.Slice(p.Key.Span)[:1]
			c.Report(idleProperty(p.Key.Span, p.Key.Text, quote+meant+quote))
		}
	}
}
