//go:build hive

package hive

import (
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hiverewrite/golden/hive/internal/querygen"
)

var (
	perRule   = flag.Int("per-rule", 2, "how many random queries each rule of -O is to change on each Hive")
	ruleNames = flag.String("rules", strings.Join(querygen.RestructuringRules, ","), "the rules of -O that are to do so")
)

// TestRestructuring draws queries for -O until each rule has changed enough of them. It passes over one that helps no rule to get there.
func TestRestructuring(t *testing.T) {
	onEachHive(t, drawnTables(), func(t *testing.T, w *warehouse) {
		counts := tally{byRule: map[string]int{}}
		short := func(rule string) bool {
			return counts.byRule[rule] < *perRule && slices.Contains(strings.Split(*ruleNames, ","), rule)
		}
		w.drawRandom(t, &counts, draw{
			query:  querygen.Restructuring,
			target: "test-hive-restructure",
			wanted: func(rules []string) bool { return slices.ContainsFunc(rules, short) },
			done:   func() bool { return !slices.ContainsFunc(querygen.RestructuringRules, short) },
			config: filepath.Join(t.TempDir(), "hiverewrite.toml"),
		})
	})
}

// asOne folds the outcomes of a script into one, for a fix that joins or adds statements. It keeps the last state of each table that lasts.
func asOne(outcomes []outcome) []outcome {
	whole := outcome{outputs: map[string]output{}}
	for _, o := range outcomes {
		if o.refusal != "" {
			return []outcome{o}
		}
		if !strings.HasPrefix(strings.ToUpper(o.statement), "CREATE TEMPORARY TABLE TMP_") && len(o.outputs) > 0 {
			maps.Copy(whole.outputs, o.outputs)
			whole.keys = o.keys
		}
		whole.partitions = append(whole.partitions, o.partitions...)
	}
	slices.Sort(whole.partitions)
	whole.partitions = slices.Compact(whole.partitions)
	return []outcome{whole}
}
