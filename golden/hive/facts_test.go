//go:build hive

package hive

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "record Hive's answers to testdata/facts.hql")

// probes turn a statement into a line of text. testdata/facts.hql describes them.
var probes = map[string]func(*Hive, string) (string, error){
	"PLAN": func(h *Hive, statement string) (string, error) {
		result, err := h.Compile(statement)
		if result.Optimized {
			return "compiles with the optimizer", err
		}
		return "compiles without the optimizer", err
	},
	"ROWS": func(h *Hive, statement string) (string, error) {
		result, err := h.Run(statement)
		return oneLine(slices.Sorted(slices.Values(result.Rows))), err
	},
	"ORDER": func(h *Hive, statement string) (string, error) {
		result, err := h.Run(statement)
		return oneLine(result.Rows), err
	},
	"READS": func(h *Hive, statement string) (string, error) {
		result, err := h.Compile(statement)
		counts := map[string]int{}
		for _, partition := range result.Partitions {
			counts[strings.Split(partition, "@")[1]]++
		}
		var tables []string
		for _, table := range slices.Sorted(maps.Keys(counts)) {
			tables = append(tables, fmt.Sprint(table, " ", counts[table]))
		}
		return oneLine(tables), err
	},
	"JOINS": func(h *Hive, statement string) (string, error) {
		plan, err := h.Explain("EXTENDED " + statement)
		return oneLine(joinShape.FindAllString(plan, -1)), err
	},
}

var joinShape = regexp.MustCompile(`alias: \w+|tag: \d|Map Join|(?:\w+ )?(?:Inner|Outer) Join`)

func oneLine(rows []string) string {
	return "[" + strings.ReplaceAll(strings.Join(rows, ", "), "\t", " ") + "]"
}

// TestFacts pins the behaviour that the rules rest on, so that a new Hive shows where it differs.
func TestFacts(t *testing.T) {
	onOldAndNew(t, acceptanceTables, func(t *testing.T, w *warehouse) {
		var answers strings.Builder
		for _, statement := range Split(readFile(t, "testdata/facts.hql")) {
			name, rest, _ := strings.Cut(statement, " ")
			probe := probes[name]
			switch {
			case name == "SECTION":
				must(t, w.restore())
				fmt.Fprintf(&answers, "\n# %s\n", rest)
			case probe == nil:
				fmt.Fprintln(&answers, statement)
				if _, err := w.run(statement); err != nil {
					fmt.Fprintf(&answers, "    %s\n", refusalLine(t, err))
				}
			default:
				fmt.Fprintln(&answers, statement)
				for _, optimizer := range []bool{false, true} {
					must(t, w.setOptimizer(optimizer))
					answer, err := probe(w.Hive, rest)
					if err != nil {
						answer = refusalLine(t, err)
					}
					fmt.Fprintf(&answers, "    %-4s %s\n", onOff(optimizer)+":", answer)
				}
			}
		}
		path := fmt.Sprintf("testdata/facts.hive%d.txt", w.Version)
		if *update {
			must(t, os.WriteFile(path, []byte(answers.String()), 0o644))
		}
		if diff := cmp.Diff(readFile(t, path), answers.String()); diff != "" {
			t.Errorf("%s (-recorded +now):\n%s", path, diff)
		}
	})
}

func refusalLine(t *testing.T, err error) string {
	t.Helper()
	if !Refused(err) {
		t.Fatal(err)
	}
	line, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "FAILED: "), "\n")
	return fmt.Sprintf("refused: %.110s", line)
}
