//go:build hive

package hive

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	explainLine  = regexp.MustCompile(`(?im)^explain\b[\w ]*\r?$`)
	creation     = regexp.MustCompile(`(?i)^create\s+(external\s+)?(table|view)\s`)
	databaseLine = regexp.MustCompile(`(?im)^(create database|use)\s.*$`)
)

func TestTPCDSStillCompiles(t *testing.T) {
	dir := filepath.Join(sharedCorpus(t), "tpc")
	ddl := databaseLine.ReplaceAllString(readFile(t, filepath.Join(dir, "tpcds-ddl/text/alltables.sql")), "")
	catalog := filepath.Join(t.TempDir(), "tables.sql")
	must(t, os.WriteFile(catalog, []byte(ddl), 0o644))
	scripts, changed := tpcChanges(t, filepath.Join(dir, "tpcds-queries"), "testdata/tpcds.toml", "--catalog", catalog)
	onOldAndNew(t, nil, func(t *testing.T, w *warehouse) {
		w.createTables(t, ddl)
		checkCompiles(t, w, changed, func(path string) {
			must(t, w.Reset())
			w.createTables(t, scripts[path])
		})
	})
}

func TestTPCHStillCompiles(t *testing.T) {
	scripts, changed := tpcChanges(t, filepath.Join(sharedCorpus(t), "tpc/tpch-queries"), "testdata/tpch.toml")
	onOldAndNew(t, nil, func(t *testing.T, w *warehouse) {
		checkCompiles(t, w, changed, func(path string) {
			must(t, w.restore())
			w.createTables(t, scripts[path])
		})
	})
}

// tpcChanges returns a folder's scripts, less their EXPLAIN, and what either join strategy makes of them, by path.
func tpcChanges(t *testing.T, dir, statistics string, flags ...string) (map[string]string, map[string][]change) {
	scripts := readScripts(t, dir)
	for path, script := range scripts {
		scripts[path] = explainLine.ReplaceAllString(script, "")
	}
	statistics, err := filepath.Abs(statistics)
	must(t, err)
	changed := map[string][]change{}
	for _, strategy := range []string{"multiplicity", "largest-first"} {
		rewritten := rewriteAll(t, scripts, slices.Concat(flags, []string{"--catalog", statistics, "--unsafe", "--join-strategy", strategy})...)
		for _, c := range changes(scripts, rewritten) {
			if !slices.Contains(changed[c.path], c) {
				changed[c.path] = append(changed[c.path], c)
			}
		}
	}
	return scripts, changed
}

// createTables runs the CREATE statements of a script. A few are invalid, and their queries then count as refused.
func (w *warehouse) createTables(t *testing.T, script string) {
	for _, statement := range sqlStatements(script) {
		if creation.MatchString(statement) {
			if _, err := w.run(w.confine(statement)); !Refused(err) {
				must(t, err)
			}
		}
	}
}

func checkCompiles(t *testing.T, w *warehouse, changed map[string][]change, prepare func(path string)) {
	compiled, refused := 0, 0
	for _, path := range slices.Sorted(maps.Keys(changed)) {
		prepare(path)
		for _, c := range changed[path] {
			_, err := w.Explain(c.after)
			if !Refused(err) {
				must(t, err)
				compiled++
			} else if _, errBefore := w.Explain(c.before); Refused(errBefore) {
				refused++
			} else {
				must(t, errBefore)
				t.Errorf("%s no longer compiles: %v\n%s", path, err, strings.TrimSpace(c.after))
			}
		}
	}
	if compiled == 0 {
		t.Error("no changed statement compiles")
	}
	t.Logf("%d changed statements of %d scripts compile on %s, which refuses the original of %d more", compiled, len(changed), w.Version, refused)
}
