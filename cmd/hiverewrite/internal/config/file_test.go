package config

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"

	"hiverewrite/rewrite"
	"hiverewrite/rewrite/catalog"
)

func parseText(text string) (*Config, error) {
	c := &Config{Path: filepath.Join("etl", "c.toml"), entries: make(map[string]*entry)}
	return c, c.parse(text)
}

const sample = `catalog = [
  "ddl/", # a comment
  "../w.toml",
]
unsafe = ["order-by"]
select = []
partition-filter = ["dt = '${hiveconf:day}'"]
hive-version = "3.1"
baseline = "known.json"
hivevar = { db = "shop", day = "1" }
jobs = 3
tables.a.rows = 1

[hiveconf] # Hive's keys need no quotes
hive.auto.convert.join = false
"hive.mapjoin.smalltable.filesize" = 25_000

[tables.b]
rows = 2
`

func TestFlagsOverFile(t *testing.T) {
	c, err := parseText("\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	var flags Flags
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Register(set)
	if err := set.Parse([]string{"--hivevar=day=a=b,c", "--catalog=x.sql", "--partition-filter=dt IN (1, 2)", "--hive-version=4"}); err != nil {
		t.Fatal(err)
	}
	if err := flags.applyTo(&c.Settings); err != nil {
		t.Fatal(err)
	}
	want := rewrite.Options{
		Select:           []string{},
		UnsafeRules:      []string{"order-by"},
		PartitionFilters: []string{"dt IN (1, 2)"},
		HiveVersion:      "4",
		HiveVars:         map[string]string{"db": "shop", "day": "a=b,c"},
		HiveConf:         map[string]string{"hive.auto.convert.join": "false", "hive.mapjoin.smalltable.filesize": "25000"},
		Tables:           []catalog.Table{{Name: "default.a", Origin: catalog.Origin{File: "etl/c.toml", Line: 12}, Rows: 1}, {Name: "default.b", Origin: catalog.Origin{File: "etl/c.toml", Line: 18}, Rows: 2}},
	}
	if diff := cmp.Diff(want, c.Rewrite); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	paths := filepath.ToSlash(strings.Join(append(c.Catalog, c.Baseline), " "))
	if paths != "etl/ddl w.toml x.sql etl/known.json" || c.Jobs != 3 {
		t.Errorf("paths %s, jobs %d", paths, c.Jobs)
	}
}

var refused = map[string]string{
	"\nunsafe = 'yes'":                  "2: unsafe must be true, false or a list of rules",
	"unsafe = ['true']":                 "1: unsafe must be",
	"catalog = 'ddl'":                   "1: catalog must be a list of strings",
	"select = [1]":                      "1: select must be a list of rules",
	"hive-version = 3.1":                "1: hive-version must be a string",
	"encoding = []":                     "1: encoding must be a string",
	"jobs = '2'":                        "1: jobs must be a whole number",
	"\n\njobs = -1":                     `3: jobs: "-1" is not a number of jobs`,
	"[quiet]":                           "1: quiet must be true or false",
	"quiet = true\nquiet = true":        "2: quiet is set twice",
	"[hivevar]\na = 1\na = 2":           "3: a is set twice",
	"[hivevar]\na = [1]":                "2: a must be a string",
	"write = true":                      "1: write is only a flag",
	"\n[table.t]":                       `2: unknown key "table"; did you mean tables?`,
	"colour = 1":                        `1: unknown key "colour"; the keys are tables, unsafe,`,
	"select = [\n'a',\n]\nquiet = \n":   "4: not valid TOML",
	"[hivevar]\na = 1\n[tables.t]\nx=1": `4: unknown key "x"`,
	"[tables.t]\nunsafe = true":         `2: unknown key "unsafe"`,
}

func TestErrorsNameTheirLine(t *testing.T) {
	for text, want := range refused {
		if c, err := parseText(text); err == nil || !strings.HasPrefix(err.Error(), c.Path+":"+want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	for text := range refused {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := parseText(text); err != nil && !strings.HasPrefix(err.Error(), c.Path+":") {
			t.Fatalf("the error names no file: %v", err)
		}
	})
}
