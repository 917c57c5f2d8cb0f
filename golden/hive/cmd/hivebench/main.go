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
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"hiverewrite/golden/hive"
)

//go:embed tables.hql catalog.toml
var files embed.FS

var (
	tool     = flag.String("tool", "hiverewrite", "the command to measure")
	versions = flag.String("version", "2,4", "the Hives to run on")
	pairs    = flag.Int("pairs", 3, "the timed pairs of runs, after one to warm up")
)

type benchmark struct {
	rule, name string
	// query is written to a table, so that no time goes to fetching rows.
	query string
	flags []string
}

var benchmarks = []benchmark{
	{rule: "join-order", name: "100,000 rows a key", query: "SELECT o.k, h.payload FROM hot h JOIN owners o ON h.k = o.k"},
	{rule: "join-order", name: "4 rows a key", query: "SELECT o.k, m.payload FROM mild m JOIN owners o ON m.k = o.k"},
	{rule: "order-by", name: "even keys", query: "SELECT k, payload FROM mild ORDER BY k, payload"},
	{rule: "order-by", name: "one key holds 70%", query: "SELECT k, payload FROM lopsided ORDER BY k, payload"},
	{rule: "partition-filter", name: "bound over `<=`",
		query: "SELECT e.k, d.payload FROM events e JOIN details d ON e.k = d.k WHERE d.dt <= e.dt AND e.dt <= '2024-01-10'"},
	{rule: "partition-filter", name: "correlated `EXISTS`",
		query: "SELECT e.k, e.payload FROM events e WHERE e.dt = '2024-01-10' AND EXISTS (SELECT 1 FROM details d WHERE d.k = e.k AND d.dt = e.dt)"},
	{rule: "partition-filter", name: "`time-partition`",
		query: "SELECT k, payload FROM events WHERE ts >= '2024-01-13 06:00:00' AND ts < '2024-01-13 18:00:00'"},
	{rule: "partition-policy", name: "one day of ten", query: "SELECT k % 100, max(payload) FROM details GROUP BY k % 100",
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
	list, err := hive.ParseVersions(*versions)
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
	for _, v := range list {
		if err := runOn(v, catalog); err != nil {
			return err
		}
	}
	return nil
}

func runOn(v hive.Version, catalog string) (err error) {
	h, err := hive.Start(v, "mr")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.Close()) }()
	tables, err := files.ReadFile("tables.hql")
	if err != nil {
		return err
	}
	if _, err := h.RunScript(string(tables)); err != nil {
		return err
	}
	fmt.Printf("\n| %s | Case | Partitions | Rows read | Largest reducer | MB written | CPU, after ÷ before |\n", v)
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- |")
	for _, b := range benchmarks {
		before := "INSERT OVERWRITE TABLE sink " + b.query + ";"
		after, err := b.rewrite(before, catalog)
		if err != nil {
			return err
		}
		figures, err := measure(h, before, after)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s |\n", b.rule, b.name, figures)
	}
	return nil
}

func (b benchmark) rewrite(script, catalog string) (string, error) {
	cmd := exec.Command(*tool, append([]string{"--quiet", "--select", b.rule,
		"--catalog", filepath.Join(catalog, "tables.hql"), "--catalog", filepath.Join(catalog, "catalog.toml")}, b.flags...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(script), os.Stderr
	output, err := cmd.Output()
	if err == nil && string(output) == script {
		err = fmt.Errorf("%s changed nothing in: %s", b.rule, script)
	}
	return string(output), err
}

// measure runs the two scripts in pairs, taking turns to go first so that drift favours neither.
func measure(h *hive.Hive, before, after string) (string, error) {
	scripts := [2]string{before, after}
	var results [2]hive.Result
	var ratios []float64
	for pair := range *pairs + 1 {
		for _, side := range []int{pair % 2, 1 - pair%2} {
			var err error
			if results[side], err = h.RunScript(scripts[side]); err != nil {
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
		cells = append(cells, change(figure(results[0]), figure(results[1])))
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
