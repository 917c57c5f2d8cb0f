package catalog

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestEncode(t *testing.T) {
	tables := []Table{
		{Name: "z.v", View: "SELECT '\\t', \"\"\"\x01\"\nFROM t"},
		{
			Name: "a.t", Columns: []Column{{"id", "int"}, {"価格 \"x\"", "double"}, {"a.b", "string"}}, AllColumns: true,
			Estimated: true, Rows: 1234567, Files: 100, Distinct: map[string]int64{"id": 9, "a.b": 1000}, Unique: [][]string{{"id", "a.b"}},
		},
	}
	const want = `version = 1

[tables."a.t"]
columns = { id = "int", "価格 \"x\"" = "double", "a.b" = "string" }
complete = true
unique = [["id", "a.b"]]
estimated = true
rows = 1_234_567
files = 100
distinct = { "a.b" = 1_000, id = 9 }

[tables."z.v"]
view = """
SELECT '\\t', \"\"\"\u0001\"
FROM t"""
`
	if diff := cmp.Diff(want, string(Encode(tables))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	back, err := Parse("c.toml", []byte(want))
	if diff := cmp.Diff([]Table{tables[1], tables[0]}, back, cmpopts.IgnoreTypes(Origin{})); diff != "" || err != nil {
		t.Errorf("read back, %v (-want +got):\n%s", err, diff)
	}
}

func TestFormatOf(t *testing.T) {
	for storedAs, want := range map[string]string{
		"": "", "TEXTFILE": "text", "orc": "orc", "orcfile": "orc", "parquetfile": "parquet", "jsonfile": "jsonfile",
		"org.apache.hadoop.mapred.TextInputFormat":                      "text",
		"org.apache.hadoop.mapred.SequenceFileInputFormat":              "sequencefile",
		"org.apache.hadoop.hive.ql.io.RCFileInputFormat":                "rcfile",
		"org.apache.hadoop.hive.ql.io.orc.OrcInputFormat":               "orc",
		"org.apache.hadoop.hive.ql.io.avro.AvroContainerInputFormat":    "avro",
		"org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat": "parquet",
		"org.apache.iceberg.mr.hive.HiveIcebergInputFormat":             "hiveiceberg",
	} {
		if got := FormatOf(storedAs); got != want {
			t.Errorf("FormatOf(%q) = %q, want %q", storedAs, got, want)
		}
	}
}
