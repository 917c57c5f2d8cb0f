//go:build hive

package hive

import (
	"flag"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var qtestCount = flag.Int("qtests", 3, "how many of the changed scripts of corpus/hive-qtests to run, or 0 for all")

var (
	lineComment = regexp.MustCompile(`(?m)^\s*--.*$`)
	explanation = regexp.MustCompile(`(?i)^explain(\s+(extended|cbo|cost|joincost|formatted|logical|analyze|vectorization|only|summary|operator|expression|detail))*\s+`)
	// groundwork is what a script needs run ahead of a changed statement. Of its settings, those steer the planner.
	groundwork = regexp.MustCompile(`(?i)^(create\s+(\w+\s+)?(table|view|database)|drop\s+(table|view)|alter\s+table|insert|from|use` +
		`|set\s+hive\.(optimize|auto\.convert|cbo|mapred\.mode|strict|exec\.dynamic|support|txn\.manager|ppd|merge\.nway))\b`)
	reachesOut = regexp.MustCompile(`(?i)\bstored\s+by\b|\busing\s+['"]`)
	loading    = regexp.MustCompile("(?is)^load\\s+data\\b.*\\binto\\s+table\\s+([\\w.`]+)(.*)")
	// repeatable statements can run before and after over the same tables. The others are only planned.
	repeatable = regexp.MustCompile(`(?i)^(select|with|from|insert\s+overwrite|\()`)
	appending  = regexp.MustCompile(`(?i)\binsert\s+into\b`)
)

// qtestCounts counts the different changed statements.
type qtestCounts struct{ ran, planned, refused int }

// TestQtests runs what the tool changes in Hive's own tests, which were written to break its planner.
func TestQtests(t *testing.T) {
	before := readScripts(t, filepath.Join(sharedCorpus(t), "hive-qtests"))
	after := rewriteAll(t, before)
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(path string) bool {
		return before[path] == after[path] || len(Split(before[path])) != len(Split(after[path]))
	})
	if *qtestCount > 0 {
		paths = paths[:min(len(paths), *qtestCount)]
	}
	onEachHive(t, []string{"testdata/qtests.hql"}, func(t *testing.T, w *warehouse) {
		var counts qtestCounts
		for _, path := range paths {
			w.replay(t, path, qtestStatements(before[path]), qtestStatements(after[path]), &counts)
			must(t, w.restore())
		}
		if t.Logf("%s, %d scripts: %+v", w.Version, len(paths), counts); counts.ran == 0 {
			t.Error("no changed statement ran")
		}
	})
}

// qtestStatements takes the query out of each EXPLAIN.
func qtestStatements(script string) []string {
	statements := Split(script)
	for i, statement := range statements {
		statements[i] = explanation.ReplaceAllString(strings.TrimSpace(lineComment.ReplaceAllString(statement, "")), "")
	}
	return statements
}

// replay goes through a script as far as its last change, passing over what Hive refuses.
func (w *warehouse) replay(t *testing.T, path string, before, after []string, counts *qtestCounts) {
	for len(before) > 0 && before[len(before)-1] == after[len(before)-1] {
		before = before[:len(before)-1]
	}
	seen := map[string]bool{}
	for i, statement := range before {
		if reachesOut.MatchString(statement) {
			continue
		}
		if key := strings.Join(strings.Fields(statement), " "); statement != after[i] && !seen[key] {
			seen[key] = true
			for _, fault := range w.compareInPlace(t, statement, after[i], counts) {
				t.Errorf("%s, %s: %s\n-- before\n%s\n-- after\n%s", w.Version, path, fault, statement, after[i])
			}
		}
		if match := loading.FindStringSubmatch(statement); match != nil {
			statement = w.standInFor(match[1], match[2])
		}
		if groundwork.MatchString(statement) {
			if _, err := w.run(w.confine(statement)); !Refused(err) {
				must(t, err)
			}
		}
	}
}

// standInFor returns an INSERT in place of the LOAD of a file that the corpus lacks, or "".
func (w *warehouse) standInFor(table, partition string) string {
	result, err := w.Compile("SELECT * FROM " + table)
	if err != nil {
		return ""
	}
	values := make([]string, max(0, len(result.Columns)-strings.Count(partition, "=")))
	for i := range values {
		values[i] = []string{"key", "length(value) - 4"}[i%2]
	}
	return "INSERT INTO " + table + " " + partition + " SELECT " + strings.Join(values, ", ") + " FROM default.src"
}

func (w *warehouse) compareInPlace(t *testing.T, before, after string, counts *qtestCounts) []string {
	w.plansOnly = !repeatable.MatchString(before) || appending.MatchString(before)
	defer func() { w.plansOnly = false }()
	want, err := w.observeStatements([]string{before}, nil)
	if Refused(err) {
		// A materialized CTE is a table that the statement writes, and that is gone before it can be read.
		w.plansOnly = true
		want, err = w.observeStatements([]string{before}, nil)
	}
	must(t, err)
	switch {
	case !ran(want):
		counts.refused++
		return nil
	case w.plansOnly:
		counts.planned++
	default:
		counts.ran++
	}
	got, err := w.observeStatements([]string{after}, nil)
	must(t, err)
	return judge(want, got, true)
}
