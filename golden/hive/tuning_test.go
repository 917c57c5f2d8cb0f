//go:build hive

package hive

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

type reportedFinding struct {
	Rule string
	Line int
}

// reportedFindings runs the tool on a script, with the DDL of the acceptance tables.
func reportedFindings(t *testing.T, script string, args ...string) []reportedFinding {
	t.Helper()
	output, err := runTool(script, slices.Concat(withSchema(t), args, []string{"--output-format", "json"})...)
	must(t, err)
	var report struct {
		Files []struct{ Findings []reportedFinding }
	}
	must(t, json.Unmarshal([]byte(output), &report))
	return report.Files[0].Findings
}

func reportedRules(t *testing.T, script string, args ...string) (rules []string) {
	t.Helper()
	for _, f := range reportedFindings(t, script, args...) {
		rules = append(rules, f.Rule)
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

// TestErrorsAreWhatHiveRefuses gives each line of testdata/errors.hql to Hive and to the tool.
// With the version, the tool must report just those that Hive refuses; without, none that it takes.
func TestErrorsAreWhatHiveRefuses(t *testing.T) {
	onOldAndNew(t, acceptanceTables, func(t *testing.T, w *warehouse) {
		for line := range strings.Lines(readFile(t, "testdata/errors.hql")) {
			if strings.HasPrefix(line, "--") || line == "\n" {
				continue
			}
			var refusal error
			for _, statement := range Split(line) {
				if _, refusal = w.Compile(statement); refusal != nil {
					refusalLine(t, refusal)
					break
				}
			}
			must(t, w.restore())
			if rules := reportedRules(t, line, "--select", "errors", "--hive-version", w.Version.Release()); len(rules) > 0 != (refusal != nil) {
				t.Errorf("%sreported by %q, but Hive says %.200v", line, rules, refusal)
			}
			if rules := reportedRules(t, line, "--select", "errors"); len(rules) > 0 && refusal == nil {
				t.Errorf("%sreported by %q for any version", line, rules)
			}
		}
	})
}

// TestKeywordsAsNames tries each keyword of the grammar wherever a name can stand.
func TestKeywordsAsNames(t *testing.T) {
	words := regexp.MustCompile(`\b([A-Z_]{2,}),`).FindAllStringSubmatch(readFile(t, "../../grammar/HiveTokens.g4"), -1)
	words = append(words, regexp.MustCompile(`(?m)^(\w+) `).FindAllStringSubmatch(readFile(t, "../../rewrite/internal/hive/reserved.txt"), -1)...)
	var statements []string
	for _, word := range words {
		for _, form := range []string{"CREATE TABLE t (a INT, @ STRUCT<@:INT>)", "SELECT a AS @, t.@ FROM t", "SELECT a, @ FROM t WHERE @ = 1", "INSERT INTO db.@ (@) SELECT 1"} {
			statements = append(statements, strings.ReplaceAll(form, "@", strings.ToLower(word[1])))
		}
	}
	slices.Sort(statements)
	statements = slices.Compact(statements)
	script := strings.Join(statements, ";\n") + ";\n"
	onOldAndNew(t, acceptanceTables, func(t *testing.T, w *warehouse) {
		flags := []string{"--select", "reserved-word", "--hive-version", w.Version.Release()}
		output, err := runTool(script, flags...)
		must(t, err)
		unread := map[int]bool{}
		for _, f := range reportedFindings(t, script, flags...) {
			unread[f.Line-1] = unread[f.Line-1] || f.Rule == "syntax"
		}
		fixed := 0
		for i, after := range Split(output) {
			if _, err := w.Parse(after); err != nil && !unread[i] {
				t.Errorf("%s: %s", after, refusalLine(t, err))
			}
			if after == statements[i] {
				continue
			}
			if fixed++; !Refused(second(w.Parse(statements[i]))) {
				t.Errorf("Hive takes %s as it is", statements[i])
			}
		}
		if t.Logf("%d of %d statements fixed", fixed, len(statements)); fixed == 0 {
			t.Error("nothing was put to the test")
		}
	})
}

func second(_ string, err error) error { return err }

// TestSilentFaults shows what a script does before the fix of a rule that Hive lets pass, and after it.
func TestSilentFaults(t *testing.T) {
	const twoLevels = "SET hive.exec.dynamic.partition.mode=nonstrict; CREATE TABLE p (n INT) PARTITIONED BY (dt STRING, hr STRING);"
	cases := []struct{ rule, script, before, after string }{
		{"setting", "SET hive.exec.parallel=true\nSELECT 1; SELECT 2", "[2]", "[1]\n[2]"},
		{"setting", "SET hive.fetch.task.conversion=more; SET hive.groupby.position.alias='true'; SELECT region FROM regions WHERE label = 'N' GROUP BY 1", "refused", "[north]"},
		{"partition-literal", "SELECT page FROM visits WHERE dt = 2024-01-30; SELECT 0", "[0]", "[home]\n[0]"},
		{"partition-literal", twoLevels + "ALTER TABLE p ADD PARTITION (dt='d', hr=01); SHOW PARTITIONS p", "[dt=d/hr=1]", "[dt=d/hr=01]"},
		{"partition-literal", twoLevels + "INSERT INTO p PARTITION (dt='d', hr='01') SELECT 7; SELECT n FROM p WHERE hr = 1; SELECT 0", "[7]\n[0]", "[0]"},
		{"partition-spec", twoLevels + "INSERT INTO p PARTITION (hr, dt) SELECT 1, 'h' AS hr, 'd' AS dt; SHOW PARTITIONS p", "[dt=h/hr=d]", "[dt=h/hr=d]"},
	}
	onOldAndNew(t, acceptanceTables, func(t *testing.T, w *warehouse) {
		for _, c := range cases {
			flags := []string{"--select", c.rule, "--unsafe"}
			if rules := reportedRules(t, c.script, flags...); !slices.Equal(rules, []string{c.rule}) {
				t.Errorf("%s: reported by %q", c.script, rules)
			}
			scripts := []string{c.script, fixed(t, c.script, flags...)}
			for i, want := range []string{c.before, c.after} {
				if got := w.transcript(t, scripts[i]); !strings.HasPrefix(got, want) {
					t.Errorf("%s: got %s, want %s", scripts[i], got, want)
				}
			}
		}
	})
}

func fixed(t *testing.T, script string, flags ...string) string {
	t.Helper()
	output, err := runTool(script, slices.Concat(withSchema(t), flags)...)
	must(t, err)
	return output
}

func withSchema(t *testing.T) []string {
	t.Helper()
	schema, err := filepath.Abs(acceptanceTables[0])
	must(t, err)
	return []string{"--catalog", schema}
}
