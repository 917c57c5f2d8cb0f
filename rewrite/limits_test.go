package rewrite_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"hiverewrite/rewrite"
)

// numbered puts copies of a pattern on lines, in which # counts from 1 and @ is the number before.
func numbered(count int, pattern string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = strings.NewReplacer("#", fmt.Sprint(i+1), "@", fmt.Sprint(i)).Replace(pattern)
	}
	return strings.Join(parts, "\n")
}

func rewriteTogether(t *testing.T, texts ...string) (results []rewrite.Result) {
	var scripts []rewrite.Source
	for i, text := range texts {
		scripts = append(scripts, rewrite.Source{Name: fmt.Sprint(i, ".sql"), Text: text})
	}
	r, err := rewrite.New(rewrite.Options{Scripts: scripts, Optimize: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, script := range scripts {
		results = append(results, r.Rewrite(script))
	}
	return results
}

func TestAStatementPastALimitIsRefusedAlone(t *testing.T) {
	const next = "\nSELECT user FROM t;"
	for want, statement := range map[string]string{
		"more than 200,000 operators": "SELECT " + strings.Repeat("1+", 200_001) + "1;",
		"more than 5,000,000 tokens":  "SELECT " + strings.Repeat("1,", 2_500_000) + "1;",
	} {
		result := rewriteTogether(t, statement+next)[0]
		if !strings.Contains(result.Findings[0].Message, want) || result.Text != statement+"\nSELECT `user` FROM t;" {
			t.Errorf("got %q, want %s and the next statement fixed", result.Findings[0].Message, want)
		}
	}
}

// TestAllocationsGrowWithTheText stands for time and memory, as it does not depend on the machine's load.
func TestAllocationsGrowWithTheText(t *testing.T) {
	const table = "CREATE TABLE t (id INT, k INT) PARTITIONED BY (dt STRING);\n"
	for name, shape := range map[string]struct {
		size    int
		scripts func(n int) []string
	}{
		"a chain of views": {100, func(n int) []string {
			return []string{table + "CREATE VIEW v0 AS SELECT * FROM t;" + numbered(n, "CREATE VIEW v# AS SELECT * FROM v@ WHERE k > #;")}
		}},
		"totals to merge": {200, func(n int) []string {
			return []string{table + "SELECT 0 AS k, count(*) AS n FROM t WHERE k > 0" + numbered(n, " UNION ALL SELECT #, count(*) FROM t WHERE k > #")}
		}},
		"joined groups to merge": {200, func(n int) []string {
			return []string{table + "SELECT g0.id" + numbered(n, ", g#.n AS n#") + " FROM (SELECT id FROM t GROUP BY id) g0" +
				numbered(n, " LEFT JOIN (SELECT id, count(*) AS n FROM t WHERE k > # GROUP BY id) g# ON g0.id = g#.id")}
		}},
		"groups of two keys, with a filter on each": {200, func(n int) []string {
			return []string{table + "SELECT g0.id FROM (SELECT id, dt FROM t GROUP BY id, dt) g0" +
				numbered(n, " LEFT JOIN (SELECT id, dt, count(*) AS n FROM t WHERE k > # GROUP BY id, dt) g# ON g0.id = g#.id AND g0.dt = g#.dt") +
				" WHERE g0.id > 0" + numbered(n, " AND nvl(g#.n, 0) < 9")}
		}},
		"added columns": {1000, func(n int) []string { return []string{table + numbered(n, "ALTER TABLE t ADD COLUMNS (c# INT);")} }},
		"doubling variables": {16, func(n int) []string {
			return []string{"SET hivevar:v0=1;" + numbered(n, "SET hivevar:v#=${v@}+${v@}; SELECT ${v#};")}
		}},
		"files that need a SET": {50, func(n int) []string {
			return strings.Split(numbered(n, "hive.exec.parallel=true; CREATE TABLE t# (id INT); INSERT INTO t# SELECT id FROM s ORDER BY id;"), "\n")
		}},
	} {
		allocated := func(n int) uint64 {
			var before, after runtime.MemStats
			scripts := shape.scripts(n)
			runtime.ReadMemStats(&before)
			rewriteTogether(t, scripts...)
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := allocated(shape.size), allocated(5*shape.size); large > 10*small {
			t.Errorf("%s: five times the text takes %d bytes, not about five times %d", name, large, small)
		}
	}
}

func TestAFixedScriptStillSharesTheDDLThatAnotherRepeats(t *testing.T) {
	const ddl = "CREATE TABLE IF NOT EXISTS s (id INT); CREATE TABLE IF NOT EXISTS t (id INT);\n"
	r, err := rewrite.New(rewrite.Options{Scripts: []rewrite.Source{{Name: "a.sql", Text: ddl}, {Name: "b.sql", Text: ddl}}})
	if err != nil {
		t.Fatal(err)
	}
	edited := rewrite.Source{Name: "a.sql", Text: "INSERT INTO t SELECT id FROM s ORDER BY id;"}
	if got := r.Rewrite(edited).Text; !strings.Contains(got, "SORT BY") {
		t.Errorf("b.sql still defines the tables, but got %s", got)
	}
	if r, err = rewrite.New(rewrite.Options{Scripts: []rewrite.Source{{Name: "a.sql", Text: ddl}}}); err != nil {
		t.Fatal(err)
	}
	if got := r.Rewrite(edited).Text; got != edited.Text {
		t.Errorf("nothing defines the tables any more, but got %s", got)
	}
}
