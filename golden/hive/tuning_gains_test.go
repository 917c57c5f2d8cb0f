//go:build hive

package hive

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

var gainTables = []string{"testdata/many.hql"}

// A gauge measures the last statement of a script, or the table that it made.
type gauge func(*testing.T, *warehouse, Result) int64

// ofFiles sums a figure over the data files of the table called made.
func ofFiles(figure func(fs.FileInfo) int64) gauge {
	return func(t *testing.T, w *warehouse, _ Result) (total int64) {
		must(t, filepath.Walk(filepath.Join(w.Dir, "warehouse", "made"), func(_ string, info fs.FileInfo, err error) error {
			if err == nil && !info.IsDir() && !strings.HasPrefix(info.Name(), ".") {
				total += figure(info)
			}
			return err
		}))
		return total
	}
}

var (
	storedBytes = ofFiles(fs.FileInfo.Size)
	storedFiles = ofFiles(func(fs.FileInfo) int64 { return 1 })
)

func rowsRead(_ *testing.T, _ *warehouse, last Result) int64 {
	return last.Counters["MAP_INPUT_RECORDS"]
}

func largestReducer(_ *testing.T, _ *warehouse, last Result) int64 { return last.LargestReducer }

func (w *warehouse) measure(t *testing.T, script string, g gauge) int64 {
	t.Helper()
	var last Result
	for _, statement := range Split(script) {
		var err error
		if last, err = w.run(statement); err != nil {
			t.Fatalf("%s: %v", statement, err)
		}
	}
	figure := g(t, w, last)
	must(t, w.restore())
	return figure
}

// TestAdviceGains holds each rule to the gain that it promises: its fix, or the
// form that it recommends, must at least halve a figure.
func TestAdviceGains(t *testing.T) {
	const fill = " AS SELECT * FROM many"
	cases := []struct {
		rule, flags, script string
		// better is what the rule recommends, where it has no fix.
		better string
		gauge  gauge
	}{
		{"table-property", "", "CREATE TABLE made STORED AS PARQUET TBLPROPERTIES ('parquet.compress'='GZIP')" + fill, "", storedBytes},
		{"table-property", "", "CREATE TABLE made STORED AS PARQUET TBLPROPERTIES ('PARQUET.COMPRESSION'='GZIP')" + fill, "", storedBytes},
		{"storage-format", "", "CREATE TABLE made" + fill, "", storedBytes},
		{"storage-format", "--storage-format parquet", "CREATE TABLE made" + fill, "", storedBytes},
		{"small-files", "--hiveconf hive.merge.mapfiles=false", `CREATE TABLE made (n INT) TBLPROPERTIES ('numFiles'='100', 'totalSize'='1000');
			INSERT INTO made SELECT n FROM many GROUP BY n`, "", storedFiles},
		{"sort-on-insert", "", `CREATE TABLE made (n INT, scattered INT) STORED AS ORC TBLPROPERTIES ('orc.row.index.stride'='1000');
			INSERT INTO made SELECT n, scattered FROM many; SELECT sum(n) FROM made WHERE scattered = 7`, "", rowsRead},
		{"unpartitioned-table", "", `CREATE TABLE IF NOT EXISTS made (n INT, third INT);
			INSERT INTO made SELECT n, third FROM many; SELECT sum(n) FROM made WHERE third = 1`,
			`SET hive.exec.dynamic.partition.mode=nonstrict; CREATE TABLE made (n INT) PARTITIONED BY (third INT);
			INSERT INTO made PARTITION (third) SELECT n, third FROM many; SELECT sum(n) FROM made WHERE third = 1`, rowsRead},
		{"single-reducer", "", "SELECT count(DISTINCT n) FROM many", "SELECT count(*) FROM (SELECT DISTINCT n FROM many) d", largestReducer},
		{"single-reducer", "", "SELECT max(r) FROM (SELECT rank() OVER (ORDER BY n) AS r FROM many) w",
			"SELECT max(r) FROM (SELECT rank() OVER (PARTITION BY scattered ORDER BY n) AS r FROM many) w", largestReducer},
		{"single-reducer", "", "SET hive.strict.checks.cartesian.product=false; SELECT count(*) FROM many a CROSS JOIN (SELECT n FROM many WHERE n < 2) b",
			"SELECT count(*) FROM many a JOIN (SELECT n FROM many WHERE n < 2) b ON a.n = b.n", largestReducer},
		{"skew", "", "CREATE TABLE made AS SELECT n, rare FROM many DISTRIBUTE BY rare",
			"CREATE TABLE made AS SELECT n, rare FROM many DISTRIBUTE BY rare, n", largestReducer},
		{"session-settings", "--hiveconf hive.auto.convert.join=false", "SELECT count(*) FROM many a JOIN many b ON a.n = b.n", "", largestReducer},
	}
	ddl, err := filepath.Abs(gainTables[0])
	must(t, err)
	onOldAndNew(t, gainTables, func(t *testing.T, w *warehouse) {
		for _, c := range cases {
			flags := append(strings.Fields(c.flags), "--select", c.rule, "--unsafe", "--catalog", ddl)
			if len(reportedRules(t, c.script, flags...)) == 0 {
				t.Errorf("%s does not report %s", c.rule, c.script)
			}
			better := c.better
			if better == "" {
				better = fixed(t, c.script, flags...)
			}
			before, after := w.measure(t, c.script, c.gauge), w.measure(t, better, c.gauge)
			if t.Logf("%s: %d -> %d", c.rule, before, after); before == 0 || 2*after > before {
				t.Errorf("no gain from\n%s", better)
			}
		}
	})
}

// TestAddedSettingsExist also shows that the rows stay, and that the plan is vectorized.
func TestAddedSettingsExist(t *testing.T) {
	const query = "SELECT count(*) FROM made a JOIN made b ON a.n = b.n JOIN made c ON a.n = c.n"
	const script = "CREATE TABLE made STORED AS ORC AS SELECT n FROM many WHERE n < 9;\n" + query + ";\n"
	onOldAndNew(t, gainTables, func(t *testing.T, w *warehouse) {
		tuned := fixed(t, script, "--select", "tune", "--tez", "--yarn-max-mb", "2560")
		// This JVM keeps to MapReduce.
		tuned = strings.Replace(tuned, "SET hive.execution.engine=tez;", "", 1)
		got := w.transcript(t, tuned+"EXPLAIN "+query)
		if !strings.Contains(tuned, "hive.tez.java.opts") || !strings.HasPrefix(got, "[9]\n") || !strings.Contains(got, "vectorized") {
			t.Errorf("%s gives\n%s", tuned, got)
		}
	})
}

func TestRowUpdateNeedsATransactionalTable(t *testing.T) {
	onOldAndNew(t, gainTables, func(t *testing.T, w *warehouse) {
		const script = "DELETE FROM many WHERE n = 1"
		if got := w.transcript(t, script); !strings.HasPrefix(got, "refused") || len(reportedRules(t, script, "--select", "row-update")) == 0 {
			t.Errorf("Hive gives %s", got)
		}
	})
}

// TestSettingsThatChangeRows shows why a setting is held back: on Hive 2.3, --unsafe gives other rows.
func TestSettingsThatChangeRows(t *testing.T) {
	const (
		orc     = "CREATE TABLE made (n INT) STORED AS ORC; INSERT INTO made VALUES (1); INSERT INTO made VALUES (2147483647);\n"
		parquet = "CREATE TABLE made (c CHAR(5)) STORED AS PARQUET; INSERT INTO made SELECT 'a' AS c FROM many WHERE n = 1 SORT BY c;\n"
		sorted  = "CREATE TABLE made (n INT) STORED AS ORC; INSERT INTO made VALUES (2147483647); INSERT INTO made SELECT n FROM many WHERE n = 1 SORT BY n;\n"
	)
	cases := []struct{ rule, script, plain, unsafe string }{
		{"session-settings", orc + "SELECT count(*) FROM made WHERE n + 1 > 0", "[1]\n", "[2]\n"},
		{"sort-on-insert", sorted + "SELECT n FROM made WHERE n = 1 UNION ALL SELECT n FROM made WHERE n = 2147483647 ORDER BY n", "[1, 2147483647]\n", "[2147483647]\n"},
		{"sort-on-insert", parquet + "SELECT count(*) FROM made WHERE c = 'a'", "[1]\n", "[0]\n"},
	}
	onOldAndNew(t, gainTables, func(t *testing.T, w *warehouse) {
		for _, c := range cases {
			flags := []string{"--select", c.rule, "--hive-version", w.Version.Release()}
			if safe := fixed(t, c.script, flags...); safe != c.script {
				t.Errorf("taken for safe: %s", safe)
			}
			if w.Version != Hive2 {
				continue
			}
			got := [...]string{w.transcript(t, c.script), w.transcript(t, fixed(t, c.script, append(flags, "--unsafe")...))}
			if want := [...]string{c.plain, c.unsafe}; got != want {
				t.Errorf("%s: got %q, want %q", c.script, got, want)
			}
		}
	})
}
