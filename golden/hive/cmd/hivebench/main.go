// Hivebench measures on real Hive what each rewrite gains, and prints a Markdown table.
package main

import (
	"embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"hiverewrite/golden/hive"
)

//go:embed *.hql catalog.toml
var files embed.FS

var (
	tool  = flag.String("tool", "hiverewrite", "the command to measure")
	only  = flag.String("case", "", "a pattern for the engine, rule and name of the cases to run")
	pairs = flag.Int("pairs", 3, "the timed pairs of runs, after one to warm up")
)

type benchmark struct {
	rule, name string
	// script writes to tables, so that no time goes to fetching rows.
	script string
	flags  []string
}

// A suite is the benchmarks that share a Hive.
type suite struct {
	version        hive.Version
	engine, tables string
	benchmarks     []benchmark
}

const toSink = "INSERT OVERWRITE TABLE sink "

func embedded(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

var rewrites = []benchmark{
	{rule: "join-order", name: "100,000 rows a key", script: toSink + "SELECT o.k, h.payload FROM hot h JOIN owners o ON h.k = o.k"},
	{rule: "join-order", name: "4 rows a key", script: toSink + "SELECT o.k, m.payload FROM mild m JOIN owners o ON m.k = o.k"},
	{rule: "order-by", name: "even keys", script: toSink + "SELECT k, payload FROM mild ORDER BY k, payload"},
	{rule: "order-by", name: "one key holds 70%", script: toSink + "SELECT k, payload FROM lopsided ORDER BY k, payload"},
	{rule: "partition-filter", name: "bound over `<=`",
		script: toSink + "SELECT e.k, d.payload FROM events e JOIN details d ON e.k = d.k WHERE d.dt <= e.dt AND e.dt <= '2024-01-10'"},
	{rule: "partition-filter", name: "correlated `EXISTS`",
		script: toSink + "SELECT e.k, e.payload FROM events e WHERE e.dt = '2024-01-10' AND EXISTS (SELECT 1 FROM details d WHERE d.k = e.k AND d.dt = e.dt)"},
	{rule: "partition-filter", name: "`time-partition`",
		script: toSink + "SELECT k, payload FROM events WHERE ts >= '2024-01-13 06:00:00' AND ts < '2024-01-13 18:00:00'"},
	{rule: "partition-policy", name: "one day of ten", script: toSink + "SELECT k % 100, max(payload) FROM details GROUP BY k % 100",
		flags: []string{"--unsafe", "--partition-filter", "dt = '2024-01-10'"}},
}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "hivebench:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	if *pairs < 1 {
		return errors.New("-pairs must be at least 1")
	}
	catalog, err := os.MkdirTemp("", "hivebench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(catalog)) }()
	if err := os.CopyFS(catalog, files); err != nil {
		return err
	}
	// Only MapReduce tells how large a reducer was, and it shares no read among totals.
	onMapReduce := slices.DeleteFunc(restructurings(), func(b benchmark) bool { return b.rule != "null-keys" && !strings.Contains(b.name, " totals") })
	for _, s := range []suite{
		{hive.Hive2, "mr", "tables.hql", rewrites}, {hive.Hive4, "mr", "tables.hql", rewrites},
		{hive.Hive4, "tez", "warehouse.hql", restructurings()}, {hive.Hive4, "mr", "warehouse.hql", onMapReduce},
	} {
		s.benchmarks = slices.DeleteFunc(slices.Clone(s.benchmarks), func(b benchmark) bool { return !pattern.MatchString(s.engine + " " + b.rule + " " + b.name) })
		if len(s.benchmarks) == 0 {
			continue
		}
		if err := s.run(catalog); err != nil {
			return err
		}
	}
	return nil
}

func (s suite) run(catalog string) (err error) {
	scripts := make([][2]string, len(s.benchmarks))
	for i, b := range s.benchmarks {
		scripts[i][0] = b.script + ";"
		if scripts[i][1], err = b.rewrite(scripts[i][0], filepath.Join(catalog, s.tables), filepath.Join(catalog, "catalog.toml")); err != nil {
			return err
		}
	}
	h, err := hive.Start(s.version, s.engine)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.Close()) }()
	if _, err := h.RunScript(embedded(s.tables)); err != nil {
		return err
	}
	counters := " Partitions | Rows read | Largest reducer | MB written |"
	if s.engine == "tez" {
		counters = ""
	}
	heading := fmt.Sprintf("| %s, %s | Case |%s CPU, after ÷ before |", s.version, s.engine, counters)
	fmt.Printf("\n%s\n|%s\n", heading, strings.Repeat(" --- |", strings.Count(heading, "|")-1))
	for i, b := range s.benchmarks {
		figures, err := measure(h, scripts[i])
		if err != nil {
			return fmt.Errorf("%s, %s: %w", b.rule, b.name, err)
		}
		fmt.Printf("| %s | %s | %s |\n", b.rule, b.name, figures)
	}
	return nil
}

func (b benchmark) rewrite(script, tables, facts string) (string, error) {
	cmd := exec.Command(*tool, append([]string{"--quiet", "--select", b.rule, "--catalog", tables, "--catalog", facts}, b.flags...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(script), os.Stderr
	output, err := cmd.Output()
	if err == nil && string(output) == script {
		err = fmt.Errorf("%s changed nothing in: %s", b.rule, script)
	}
	return string(output), err
}

// runWhole returns the result of a script's last statement, with the CPU of them all.
func runWhole(h *hive.Hive, script string) (last hive.Result, err error) {
	var cpu time.Duration
	for _, statement := range hive.Split(script) {
		if last, err = h.Run(statement); err != nil {
			return last, err
		}
		cpu += last.CPU
	}
	last.CPU = cpu
	return last, nil
}

// measure runs the two scripts in pairs, taking turns to go first so that drift favours neither.
func measure(h *hive.Hive, scripts [2]string) (string, error) {
	var results [2]hive.Result
	var ratios []float64
	for pair := range *pairs + 1 {
		for _, side := range []int{pair % 2, 1 - pair%2} {
			var err error
			if results[side], err = runWhole(h, scripts[side]); err != nil {
				return "", err
			}
		}
		if pair > 0 {
			ratios = append(ratios, results[1].CPU.Seconds()/results[0].CPU.Seconds())
		}
	}
	slices.Sort(ratios)
	var cells []string
	for _, figure := range []func(hive.Result) int64{
		func(r hive.Result) int64 { return int64(len(r.Partitions)) },
		func(r hive.Result) int64 { return r.Counters["MAP_INPUT_RECORDS"] },
		func(r hive.Result) int64 { return r.LargestReducer },
		func(r hive.Result) int64 { return (r.BytesWritten + 500_000) / 1_000_000 },
	} {
		if h.Engine == "mr" {
			cells = append(cells, change(figure(results[0]), figure(results[1])))
		}
	}
	cells = append(cells, fmt.Sprintf("%.2f (%.2f–%.2f)", ratios[len(ratios)/2], ratios[0], ratios[len(ratios)-1]))
	return strings.Join(cells, " | "), nil
}

var english = message.NewPrinter(language.English)

func change(before, after int64) string {
	if before == after {
		return english.Sprint(before)
	}
	return english.Sprintf("%d → %d", before, after)
}
