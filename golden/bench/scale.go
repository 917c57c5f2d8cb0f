//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// warehouse rewrites 10,000 scripts of 5 KB. Each creates a table of its own,
// has a fix, and is filled up with TPC-DS queries.
func (b *bench) warehouse() error {
	const count, total = 10_000, 50_000_000
	written, next := 0, 0
	size, err := b.folder("warehouse", count, func(i int) string {
		text := fmt.Sprintf("CREATE TABLE mart.t%[1]d (id BIGINT, name STRING, amount DECIMAL(10,2)) PARTITIONED BY (dt STRING);\n"+
			"INSERT OVERWRITE TABLE mart.t%[1]d PARTITION (dt = '${day}')\nSELECT id, name, amount\nFROM stage.s%[1]d\nORDER BY id, name;\n", i)
		for ; written+len(text) < (i+1)*total/count; next++ {
			text += b.queries[next%len(b.queries)] + "\n"
		}
		written += len(text)
		return text
	})
	if err != nil {
		return err
	}
	heading(fmt.Sprintf("%d scripts, %d MB", count, size/1_000_000), "Flags", "CPU", "Elapsed", "Against one core", "Memory")
	var one sample
	// -w comes last, since it leaves nothing to fix.
	for i, flags := range []string{"-j 1 -d", "-j 2 -d", "-j 2 --report out.html", "-j 2 -w"} {
		args := append(append([]string{b.binary}, strings.Fields(flags)...), "warehouse")
		s, err := b.measure(job{args: args, allCores: i > 0})
		if err != nil {
			return err
		}
		if i == 0 {
			one = s
		}
		row("`"+flags+"`", milliseconds(s.cpu), milliseconds(s.wall), ratio(one.wall, s.wall), fmt.Sprint(s.megabytes, " MB"))
	}
	return nil
}

// repeat joins n copies of format, in which %[1]d counts from 1 and %[2]d is the number before.
func repeat(n int, format, separator string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, i+1, i)
	}
	return strings.Join(parts, separator)
}

// growth shows that ten times the input costs about ten times as much. The
// scripts read a partitioned table and have a fix, so that the rules work too.
func (b *bench) growth() error {
	const (
		schema = "CREATE TABLE s (id INT, k INT) PARTITIONED BY (dt STRING);\n"
		insert = "INSERT OVERWRITE TABLE t "
		order  = "\nORDER BY id;\n"
	)
	shapes := []struct {
		name   string
		n      int
		script func(n int) string
	}{
		{"IN list", 50_000, func(n int) string {
			return insert + "SELECT id FROM s WHERE k IN (" + repeat(n, "%[1]d", ", ") + ")" + order
		}},
		{"UNION ALL branches", 2_000, func(n int) string {
			return insert + repeat(n, "SELECT id FROM s WHERE dt = '%[1]d'", "\nUNION ALL ") + order
		}},
		{"OR chain", 10_000, func(n int) string {
			return insert + "SELECT id FROM s WHERE " + repeat(n, "dt = '%[1]d'", "\nOR ") + order
		}},
		{"chained CTEs", 1_000, func(n int) string {
			chain := repeat(n, "c%[1]d AS (SELECT id, dt FROM c%[2]d WHERE id > %[1]d)", ",\n")
			return fmt.Sprintf("WITH c0 AS (SELECT id, dt FROM s),\n%s\n%sSELECT id FROM c%d WHERE dt = '1'%s", chain, insert, n, order)
		}},
		{"statements", 5_000, func(n int) string { return repeat(n, "SELECT id FROM s WHERE dt = '%[1]d';", "\n") }},
		{"fixes", 2_000, func(n int) string { return repeat(n, insert+"SELECT id FROM s WHERE dt = '%[1]d'"+order, "") }},
	}
	heading("Growth of one file, `-d` on one core", "Shape", "Count at 1×", "CPU at 1×", "At 10×", "Ratio", "Memory at 1×", "At 10×")
	for _, shape := range shapes {
		var samples [2]sample
		for i, n := range []int{shape.n, 10 * shape.n} {
			_, err := b.folder("growth", 1, func(int) string { return schema + shape.script(n) })
			if err == nil {
				samples[i], err = b.typical(3, job{args: []string{b.binary, "-d", "growth"}})
			}
			if err != nil {
				return fmt.Errorf("%s: %w", shape.name, err)
			}
		}
		small, large := samples[0], samples[1]
		row(shape.name, fmt.Sprint(shape.n), milliseconds(small.cpu), milliseconds(large.cpu), ratio(large.cpu, small.cpu),
			fmt.Sprint(small.megabytes, " MB"), fmt.Sprint(large.megabytes, " MB"))
	}
	return nil
}

// joins orders 30 tables with statistics, which are joined on a key of its own for each pair.
func (b *bench) joins() error {
	const tables = 30
	heading(fmt.Sprintf("A join of %d tables, whole process on one core", tables), "Each table joins", "CPU")
	for _, shape := range []struct {
		name     string
		partners func(i int) (first, end int)
	}{
		{"the one before", func(i int) (int, int) { return i - 1, i }},
		{"the first", func(int) (int, int) { return 0, 1 }},
		{"all before it", func(i int) (int, int) { return 0, i }},
	} {
		var catalog, query strings.Builder
		query.WriteString("SELECT t1.k1 FROM t1")
		for i := range tables {
			var distinct, conditions []string
			for j := range tables {
				distinct = append(distinct, fmt.Sprintf("k%d = %d", j+1, 100_000_000>>((i*7+j*3)%8)))
			}
			fmt.Fprintf(&catalog, "[tables.t%d]\nrows = 100_000_000\ncolumns = { %s }\ndistinct = { %s }\n",
				i+1, repeat(tables, `k%[1]d = "int"`, ", "), strings.Join(distinct, ", "))
			for j, end := shape.partners(i); i > 0 && j < end; j++ {
				conditions = append(conditions, fmt.Sprintf("t%[1]d.k%[2]d = t%[2]d.k%[1]d", j+1, i+1))
			}
			if i > 0 {
				fmt.Fprintf(&query, "\nJOIN t%d ON %s", i+1, strings.Join(conditions, " AND "))
			}
		}
		if err := os.WriteFile(filepath.Join(b.scratch, "joins.toml"), []byte(catalog.String()), 0o666); err != nil {
			return err
		}
		if _, err := b.folder("joins", 1, func(int) string { return query.String() }); err != nil {
			return err
		}
		s, err := b.typical(5, job{args: []string{b.binary, "-d", "--catalog", "joins.toml", "joins"}})
		if err != nil {
			return err
		}
		row(shape.name, milliseconds(s.cpu))
	}
	return nil
}
