//go:build unix

package main

import (
	"fmt"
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
