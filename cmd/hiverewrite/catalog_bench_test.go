package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hiverewrite/rewrite/catalog"
)

var (
	binary       = flag.String("binary", "", "the hiverewrite binary that BenchmarkCatalog runs")
	tableColumns = flag.Int("columns", 25, "the columns in each table of BenchmarkCatalog")
)

// BenchmarkCatalog rewrites one 2 KB script against 5,000 tables, as a whole process.
func BenchmarkCatalog(b *testing.B) {
	if *binary == "" {
		b.Fatal("run make bench-catalog, which builds the binary")
	}
	dir := b.TempDir()
	for name, text := range largeWarehouse(5000, *tableColumns) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			b.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	for _, path := range []string{"warehouse.toml", "ddl", "dump.sql"} {
		b.Run(path, func(b *testing.B) {
			var cpu, elapsed []time.Duration
			for b.Loop() {
				command := exec.Command(*binary, "--catalog", path, "script.sql")
				command.Dir = dir
				start := time.Now()
				out, err := command.CombinedOutput()
				elapsed = append(elapsed, time.Since(start))
				// Only the catalog says that the table is partitioned.
				if err != nil || !strings.Contains(string(out), "full-scan") {
					b.Fatalf("the catalog was not used (%v):\n%s", err, out)
				}
				cpu = append(cpu, command.ProcessState.UserTime()+command.ProcessState.SystemTime())
			}
			median := func(times []time.Duration) float64 {
				return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(elapsed), "ms-elapsed")
			b.ReportMetric(median(cpu), "ms-CPU")
		})
	}
}

// largeWarehouse returns a script, and the same tables as a catalog file, a folder of DDL and one file of DDL.
func largeWarehouse(count, columns int) map[string]string {
	texts := map[string]string{}
	var tables []catalog.Table
	var dump strings.Builder
	for i := range count {
		t := catalog.Table{
			Name: fmt.Sprintf("db%d.table_%d", i%50, i), Partitions: []catalog.Column{{Name: "dt", Type: "string"}}, AllColumns: true,
			Format: "orc", External: true, Estimated: true, Rows: int64(i+1) * 1e6, Bytes: int64(i+1) * 1e8, Files: 365, Distinct: map[string]int64{},
		}
		var lines []string
		for c := range columns {
			column := catalog.Column{Name: fmt.Sprint("column_", c), Type: []string{"bigint", "string", "decimal(10,2)", "timestamp"}[c%4]}
			t.Columns, t.Distinct[column.Name] = append(t.Columns, column), int64(c+1)*1e5
			lines = append(lines, fmt.Sprintf("  `%s` %s COMMENT 'what the column holds'", column.Name, column.Type))
		}
		ddl := fmt.Sprintf("CREATE EXTERNAL TABLE IF NOT EXISTS %s (\n%s)\nPARTITIONED BY (dt string)\nSTORED AS ORC\n"+
			"LOCATION 'hdfs://namenode/warehouse/%[1]s'\nTBLPROPERTIES ('orc.compress'='ZLIB');\n", t.Name, strings.Join(lines, ",\n"))
		tables, texts["ddl/"+strings.Replace(t.Name, ".", "/", 1)+".sql"] = append(tables, t), ddl
		dump.WriteString(ddl)
	}
	texts["warehouse.toml"], texts["dump.sql"] = string(catalog.Encode(tables)), dump.String()
	for i := 0; len(texts["script.sql"]) < 2000; i += 3 {
		texts["script.sql"] += fmt.Sprintf("INSERT OVERWRITE TABLE %s PARTITION (dt = '${day}')\nSELECT a.column_0, b.column_1, sum(a.column_2) AS total\n"+
			"FROM %s a\nJOIN %s b ON a.column_0 = b.column_4\nWHERE a.dt = '${day}'\nGROUP BY a.column_0, b.column_1;\n",
			tables[i].Name, tables[count-1-i].Name, tables[i+1].Name)
	}
	return texts
}
