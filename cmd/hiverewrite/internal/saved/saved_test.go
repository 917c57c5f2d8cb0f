package saved

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hiverewrite/rewrite/catalog"
)

// testdata/hive*.txt are recorded by TestMetastore in golden/hive, and testdata/cli is from the CLI of Hive 2.3.9.
func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// read takes names and texts in turn, and returns each fact once as "table key = value", then the warnings.
func read(namesAndTexts ...string) (facts []string, err error) {
	var files []*File
	for pair := range slices.Chunk(namesAndTexts, 2) {
		f, err := Parse(pair[0], pair[1])
		if err != nil {
			return nil, err
		}
		if f == nil {
			return nil, fmt.Errorf("%s is not output", pair[0])
		}
		files = append(files, f)
	}
	tables, warnings := Tables(files)
	for _, table := range tables {
		for key, value := range table.Facts {
			facts = append(facts, table.Name+" "+key+" = "+value)
		}
	}
	slices.Sort(facts)
	return append(slices.Compact(facts), warnings...), nil
}

func mustRead(t *testing.T, namesAndTexts ...string) []string {
	t.Helper()
	facts, err := read(namesAndTexts...)
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

func wantAll(t *testing.T, facts []string, want ...string) {
	t.Helper()
	for _, fact := range want {
		fact, absent := strings.CutPrefix(fact, "no ")
		if slices.ContainsFunc(facts, func(got string) bool { return strings.HasPrefix(got, fact) }) == absent {
			t.Errorf("%s: want it absent: %t, in\n%s", fact, absent, strings.Join(facts, "\n"))
		}
	}
}

func TestFacts(t *testing.T) {
	for _, name := range []string{"hive2-cli", "hive4-cli"} {
		wantAll(t, mustRead(t, "a.txt", sample(t, name)),
			`shop.users columns = { id = "bigint", name = "varchar(20)", date = "date", home = "struct<date:date,lat:double>", tags = "map<string,array<int>>" }`,
			`shop.users buckets = ["id", "date"]`, `shop.users unique = [["name", "id"]]`, `shop.users format = "orc"`,
			`shop.clicks columns = { url = "string", "価格" = "double" }`, `shop.clicks partitions = { date = "string" }`, `shop.clicks external = true`,
			`shop.orders rows = 7`, `shop.orders files = 3`, `shop.orders distinct = { dt = 2 }`, `shop.items distinct = { kind = 2 }`,
			`shop.refunds null-partition = true`, "no shop.orders null-partition", `shop.sheet columns = { n = "string" }`, `shop.ledger transactional = true`, `default.plain complete = true`,
			"shop.kinds view = \"\"\"\nSELECT `items`.`kind`, count(*) AS `n`\nFROM `shop`.`items`\n  WHERE `items`.`kind` <> 'a,\\\"b\\\" | c'\n\nGROUP BY `items`.`kind`\"\"\"",
			"no a.txt", "no default.users", "no shop.kinds format")
	}
}

// asBeeline frames HiveServer2's rows as Beeline does, whose jar for Hive 4 the harness lacks.
func asBeeline(rows, delimiter string) string {
	var out strings.Builder
	width := 1
	for line := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		isHeader := slices.Contains([]string{"createtab_stmt\n", "col_name\tdata_type\tcomment\n", "column_property\tvalue\n"}, line)
		if isHeader {
			width = len(cells)
		}
		for i := range cells {
			if cells[i] == " " {
				cells[i] = "NULL"
			}
		}
		switch row := strings.Join(cells[:min(width, len(cells))], delimiter); {
		case delimiter != " | ":
			fmt.Fprintln(&out, row)
		case isHeader:
			fmt.Fprintf(&out, "+---+\n+---+\n|   %s   |\n+---+\n", row)
		default:
			fmt.Fprintf(&out, "| %s |\n", row)
		}
	}
	return out.String()
}

func TestEveryClientSaysTheSame(t *testing.T) {
	for version, outputs := range map[string]map[string]string{
		"hive2": {"table": "", "csv2": "", "tsv2": "", "quoted": "", "server": ""},
		"hive4": {"server": "", "table": asBeeline(sample(t, "hive4-server"), " | "), "csv2": asBeeline(sample(t, "hive4-server"), ",")},
	} {
		outputs["cli"] = ""
		for client, text := range outputs {
			if text == "" {
				text = sample(t, version+"-"+client)
			}
			want := slices.DeleteFunc(mustRead(t, "a.txt", sample(t, version+"-cli")), func(fact string) bool {
				return version == "hive2" && client != "cli" && client != "server" && strings.HasPrefix(fact, "shop.users unique")
			})
			for change, text := range map[string]string{
				"as saved":          text,
				"CRLF and BOM":      "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
				"trailing blanks":   regexp.MustCompile(`(?m)[ \t]+$`).ReplaceAllString(text, ""),
				"twice, with a BOM": text + "\n\ufeff" + text,
			} {
				got, err := read("a.txt", text)
				if diff := cmp.Diff(want, got); diff != "" || err != nil {
					t.Errorf("%s %s, %s: %v (-want +got):\n%s", version, client, change, err, diff)
				}
			}
		}
	}
}

func TestNames(t *testing.T) {
	cli := func(name string) string { return sample(t, "cli/"+name) }
	users, view, id := cli("describe_formatted_users"), cli("describe_formatted_view"), cli("col_users_id")
	partitions := "+--+\n| partition |\n+--+\n| dt=1/hr=2 |\n| dt=__HIVE_DEFAULT_PARTITION__/hr=2 |\n+--+\n2 rows selected (0.1 seconds)\n"
	twins := cli("show_create_events") + strings.ReplaceAll(cli("show_create_events"), "events", "copy")
	moved := strings.Replace(users, "/warehouse/shop.db/users", "/landing/people", 1)
	for name, test := range map[string]struct{ files, want []string }{
		"location":         {[]string{"a.txt", users + id}, []string{"shop.users rows = 100", "shop.users distinct = { id = 63 }", "no default.users"}},
		"other location":   {[]string{"a.txt", moved}, []string{"a.txt:1: this output is not read, as it does not name its table", "no shop."}},
		"file and folder":  {[]string{"desc_people.txt", moved}, []string{"shop.people rows"}},
		"file":             {[]string{"x/Shop.V.txt", view}, []string{"shop.v view = \"select `e`.`id`"}},
		"file of two":      {[]string{"shop.all.txt", users + view}, []string{"shop.users rows", "no shop.all ", "shop.all.txt:"}},
		"same query":       {[]string{"a.txt", view, "b.txt", cli("show_create_view")}, []string{"shop.v columns", "default.v view"}},
		"no database":      {[]string{"a.txt", cli("show_create_ext") + cli("show_create_orc")}, []string{"default.ext external", "shop.o format", "default.o format"}},
		"CLI session":      {[]string{"a.txt", "hive> use x;\nOK\nhive (x)> show create table ext;\nOK\n" + cli("show_create_ext") + "Time taken: 0.1 seconds\nhive (x)> "}, []string{"x.ext external", "no default."}},
		"echo":             {[]string{"a.txt", "0: jdbc:hive2://h:10000/> DESC FORMATTED `Staff`;\n" + moved}, []string{"shop.staff rows"}},
		"log":              {[]string{"a.txt", "INFO  : Compiling command(queryId=h_1): describe formatted hr.pay id\nINFO  : OK\n" + id}, []string{"hr.pay distinct = { id = 63 }"}},
		"view, then a log": {[]string{"a.txt", cli("show_create_view") + "WARN: The method class x was invoked.\n"}, []string{"default.v view = \"select"}},
		"column apart":     {[]string{"a.txt", id, "b.txt", users}, []string{"shop.users distinct = { id = 63 }"}},
		"column of either": {[]string{"a.txt", id, "b.txt", users + cli("show_create_events")}, []string{"a.txt:1: the figures of column id are not read", "no shop.users distinct"}},
		"column by file":   {[]string{"users-id.txt", id, "b.txt", users + cli("show_create_events")}, []string{"shop.users distinct = { id = 63 }"}},
		"not its column":   {[]string{"a.txt", users + cli("col_events_amount_partition")}, []string{"no shop.users distinct", "a.txt:"}},
		"partitions": {
			[]string{"a.txt", cli("describe_formatted_partition") + cli("describe_formatted_events") + cli("col_events_id_table_level") + cli("col_events_id_partition")},
			[]string{"shop.events rows = 1_000", "no shop.events rows = 250", "shop.events distinct = { id = 16 }", "no shop.events distinct = { id = 15 }"},
		},
		"NULL partition": {
			[]string{"a.txt", cli("show_create_events") + users + "dt=1/hr=2\ndt=__HIVE_DEFAULT_PARTITION__/hr=2\n" + id},
			[]string{"shop.events null-partition = true", "no shop.users null-partition", "shop.users distinct = { id = 63 }"},
		},
		"no NULL partition": {
			[]string{"a.txt", cli("describe_formatted_events") + "dt=__HIVE_DEFAULT_PARTITION__2/hr=2\n", "b.txt", "dt=1/hr=2\nday=__HIVE_DEFAULT_PARTITION__\n"},
			[]string{"shop.events rows", "no shop.events null-partition", "b.txt:2: this NULL partition is not read"},
		},
		"partitions apart":   {[]string{"a.txt", partitions, "b.txt", twins}, []string{"shop.events null-partition", "shop.copy null-partition"}},
		"partitions by file": {[]string{"copy_parts.txt", partitions, "b.txt", twins}, []string{"no shop.events null-partition", "shop.copy null-partition"}},
		"no statistics":      {[]string{"a.txt", users + cli("col_nostats")}, []string{"no shop.users distinct", "no a.txt"}},
		"plain":              {[]string{"a.txt", cli("describe_events") + users}, []string{"a.txt:14: this DESCRIBE is not read", "no shop.users partitions"}},
		"conflict":           {[]string{"a.txt", users, "b.txt", strings.Replace(users, "age  ", "born ", 1)}, []string{"b.txt:1: shop.users has other columns here than at a.txt:1", "no shop."}},
		"odd columns": {
			[]string{"a.txt", strings.NewReplacer("\nname    ", "\ncol_name", "\nage ", "\nuse ", "\nid    ", "\ncreate").Replace(users)},
			[]string{`shop.users columns = { create = "bigint", col_name = "string", use = "int" }`},
		},
	} {
		t.Run(name, func(t *testing.T) { wantAll(t, mustRead(t, test.files...), test.want...) })
	}
}

func TestDDLIsNotOutput(t *testing.T) {
	created := sample(t, "cli/show_create_users")
	for _, text := range []string{
		"", "SELECT\ncol_name,data_type,comment\nFROM t;", "CREATE TABLE `t`(\n  `col_name` string,\n  `data_type` string)",
		strings.TrimSpace(created) + ";\n" + created, strings.Replace(created, "`age` int)", "age int) -- edited", 1),
		"/*\n" + sample(t, "cli/describe_formatted_users") + "*/\ncreate table t (a int);",
	} {
		if f, err := Parse("a.sql", text); f != nil || err != nil {
			t.Errorf("%v, %v for:\n%s", f, err, text)
		}
	}
}

func TestDamage(t *testing.T) {
	events, created := sample(t, "cli/describe_formatted_events"), sample(t, "cli/show_create_events")
	before := func(text, mark string) string { return strings.SplitN(text, mark, 2)[0] }
	for text, want := range map[string]string{
		before(events, "# Partition"):                                              "a.txt:1: this DESCRIBE FORMATTED stops before its storage",
		events[len(before(events, "amount")):]:                                     "no header shows where this table's columns start",
		strings.Replace(events, "decimal(10,2)", "decimal(1", 1):                   `a.txt:5: "decimal(1" is not a Hive type`,
		strings.Replace(events, "score ", "id    ", 1):                             `a.txt:6: column "id" is listed twice`,
		created + before(created, "PARTITIONED"):                                   "a.txt:30: this SHOW CREATE TABLE stops before its storage",
		before(created, "  `ok`") + created:                                        "a.txt:1: this SHOW CREATE TABLE stops before its storage",
		before(sample(t, "cli/describe_formatted_view"), "View Exp"):               "a.txt:1: the view's query is missing",
		strings.Replace(sample(t, "cli/col_users_id"), "63", "6x", 1):              "a.txt:1: distinct_count is not a whole number",
		"+--+\n| createtab_stmt |\n+--+\n| CREATE TABLE `t`( |\n|   `a` struct<\n": "a.txt:5: the row is cut short",
	} {
		if _, err := read("a.txt", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// TestCutAnywhere holds the reader to its duty: a list of columns that it calls complete is so.
func TestCutAnywhere(t *testing.T) {
	for _, name := range []string{"hive2-csv2", "hive4-server"} {
		text := sample(t, name)[:6000]
		whole := mustRead(t, "a.txt", sample(t, name))
		for end := 0; end < len(text); end += 7 {
			facts, _ := read("a.txt", text[:end])
			for _, fact := range facts {
				if table, ok := strings.CutSuffix(fact, " complete = true"); ok {
					shape := func(fact string) bool {
						return !strings.HasPrefix(fact, table+" columns") && !strings.HasPrefix(fact, table+" partitions")
					}
					if diff := cmp.Diff(slices.DeleteFunc(slices.Clone(whole), shape), slices.DeleteFunc(slices.Clone(facts), shape)); diff != "" {
						t.Fatalf("%s cut at %d:\n%s", name, end, diff)
					}
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("testdata/cli/*.txt")
	for _, path := range paths {
		f.Add(sample(f, "cli/"+strings.TrimSuffix(filepath.Base(path), ".txt")))
	}
	for _, name := range []string{"hive2-table", "hive2-csv2", "hive2-quoted", "hive2-tsv2", "hive4-cli", "hive4-server"} {
		text := sample(f, name)
		f.Add(text[:4000])
		f.Add(text[strings.LastIndex(text, "CREATE "):])
	}
	f.Add(sample(f, "cli/describe_formatted_events") + "dt=__HIVE_DEFAULT_PARTITION__/hr=01\n")
	located := regexp.MustCompile(`^a\.txt:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse("a.txt", text)
		if err != nil && !located.MatchString(err.Error()) {
			t.Fatalf("the error names no line: %v", err)
		}
		if file == nil {
			return
		}
		tables, _ := Tables([]*File{file})
		for _, table := range tables {
			if encoded := catalog.Encode([]catalog.Table{table}); table.Origin.Line < 1 {
				t.Fatalf("no origin for:\n%s", encoded)
			} else if _, err := catalog.Parse("c.toml", encoded); err != nil {
				t.Fatalf("no catalog file could say this (%v):\n%s", err, encoded)
			}
		}
	})
}
