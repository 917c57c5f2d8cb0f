package syntax

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

var update = flag.Bool("update", false, "rewrite the second line of each row in testdata")

// A row is two lines of a table in testdata: an input and its tree or error. A blank line follows it.
type row struct{ input, want string }

func readTable(tb testing.TB, name string) []row {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	var rows []row
	for block := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
		input, want, _ := strings.Cut(block, "\n")
		rows = append(rows, row{input, want})
	}
	return rows
}

func checkTable(t *testing.T, name string, read func(string) string) {
	var blocks []string
	for _, r := range readTable(t, name) {
		got := read(r.input)
		blocks = append(blocks, r.input+"\n"+got+"\n")
		if got != r.want && !*update {
			t.Errorf("%s\n got %s\nwant %s", r.input, got, r.want)
		}
	}
	if *update {
		if err := os.WriteFile(filepath.Join("testdata", name), []byte(strings.Join(blocks, "\n")), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func parseText(text string) (ast.Statement, *Error) { return Parse(new(script.Lex(text))) }

func outcome(text string) string {
	statement, err := parseText(text)
	if err != nil {
		return fmt.Sprintf("%d-%d: %s", err.Span.Start, err.Span.End, err.Message)
	}
	return dumper{text}.dump(reflect.ValueOf(&statement).Elem())
}

func TestStatements(t *testing.T) { checkTable(t, "statements.txt", outcome) }

func TestErrors(t *testing.T) { checkTable(t, "errors.txt", outcome) }

func TestExpressions(t *testing.T) {
	checkTable(t, "expressions.txt", func(input string) string {
		text := "SELECT 1 WHERE " + input
		statement, err := parseText(text)
		if err != nil {
			return err.Message
		}
		return dumper{text}.expr(statement.(*ast.Query).Select.Where.Expr)
	})
}

func TestInvisibleCharacters(t *testing.T) {
	for text, want := range map[string]string{
		"SELECT\u00a01":   "6-8: found a no-break space (U+00A0); use a plain space",
		"SELECT\u30001":   "6-9: found a full-width space (U+3000); use a plain space",
		"SELECT\u20031":   "6-9: found a Unicode space (U+2003); use a plain space",
		"SEL\u200bECT 1":  "3-6: found a zero-width character (U+200B); delete it",
		"\ufeffSELECT 1":  "0-3: found a zero-width byte order mark (U+FEFF); delete it",
		"SELECT \x1b":     "7-8: found a control character (U+001B); delete it",
		"S\x00E\x00L\x00": "1-2: found a NUL byte; the file may be UTF-16",
		"SELECT \xa0":     "7-8: found the byte 0xA0, which is not UTF-8",
		"":                "0-0: expected a statement, found the end of the statement",
	} {
		if got := outcome(text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestSpans(t *testing.T) {
	const text = "INSERT INTO t PARTITION (d) (SELECT a AS b FROM u LEFT JOIN (SELECT 1) v ON x -- c\n WHERE y) UNION SELECT f() OVER (ORDER BY z) SORT BY a DESC DISTRIBUTE BY b"
	statement, err := parseText(text)
	if err != nil {
		t.Fatal(err)
	}
	branch := statement.(*ast.Insert).Branches[0]
	q := branch.Query
	first := q.Terms[0].Select
	joined := first.From.Operands[1]
	var got []string
	for _, s := range []ast.Span{
		branch.Target.Span, q.Terms[0].Span, first.Items[0].Span, first.From.Span, joined.Span, joined.Query.Span, joined.On.Span,
		{Start: first.BeforeWhere, End: first.Where.End}, q.Terms[1].Span, q.Terms[1].Select.Items[0].Expr.Over.Span,
		q.SortBy.Span, q.SortBy.Keys[0].Span, q.DistributeBy.Span,
	} {
		got = append(got, text[s.Start:s.End])
	}
	want := []string{
		"INSERT INTO t PARTITION (d)", "SELECT a AS b FROM u LEFT JOIN (SELECT 1) v ON x -- c\n WHERE y", "a AS b",
		"u LEFT JOIN (SELECT 1) v ON x", "(SELECT 1) v", "SELECT 1", "ON x",
		" -- c\n WHERE y", "SELECT f() OVER (ORDER BY z)", "OVER (ORDER BY z)",
		"SORT BY a DESC", "a DESC", "DISTRIBUTE BY b",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// Parsers are pooled, so a tree must not change when later statements are parsed.
func TestTreesOutliveTheirParser(t *testing.T) {
	rows := readTable(t, "statements.txt")
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			trees := make([]ast.Statement, len(rows))
			for i, r := range rows {
				trees[i], _ = parseText(r.input)
			}
			for i, r := range rows {
				if got := (dumper{r.input}).dump(reflect.ValueOf(&trees[i]).Elem()); got != r.want {
					t.Errorf("%s\n got %s\nwant %s", r.input, got, r.want)
				}
			}
		})
	}
	wg.Wait()
}

func TestParseTree(t *testing.T) {
	for text, want := range map[string]string{
		"SELECT if(date, 1), t.user time FROM ${t} WHERE ! `a`": "KFPIPVPPIPIIKVKPI",
		"INSERT INTO t VALUES (default, (default))":             "KKIKPKPPIPP",
		"CREATE TABLE t (date date) STORED AS orc":              "KKIPIKPKKV",
	} {
		tree, err := ParseTree(new(script.Lex(text)))
		if err != nil {
			t.Fatal(err)
		}
		var got []byte
		for _, role := range tree.Roles {
			got = append(got, "KIFPV"[role])
		}
		if string(got) != want || len(tree.Identifiers()) != strings.Count(want, "I") {
			t.Errorf("%s: got %s with identifiers %v, want %s", text, got, tree.Identifiers(), want)
		}
	}
	tree, _ := ParseTree(new(script.Lex("DELETE FROM t WHERE -a")))
	want := Node{"deleteStatement", 0, 5, []Node{
		{"tableName", 2, 2, []Node{{"name", 2, 2, nil}}},
		{"whereClause", 3, 5, []Node{{"signed", 4, 5, []Node{{"name", 5, 5, nil}}}}},
	}}
	if diff := cmp.Diff(want, tree.Root.Children[0].Children[0]); diff != "" {
		t.Error(diff)
	}
}

func FuzzParse(f *testing.F) {
	for _, r := range append(readTable(f, "statements.txt"), readTable(f, "errors.txt")...) {
		f.Add(r.input)
	}
	for _, r := range readTable(f, "expressions.txt") {
		f.Add("SELECT " + r.input)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkTrees(t, new(script.Lex(text)))
		statements, _ := script.Split(text)
		for i := range statements {
			if !statements[i].Command {
				checkTrees(t, &statements[i])
			}
		}
	})
}

func TestModesAgree(t *testing.T) {
	p := newParser()
	for _, r := range readTable(t, "statements.txt") {
		checkModesAgree(t, p, new(script.Lex(r.input)))
	}
	for _, r := range readTable(t, "expressions.txt") {
		checkModesAgree(t, p, new(script.Lex("SELECT "+r.input)))
	}
}

func BenchmarkStatements(b *testing.B) {
	var text strings.Builder
	for _, r := range readTable(b, "statements.txt") {
		text.WriteString(r.input + ";\n")
	}
	benchmarkScripts(b, text.String())
}

func BenchmarkErrors(b *testing.B) {
	rows := readTable(b, "errors.txt")
	for i := 0; b.Loop(); i++ {
		if _, err := parseText(rows[i%len(rows)].input); err == nil {
			b.Fatal("no error")
		}
	}
}
