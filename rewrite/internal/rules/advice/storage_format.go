package advice

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

var storageFormat = &rules.Rule{
	Name:    "storage-format",
	Group:   rules.Advice,
	Summary: "Store a text table as ORC with Zlib, or as Parquet with GZip.",
	Doc: `A query on a text table reads and parses every column of every row. ORC and Parquet are
smaller, and let it read only the columns that it names. The rule reports a CREATE TABLE that
makes a text table, by saying so or by default. --storage-format parquet proposes Parquet in
place of ORC, which has been reported slow on Amazon EMR 5.0.

The fix replaces the ROW FORMAT and STORED AS clauses. It is unsafe, as whatever reads or writes
the files outside Hive must follow. An external table, or one with a LOCATION or a SerDe, stands
over existing files and has no fix. A temporary table, one known to be small and one that the
run fills with LOAD DATA are not reported.`,
	Example: rules.Example{
		Before: `CREATE TABLE visits (cid INT, page STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
STORED AS TEXTFILE;`,
		After: `CREATE TABLE visits (cid INT, page STRING)
STORED AS ORC
TBLPROPERTIES ('orc.compress'='ZLIB');`,
	},
	Redefines: true,
	Covers:    covers.NeverSafe,
	Check:     checkStorageFormat,
}

// A columnarFormat is a format, as a message and as DDL spell it, with its compression.
type columnarFormat struct{ title, word, property, codec string }

func checkStorageFormat(c *rules.Context) {
	create, ok := c.AST.(*ast.CreateTable)
	if !ok || create.Temporary || create.Like != nil || !makesText(c, create) {
		return
	}
	t := c.Session.Named(create.Name)
	if c.Project.Loads(t) || props.TableSize(t).Within(hive.SmallTableBytes) {
		return
	}
	format := columnarFormat{"ORC with Zlib", "ORC", "orc.compress", "ZLIB"}
	if c.Settings.PreferParquet {
		format = columnarFormat{"Parquet with GZip", "PARQUET", "parquet.compression", "GZIP"}
	}
	finding := rules.Finding{
		Span: create.Name.Span, Table: t.Name,
		Message: t.DisplayName() + " is stored as text; " + format.title + " is smaller, and a query reads only the columns that it names",
		Done:    t.DisplayName() + " is now stored as " + format.title + ", and no longer as text",
	}
	if standsOverFiles(c, create) {
		finding.Message += "; as it stands over existing files, copy it into such a table"
	} else {
		finding.Fix = &rules.Fix{Edits: storeAs(c, create, format), Risk: "whatever reads or writes the table's files as text then fails"}
	}
	c.Report(finding)
}

func makesText(c *rules.Context, create *ast.CreateTable) bool {
	storage := create.Storage
	if !storage.StoredAs.Empty() || !storage.StoredBy.Empty() {
		return storage.StoredBy.Empty() && catalog.FormatOf(storage.Format) == "text"
	}
	for _, key := range []string{"hive.default.fileformat", "hive.default.fileformat.managed"} {
		if value, set := c.Session.Setting(key); set && !strings.EqualFold(value, "textfile") && !strings.EqualFold(value, "none") {
			return false
		}
	}
	// Cloudera's Hive stores a plain managed table as ORC, and a transactional one needs it.
	return !create.Transactional && (!c.Session.Version.CDP || create.External || !storage.RowFormat.Empty())
}

func standsOverFiles(c *rules.Context, create *ast.CreateTable) bool {
	readsText := func(p ast.Property) bool {
		return strings.HasPrefix(p.Key.Text, "skip.") || p.Key.Text == "serialization.encoding" || strings.EqualFold(p.Key.Text, "external")
	}
	row := create.Storage.RowFormat
	return create.External || !create.Storage.Location.Empty() || slices.ContainsFunc(create.Properties, readsText) ||
		!row.Empty() && c.Source.WordAfter(c.Source.TokenAfter(c.Source.TokenAfter(row.Start).End).End) == "serde"
}

func storeAs(c *rules.Context, create *ast.CreateTable, format columnarFormat) []edit.Edit {
	src, storage := c.Source, create.Storage
	// next starts the clause that follows the storage clauses, or is the statement's end.
	next := create.End
	switch {
	case len(create.Properties) > 0:
		next = src.TokenBefore(src.TokenBefore(create.Properties[0].Key.Start).Start).Start
	case create.Query != nil:
		next = src.TokenBefore(create.Query.Start).Start
	}
	separator := " "
	if strings.Contains(src.Text[:next], "\n") {
		separator = src.NewLine(create.Start)
	}
	clauses := src.Keyword("STORED AS "+format.word, create.Start)
	property := "'" + format.property + "'='" + format.codec + "'"
	var edits []edit.Edit
	switch {
	case len(create.Properties) == 0:
		clauses += separator + src.Keyword("TBLPROPERTIES", create.Start) + " (" + property + ")"
	case !slices.ContainsFunc(create.Properties, func(p ast.Property) bool { return p.Key.Text == format.property }):
		edits = append(edits, edit.Insert(create.Properties[0].Key.Start, edit.Text(property+", ")))
	}
	old := ast.Span{Start: storage.RowFormat.Start, End: max(storage.RowFormat.End, storage.StoredAs.End)}
	if storage.RowFormat.Empty() {
		old = storage.StoredAs
	}
	if old.Empty() {
		return append(edits, edit.Insert(src.TokenBefore(next).End, edit.Text(separator+clauses)))
	}
	return append(edits, edit.Replace(old, edit.Text(clauses)))
}
