package rewrite_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hiverewrite/rewrite"
	"hiverewrite/rewrite/catalog"
)

func warehouse(t *testing.T) *rewrite.Rewriter {
	t.Helper()
	tables, err := catalog.Parse("c.toml", []byte(`[tables."shop.orders"]
estimated = true
rows = 1000
files = 3
distinct = { cid = 10, oid = 900 }
[tables."shop.recent"]
view = "SELECT oid FROM orders"`))
	if err != nil {
		t.Fatal(err)
	}
	tables = append(tables, catalog.Table{Name: "shop.orders", Distinct: map[string]int64{"oid": 1000}, Origin: catalog.Origin{File: "config", Line: 9}})
	r, err := rewrite.New(rewrite.Options{Tables: tables, Schema: []rewrite.Source{{Name: "ddl.sql", Text: `USE shop;
CREATE EXTERNAL TABLE orders (oid int) CLUSTERED BY (oid) INTO 4 BUCKETS STORED AS ORC TBLPROPERTIES ('totalSize'='5000');
ALTER TABLE orders ADD COLUMNS (cid int);
CREATE TABLE t (x int) TBLPROPERTIES ('transactional'='true');`}}})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func lines(info rewrite.TableInfo) (list []string) {
	for _, fact := range info.Facts {
		list = append(list, fmt.Sprintf("%s %s = %s", fact.Origin, fact.Key, fact.Value))
	}
	return list
}

func TestTable(t *testing.T) {
	r := warehouse(t)
	if diff := cmp.Diff([]string{"shop.orders", "shop.recent", "shop.t"}, r.Tables()); diff != "" {
		t.Error(diff)
	}
	for name, want := range map[string][]string{
		"`Shop`.Orders": {
			`ddl.sql:3 columns = { oid = "int", cid = "int" }`, `ddl.sql:2 complete = true`, `ddl.sql:2 format = "orc"`,
			`ddl.sql:2 buckets = ["oid"]`, `ddl.sql:2 external = true`, `c.toml:1 estimated = true`, `c.toml:1 rows = 1_000`,
			`ddl.sql:2 bytes = 5_000`, `c.toml:1 files = 3`, `c.toml:1 distinct = { cid = 10 }`, `config:9 distinct = { oid = 1_000 }`,
		},
		"${db}.t": {`ddl.sql:4 columns = { x = "int" }`, `ddl.sql:4 complete = true`, `ddl.sql:4 transactional = true`},
		"orders":  nil,
	} {
		if diff := cmp.Diff(want, lines(r.Table(name))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestTableAt(t *testing.T) {
	r := warehouse(t)
	// ^ marks the offset.
	for text, want := range map[string]string{
		"USE shop; SELECT FROM; SELECT * FROM ^orders o":                   "orders is shop.orders, from ddl.sql:3",
		"SET hivevar:d=shop; INSERT INTO ${d}.^t SELECT 1":                 "${d}.t is shop.t, from ddl.sql:4",
		"SELECT * FROM shop.rec^ent":                                       "shop.recent is shop.recent, from c.toml:6",
		"\nCREATE TEMPORARY TABLE tmp (a int);\nSELECT * FROM t^mp":        "tmp is default.tmp, from a.sql:2",
		"DROP TABLE shop.^t":                                               "shop.t is shop.t, from ddl.sql:4",
		"MERGE INTO shop.^t USING s ON t.x = s.x WHEN MATCHED THEN DELETE": "shop.t is shop.t, from ddl.sql:4",
		"SELECT * FROM ^nowhere":                                           "nowhere is default.nowhere",
		"WITH t AS (SELECT 1) SELECT * FROM ^t":                            "",
		"SELECT 1,        ^2 FROM shop.recent":                             "",
	} {
		offset := strings.Index(text, "^")
		text = strings.Replace(text, "^", "", 1)
		got := ""
		if info, start, end := r.TableAt(rewrite.Source{Name: "a.sql", Text: text}, offset); start < end {
			if got = text[start:end] + " is " + info.Table.Name; len(info.Facts) > 0 {
				got += ", from " + info.Facts[0].Origin.String()
			}
		}
		if got != want {
			t.Errorf("%s at %d: got %q, want %q", text, offset, got, want)
		}
	}
}
