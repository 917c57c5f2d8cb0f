package rewrite_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hiverewrite/rewrite"
)

var tuningOptions = []rewrite.Options{
	{Unsafe: true, Select: []string{"all"}, FromHive: "1.2", HiveVersion: "4.0", Tez: true, YarnMaxMB: 2560},
	{Select: []string{"all"}, FromHive: "2.3", HiveVersion: "cdp", StorageFormat: "parquet", NodeCores: 8, NodeMemoryMB: 8192},
	{Unsafe: true, Select: []string{"all"}, FromHive: "1.2", HiveConf: map[string]string{"hive.mapred.mode": "strict"}},
}

func TestMutatedScriptsUnderEveryRule(t *testing.T) {
	rewriters := goldenRewriters(t, tuningOptions...)
	var scripts [][]string
	for _, script := range goldenScripts(t, "reserved-word", "setting", "table-property", "partition-spec", "partition-literal",
		"strict-mode", "advice", "tune", "upgrade", "order-by", "script") {
		scripts = append(scripts, piece.FindAllString(script, -1))
	}
	for n := range *mutations / 4 {
		random := rand.New(rand.NewPCG(*mutationSeed, uint64(n)))
		pieces := slices.Clone(scripts[n%len(scripts)])
		for range random.IntN(3) {
			pieces = mutate(random, pieces, scripts[random.IntN(len(scripts))])
		}
		checkPromises(t, rewriters[random.IntN(len(rewriters))], strings.Join(pieces, ""))
	}
}

func TestFindingsAfterAScriptFixPointIntoTheSource(t *testing.T) {
	const text = "SET hive.enforce.sorting=true;\nhive.exec.parallel=true;\nSELECT user FROM t GROUP BY 1;\n"
	r, err := rewrite.New(rewrite.Options{FromHive: "1.2", HiveVersion: "2.3", ExtendSelect: []string{"tune"}})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range rewriteText(r, text).Findings {
		edit := f.Edits[0]
		got = append(got, text[f.Start:f.End]+"|"+text[edit.Start:edit.End]+"|"+edit.Text)
	}
	want := []string{
		"hive.enforce.sorting|SET hive.enforce.sorting=true;\n|",
		"hive.exec.parallel=true||SET ",
		"SELECT||SET hive.vectorized.execution.enabled=true;\n",
		"user|user|`user`",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAdviceCountsTheFiltersOfOtherScripts(t *testing.T) {
	load := rewrite.Source{Name: "load.hql", Text: "INSERT INTO facts SELECT a, b FROM raw;"}
	r, err := rewrite.New(rewrite.Options{Select: []string{"sort-on-insert"}, HiveVersion: "4.0", Scripts: []rewrite.Source{
		{Name: "ddl.hql", Text: "CREATE TABLE facts (a INT, b INT) STORED AS ORC; CREATE TABLE raw (a INT, b INT);"}, load,
		{Name: "one.hql", Text: "SELECT * FROM facts WHERE a = 1 AND b > 1 AND b < 9;"},
		{Name: "two.hql", Text: "SELECT * FROM facts f WHERE f.b IN (1, 2);"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Rewrite(load); !strings.HasSuffix(got.Text, " SORT BY b;") || !strings.Contains(got.Findings[0].Message, "b 2, a 1") {
		t.Errorf("got %+v", got)
	}
	// An edited script counts in place of the saved one.
	edited := rewrite.Source{Name: "two.hql", Text: load.Text + " SELECT 1 FROM facts WHERE a = 2;"}
	if got := r.Rewrite(edited); !strings.Contains(got.Text, " SORT BY a;") {
		t.Errorf("got %+v", got)
	}
}

func TestANewStorageFormatIsKnownToTheWholeRun(t *testing.T) {
	const (
		create = "CREATE TABLE t AS SELECT id FROM s;\n"
		read   = "INSERT INTO u SELECT id FROM t;\n"
		set    = "SET hive.vectorized.execution.enabled=true;"
	)
	for _, scripts := range [][]rewrite.Source{
		{{Name: "reader", Text: read}, {Name: "writer", Text: create}},
		{{Name: "both", Text: read + create}},
	} {
		for _, unsafe := range []bool{false, true} {
			r, err := rewrite.New(rewrite.Options{
				Select: []string{"storage-format", "session-settings"}, Unsafe: unsafe, HiveVersion: "2.3", Scripts: scripts,
				Schema: []rewrite.Source{{Name: "ddl", Text: "CREATE TABLE s (id INT);"}},
			})
			if err != nil {
				t.Fatal(err)
			}
			if got := r.Rewrite(scripts[0]).Text; strings.Contains(got, set) != unsafe {
				t.Errorf("with unsafe %t, %s becomes\n%s", unsafe, scripts[0].Name, got)
			}
		}
	}
}

func TestAFixThatNeedsAnotherIsOfferedWithIt(t *testing.T) {
	const text = `CREATE EXTERNAL TABLE totals (days INT, n BIGINT);
INSERT OVERWRITE TABLE totals SELECT 1 AS days, count(*) AS n FROM a WHERE x > 5 UNION SELECT 7 AS days, count(*) AS n FROM %s WHERE x > 2;`
	run := func(opts rewrite.Options, second string) (string, rewrite.Result) {
		r, err := rewrite.New(opts)
		if err != nil {
			t.Fatal(err)
		}
		source := fmt.Sprintf(text, second)
		return source, rewriteText(r, source)
	}
	source, plain := run(rewrite.Options{}, "a")
	_, optimized := run(rewrite.Options{Optimize: true}, "a")
	offer := plain.Findings[0]
	if edit := offer.Edits[0]; offer.Fix != rewrite.SafeFix || strings.Contains(optimized.Text, "UNION") || source[:edit.Start]+edit.Text+source[edit.End:] != optimized.Text {
		t.Errorf("the offer is %+v, and -O gives:\n%s", offer, optimized.Text)
	}
	for _, opts := range []rewrite.Options{{}, {Optimize: true}, {Optimize: true, Unsafe: true}} {
		_, result := run(opts, "b")
		if f := result.Findings[0]; f.Fix != rewrite.UnsafeFix || f.Fault != "union-subfolders" || f.Applied != opts.Unsafe {
			t.Errorf("with %+v, a union that stays gives %+v", opts, f)
		}
	}
}
