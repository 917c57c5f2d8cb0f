package restructure

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/rules"
)

const reuseCTEName = "reuse-cte"

var reuseCTE = &rules.Rule{
	Name:    reuseCTEName,
	Group:   rules.Restructure,
	Summary: "Compute a costly CTE once.",
	Doc: `Hive works a CTE out again for each place that reads it. Where one that groups the rows of a join
is read more than once, the fix stores it in a temporary table first, and drops that afterwards. It is
held back where a reader's filter prunes the CTE's partitions, and under hive.optimize.cte.materialize.threshold.
On Tez, Hive 4.1 shares the work by itself where the readers use the same aggregates and filter no key,
so that is left alone once --hive-version names it.

The fix is unsafe, as it adds statements, and needs the right to create a table.`,
	Example: rules.Example{
		Before: `WITH spend AS (SELECT c.region, sum(o.amount) AS total FROM customers c JOIN orders o ON c.cid = o.cid GROUP BY c.region)
SELECT a.region, b.region AS richer FROM spend a JOIN spend b ON a.total + 1 = b.total;`,
		After: `CREATE TEMPORARY TABLE tmp_spend STORED AS ORC AS
SELECT c.region, sum(o.amount) AS total FROM customers c JOIN orders o ON c.cid = o.cid GROUP BY c.region;
SELECT a.region, b.region AS richer FROM tmp_spend a JOIN tmp_spend b ON a.total + 1 = b.total;
DROP TABLE tmp_spend;`,
	},
	Covers:   covers.NeverSafe,
	Optional: true,
	Check:    checkReuseCTE,
}

// A reusedCTE is a definition of the statement's outermost WITH.
type reusedCTE struct {
	*ast.CTE
	query *bind.Query
	table string
}

// outermostCTEs returns the definitions that stand before the whole statement.
func outermostCTEs(c *rules.Context) (list []*reusedCTE) {
	if len(c.Results) == 0 || c.DefinesView() || c.Results[0].Kind == bind.ToChange {
		return nil
	}
	definitions := c.Results[0].Query.AST.With
	if insert, is := c.AST.(*ast.Insert); is {
		definitions = insert.With
	}
	if len(definitions) == 0 || c.Source.WordAfter(0) == "explain" {
		return nil
	}
	bound := map[*ast.Query]*bind.Query{}
	for q := range c.OwnQueries {
		bound[q.AST] = q
	}
	for _, cte := range definitions {
		list = append(list, &reusedCTE{CTE: cte, query: bound[cte.Query]})
	}
	return list
}

// isWorthStoring reports whether a CTE groups the rows of a join, and is read more than once.
func isWorthStoring(c *rules.Context, cte *reusedCTE) bool {
	q := cte.query
	if len(q.Readers) < 2 || q.From == nil || !q.Aggregates() && !q.Select.Distinct || c.ScanCount(q) < 2 || len(q.From.AST.Operands) < 2 || c.SharesWork(q) {
		return false
	}
	call := c.VolatileBelow(q)
	return call == nil || !c.Function(call).Is(hive.Known)
}

func checkReuseCTE(c *rules.Context) {
	worth := func(c *rules.Context) func(*reusedCTE) bool {
		return func(cte *reusedCTE) bool { return isWorthStoring(c, cte) }
	}
	current := outermostCTEs(c)
	at := slices.IndexFunc(current, worth(c))
	if _, chosen := c.Session.Setting("hive.optimize.cte.materialize.threshold"); at < 0 || chosen {
		return
	}
	// The first is stored now, and any other in a later pass.
	q := current[at].query
	reads := len(q.Readers)
	saving := rules.Saving{Scans: (reads - 1) * c.ScanCount(q), Bytes: float64(reads-1) * c.BytesRead(q)}
	name := current[at].Name.Text
	f := rules.Finding{
		Span: current[at].Name.Span, Tables: bind.TablesOf(q.From.Sources...), Saving: saving,
		Message: name + " is worked out " + times(reads) + ", and could be stored once" + savingWords(saving),
		Done:    name + " is now stored once, and not worked out " + times(reads) + savingWords(saving),
	}
	written := c.AsWritten(c.Script.At, reuseCTEName)
	if written == nil {
		return
	}
	all := outermostCTEs(written)
	if at = slices.IndexFunc(all, func(cte *reusedCTE) bool { return cte.Name.Text == name && isWorthStoring(written, cte) }); at < 0 {
		return
	}
	b := newBuilder(written)
	f.Fix = b.store(all, at)
	if f.Obstacle = b.obstacle; f.Obstacle != "" {
		f.Fix = nil
	}
	c.Report(f)
}

func (b *builder) store(all []*reusedCTE, at int) *rules.Fix {
	cte, s := all[at], b.Source
	b.checkComments()
	b.checkStorable(cte)
	script := strings.ToLower(b.Script.Text)
	cte.table = b.names.Unless(edit.PlainName("tmp", "tmp", cte.Name.Text), func(name string) bool {
		return strings.Contains(script, name) || b.Session.Table(b.Session.Database, name).Defined
	})
	needed, gone := b.dependencies(all[:at], cte.query)
	d := b.text.Insert(0)
	d.Keyword("CREATE TEMPORARY TABLE ").Text(cte.table).Keyword(" STORED AS ORC AS")
	for i, other := range needed {
		if i == 0 {
			d.Line().Keyword("WITH ")
		} else {
			d.Text(",").Line()
		}
		d.Copy(cteSpan(b.Context, other.CTE))
	}
	d.Line().Copy(cte.Query.Span)
	for _, span := range b.removeCTEs(append(gone, cte.query)) {
		d.Notes(span)
	}
	// The end of the new statement is found again by this mark.
	const end = "\x00"
	d.Text(end)
	for _, reader := range cte.query.Readers {
		renamed := b.text.Replace(reader.Operand.Table.Span).Text(cte.table)
		if reader.Operand.Alias.Text == "" {
			renamed.Text(" ").Copy(reader.Operand.Table.Span)
		}
	}
	create, rest, _ := strings.Cut(b.newText(), end)
	line := s.EOL + s.Indentation(0)
	text := create + ";" + line + strings.TrimLeft(rest, " \t") + ";" + line + s.Keyword("DROP TABLE ", 0) + cte.table
	return &rules.Fix{
		Edits: []edit.Edit{inFile(s.Start, s.Start+len(s.Text), text)}, Becomes: []string{create},
		Risk: "it adds statements, and needs the right to create a table",
	}
}

// checkStorable asks that every column can be a table's.
func (b *builder) checkStorable(cte *reusedCTE) {
	known, complete := cte.query.Outputs()
	duplicate, _ := cte.query.DuplicateName()
	if !complete || duplicate != "" || len(cte.Columns) > 0 || len(cte.Query.With) > 0 || strings.Contains(b.Source.Text, "\x00") {
		b.stop("the names of its columns are not plain")
	}
	for _, out := range known {
		if out.Name == "" || out.Expr != nil && out.Expr.Bare().Kind == ast.Null {
			b.stop("one of its columns has no name or no type")
		}
	}
	for _, reader := range cte.query.Readers {
		if reader.Operand.Sampled {
			b.stop("it is sampled")
		}
	}
}

// dependencies returns the earlier CTEs that a query reads, and those of them that nothing else reads.
func (b *builder) dependencies(earlier []*reusedCTE, q *bind.Query) (needed []*reusedCTE, onlyHere []*bind.Query) {
	reached, moved := map[*bind.Query]bool{}, map[*bind.Query]bool{}
	var reach func(*bind.Query)
	reach = func(q *bind.Query) {
		if !reached[q] {
			reached[q] = true
			q.Inputs(reach)
		}
	}
	reach(q)
	spans := []ast.Span{q.AST.Span}
	for _, cte := range slices.Backward(earlier) {
		outside := func(reader *bind.Source) bool {
			return !slices.ContainsFunc(spans, func(span ast.Span) bool { return span.Contains(reader.Operand.Span) })
		}
		if reached[cte.query] {
			needed = append(needed, cte)
			if moved[cte.query] = !slices.ContainsFunc(cte.query.Readers, outside); moved[cte.query] {
				spans, onlyHere = append(spans, cte.Query.Span), append(onlyHere, cte.query)
			}
		}
	}
	slices.Reverse(needed)
	return needed, onlyHere
}
