package catalog

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
)

const everyKey = `version = 1

[tables."Shop.Orders"]
columns = { OID = "BIGINT", cid = "bigint", amount = "decimal(10,2)" }
partitions = { year = "int", Month = "int", day = "int" }
rows = 400_000_000
bytes = 0x10
unique = [["OID"], ["cid", "day"]]
distinct = { CID = 40_000_000 }

[tables."Shop.Orders".time-partition]
column = "TS"
formats = { year = "yyyy", MONTH = "M", day = "d" }
lag = "2d"
unit = "milliseconds"
zone = "UTC"

[tables.visits]
partitions.dt = "string"
time-partition = { column = "ts", formats = { dt = "yyyy-MM-dd'T'HH" }, lag = "1h30m" }

[tables.pulled]
columns = { id = "int" }
complete = true
estimated = true
files = 7
format = "TEXTFILE"
buckets = ["ID"]
external = true
transactional = true
view = """
SELECT "a\\b"
FROM t"""
`

func TestParse(t *testing.T) {
	want := []Table{{
		Name:       "shop.orders",
		Origin:     Origin{"c.toml", 3},
		Columns:    []Column{{"oid", "bigint"}, {"cid", "bigint"}, {"amount", "decimal(10,2)"}},
		Partitions: []Column{{"year", "int"}, {"month", "int"}, {"day", "int"}},
		Rows:       400_000_000,
		Bytes:      16,
		Unique:     [][]string{{"oid"}, {"cid", "day"}},
		Distinct:   map[string]int64{"cid": 40_000_000},
		TimePartition: &TimePartition{
			Column: "ts", Unit: "milliseconds", Zone: time.UTC, Lag: 48 * time.Hour,
			Formats: map[string]string{"year": "yyyy", "month": "M", "day": "d"},
		},
	}, {
		Name:          "default.visits",
		Origin:        Origin{"c.toml", 18},
		Partitions:    []Column{{"dt", "string"}},
		TimePartition: &TimePartition{Column: "ts", Formats: map[string]string{"dt": "yyyy-MM-dd'T'HH"}, Lag: 90 * time.Minute},
	}, {
		Name: "default.pulled", Origin: Origin{"c.toml", 22}, Columns: []Column{{"id", "int"}}, AllColumns: true, Estimated: true,
		Files: 7, Format: "text", Buckets: []string{"id"}, External: true, Transactional: true, View: "SELECT \"a\\b\"\nFROM t",
	}}
	sameZone := cmp.Comparer(func(a, b *time.Location) bool { return a == b })
	for name, text := range map[string]string{
		"plain":        everyKey,
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(everyKey, "\n", "\r\n"),
	} {
		got, err := Parse("c.toml", []byte(text))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(want, got, sameZone); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

const timed = "[tables.t.time-partition]\ncolumn = 'ts'\n"

var refused = []struct{ text, want string }{
	{"shiny = 1\nversion = 2", "c.toml:2: this file has format version 2"},
	{"[tables.t]\nexternal = 'yes'", "c.toml:2: external must be true or false"},
	{"[tables.t]\nbuckets = 32", "c.toml:2: buckets must list the columns"},
	{"[tables.t]\ncomplete = true", "c.toml:2: complete says that columns lists them all"},
	{"[tables.t]\nview = true", "c.toml:2: view must be a string"},
	{"version = '1'", "c.toml:1: version must be a whole number"},
	{"\n[table.t]", `c.toml:2: unknown key "table"`},
	{"tables = 3", "c.toml:1: tables must hold a section"},
	{"[tables]\nt = 3", `c.toml:2: "t" must be a section`},
	{"[[tables]]", `c.toml:1: write [...] around "tables"`},
	{"[tables.t]\nrows = \n", "c.toml:2: not valid TOML"},
	{"[tables.t]\nunique = [[", "c.toml:2: not valid TOML"},
	{"[tables.t]\nrows =\u00a03", "c.toml:2: not valid TOML: unexpected U+00A0"},
	{"[tables.“a.b”]", "c.toml:1: not valid TOML: unexpected U+201C '“'"},
	{"[tables.t]\nrow = 3", `c.toml:2: unknown key "row"`},
	{"[tables.shop.orders]", `c.toml:1: unknown key "orders"; a name with a database needs quotes: [tables."shop.orders"]`},
	{"[tables.'a.b.c']", `c.toml:1: "a.b.c" is not a table name`},
	{"[tables.t]\n[tables.t]", `c.toml:2: "t" is defined twice`},
	{"[tables.t]\n[tables.'DEFAULT.T']", "c.toml:2: table default.t is defined twice"},
	{"[tables.t]\nrows = 1\nrows = 2", `c.toml:3: "rows" is defined twice`},
	{"[tables.t]\nrows = 1\nrows.x = 2", `c.toml:3: "rows" is defined twice`},
	{"[tables.t]\nrows = -1", "c.toml:2: rows must be a whole number"},
	{"[tables.t]\nrows = 4e9", "c.toml:2: rows must be a whole number"},
	{"[tables.t]\nbytes = 99999999999999999999", "c.toml:2: bytes must be a whole number"},
	{"[tables.t]\nunique = ['id']", "c.toml:2: unique must be a list of keys"},
	{"[tables.t]\nunique = [[]]", "c.toml:2: unique must be a list of keys"},
	{"[tables.t]\nunique = [\n['a'],\n[1]]", "c.toml:4: unique must be a list of keys"},
	{"[tables.t]\npartitions = ['dt']", `c.toml:2: partitions must look like { dt = "string" }`},
	{"[tables.t.columns]\na = 'int'\nA = 'int'", `c.toml:3: column "a" is defined twice`},
	{"[tables.t]\ncolumns = { a = 'int', a = 'int' }", `c.toml:2: "a" is defined twice`},
	{"[tables.t]\ncolumns = { a.b = 'int' }", "c.toml:2: a must be a string"},
	{"[tables]\ncolumns = { a = 'int' }", `c.toml:2: unknown key "a"`},
	{"[tables.t.columns]\na = 1", "c.toml:2: a must be a string"},
	{"[tables.t]\ncolumns.dt = 'int'\npartitions.dt = 'int'", `c.toml:2: "dt" is a partition column`},
	{"[tables.t]\ndistinct = { a = 'many' }", "c.toml:2: a must be a whole number"},
	{timed, "c.toml:1: time-partition needs a column and formats"},
	{timed + "formats.dt = 'YYYY-MM-DD'", `c.toml:3: "YYYY-MM-DD" is not a date pattern`},
	{timed + "formats.dt = 'yyyy-mm-dd'", `c.toml:3: in "yyyy-mm-dd", mm means minutes`},
	{timed + "formats.d = 'yyyy'\n[tables.t.partitions]\ndt = 'int'", `c.toml:3: "d" is not among the table's partitions`},
	{timed + "lag = '-2h'", "c.toml:3: lag must be a length of time"},
	{timed + "lag = '2000000d'", "c.toml:3: lag must be a length of time"},
	{timed + "unit = 'ms'", "c.toml:3: unit must be"},
	{timed + "zone = 'Mars/Olympus'", `c.toml:3: "Mars/Olympus" is not a time zone`},
	{timed + "zone = 'Local'", `c.toml:3: "Local" is not a time zone`},
	{timed + "zone = 'UTC'\nformats.dt = 'yyyy'", "c.toml:3: zone applies to a column that counts from the epoch"},
	{timed + "late = '2h'", `c.toml:3: unknown key "late"`},
}

func TestParseRefuses(t *testing.T) {
	for _, test := range refused {
		if _, err := Parse("c.toml", []byte(test.text)); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%q:\n got %v\nwant %s", test.text, err, test.want)
		}
	}
}

func TestParseRefusesDeepNesting(t *testing.T) {
	if _, err := Parse("c.toml", []byte("a = "+strings.Repeat("[", 20_000_000))); err == nil {
		t.Error("no error")
	}
}

func warehouse(tables, columns int) []byte {
	var text []byte
	for table := range tables {
		text = fmt.Appendf(text, "[tables.\"db.table_%d\"]\nrows = 1_000_000\npartitions = { dt = \"string\" }\ncolumns = { id = \"bigint\"", table)
		for column := columns - 1; column > 0; column-- {
			text = fmt.Appendf(text, ", column_%d = \"string\"", column)
		}
		text = append(text, " }\nunique = [[\"id\"]]\ndistinct = { column_1 = 500 }\n\n"...)
	}
	return text
}

func TestParseKeepsTheOrderOfManyKeys(t *testing.T) {
	tables, err := Parse("c.toml", warehouse(100, 100))
	if err != nil {
		t.Fatal(err)
	}
	if got := tables[99].Name + " " + tables[99].Columns[99].Name; got != "db.table_99 column_1" {
		t.Errorf("the last column is %s", got)
	}
}

func BenchmarkParse5000Tables(b *testing.B) {
	text := warehouse(5000, 20)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := Parse("c.toml", text); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyKey)
	for _, test := range refused {
		f.Add(test.text)
	}
	located := regexp.MustCompile(`^c\.toml:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		tables, err := Parse("c.toml", []byte(text))
		if err != nil {
			if !located.MatchString(err.Error()) {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		for _, table := range tables {
			if table.Name != strings.ToLower(table.Name) || strings.Count(table.Name, ".") != 1 || table.Rows < 0 {
				t.Fatalf("malformed table %+v", table)
			}
		}
		encoded := Encode(tables)
		if again, err := Parse("c.toml", encoded); err != nil || string(Encode(again)) != string(encoded) {
			t.Fatalf("what Encode wrote does not read back (%v):\n%s", err, encoded)
		}
		var decoded struct{ Tables map[string]struct{} }
		if toml.Unmarshal([]byte(text), &decoded) == nil && len(decoded.Tables) != len(tables) {
			t.Fatalf("%d tables, but go-toml's decoder finds %d", len(tables), len(decoded.Tables))
		}
	})
}
