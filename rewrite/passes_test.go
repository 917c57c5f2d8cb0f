package rewrite_test

import (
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
