//go:build hive

package hive

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// untried starts the risk of a fix beside a construct that is not on its rule's list.
const untried = "no test on real Hive has tried this fix beside "

// A leg is a way to fill in the stops of the tour so that some rules have a fix to make.
type leg struct {
	rules, flags []string
	// rows stands for @rows, and order for @order.
	rows, order string
	// store goes before a stop that is a query, and reader, which only the tool sees, after each stop.
	store, reader string
	// long is set for one of which a run visits only a few stops, unless it has -whole-tour.
	long bool
}

var (
	wholeTour = flag.Bool("whole-tour", false, "take the rules of -O to every stop of the tour")
	tourRules = flag.String("tour-rules", "", "take only the legs of these rules")
)

const oneTable = "(SELECT cid, page, ts, hour(ts) AS n, dt FROM visits)"

var legs = []leg{{
	rules: []string{"join-order", "partition-filter"},
	rows:  "(SELECT v.cid, v.page, v.ts, c.items AS n, v.dt FROM visits v JOIN carts c ON v.cid = c.cid WHERE c.dt <= v.dt AND v.dt <= '2024-02-01')",
}, {
	// The declared filter keeps every partition, so the rows must stay.
	rules: []string{"order-by", "partition-policy"}, flags: []string{"--partition-filter", "visits: dt < '2100'"},
	rows: oneTable, order: " ORDER BY k", store: "CREATE TABLE made AS ",
}, {
	rules: []string{"sort-on-insert"}, flags: []string{"--hiveconf", "hive.optimize.index.filter=true"},
	rows: oneTable, store: "CREATE TABLE made STORED AS ORC AS ", reader: "SELECT 1 FROM made WHERE k = 1;",
}, {
	rules: []string{"count-distinct"}, flags: []string{"-O"}, long: true,
	rows: "(SELECT cid, page, ts, CAST(x AS INT) AS n, dt FROM" +
		" (SELECT cid, min(page) AS page, min(ts) AS ts, min(dt) AS dt, count(DISTINCT page) AS x, count(DISTINCT if(cid > 1, page, NULL)) AS y FROM visits GROUP BY cid) a" +
		" WHERE x + y > 0)",
}, {
	rules: []string{"merge-scans"}, flags: []string{"-O"}, long: true,
	rows: "(SELECT a.cid, a.page, a.ts, CAST(a.x AS INT) AS n, a.dt FROM" +
		" (SELECT cid, min(page) AS page, min(ts) AS ts, min(dt) AS dt, count(page) AS x FROM visits GROUP BY cid) a" +
		" JOIN (SELECT cid, count(*) AS z FROM visits WHERE page <> 'x' GROUP BY cid) b ON a.cid = b.cid WHERE b.z > 0)",
}, {
	// USING needs the optimizer, so before Hive 4.1 inline stands in a subquery.
	rules: []string{"merge-scans"}, flags: []string{"-O"}, long: true,
	rows: "(SELECT cid, page, CAST('2024-01-31 10:00:00' AS TIMESTAMP) AS ts, tier AS n, dt FROM" +
		" (SELECT cid, '2024-01-31' AS dt, min(url) AS page FROM clicks GROUP BY cid" +
		" UNION ALL SELECT cid, '2024-02-01' AS dt, max(url) AS page FROM clicks WHERE region <> 'west' GROUP BY cid" +
		" UNION ALL SELECT cid, '2024-01-30' AS dt, max(url) AS page FROM clicks WHERE region <> 'north' GROUP BY cid) u JOIN customers USING (cid))",
}, {
	rules: []string{"json-tuple", "semi-join"}, flags: []string{"-O"}, long: true,
	rows: "(SELECT e.cid, e.page, CAST('2024-01-31 10:00:00' AS TIMESTAMP) AS ts, e.n, e.dt FROM" +
		" (SELECT cid, nvl(get_json_object(body, '$.os'), kind) AS page, length(nvl(get_json_object(body, '$.n'), get_json_object(body, '$.cid'))) AS n, dt FROM events) e" +
		" JOIN (SELECT DISTINCT cid, oid FROM orders) d ON e.cid = d.cid AND e.cid + 10 = d.oid)",
}, {
	rules: []string{"or-join", "union-all", "null-keys"}, flags: []string{"-O", "--hiveconf", "hive.strict.checks.cartesian.product=false"}, long: true,
	rows: "(SELECT cid, page, CAST('2024-01-31 10:00:00' AS TIMESTAMP) AS ts, CAST(n AS INT) AS n, dt FROM" +
		" (SELECT '2024-01-31' AS dt, o.cid, min(c.region) AS page, count(*) AS n FROM orders o JOIN customers c ON o.cid = c.cid OR o.oid = c.cid GROUP BY o.cid" +
		" UNION SELECT '2024-02-01' AS dt, k.cid, min(g.label) AS page, count(*) AS n FROM clicks k LEFT JOIN regions g ON k.region = g.region GROUP BY k.cid) u)",
}}

var isQuery = regexp.MustCompile(`^(SELECT|WITH|\()`)

// script fills in a stop, whose last statement is the one on show. It returns the line of that too.
func (l leg) script(stop string) (text string, line int) {
	statements := Split(stop)
	last := statements[len(statements)-1]
	if isQuery.MatchString(last) && !strings.Contains(last, "INSERT") {
		last = l.store + last
	}
	for _, statement := range statements[:len(statements)-1] {
		text += statement + ";\n"
	}
	fill := strings.NewReplacer("@rows", l.rows, " @order", l.order)
	return fill.Replace(text + last + ";\n"), strings.Count(text, "\n") + 1
}

// TestTour runs each rule that has a list of covers beside every construct of testdata/tour.hql.
// The list must hold just the constructs beside which a fix was made and Hive gave the same.
func TestTour(t *testing.T) {
	stops := strings.Split(strings.TrimSpace(readFile(t, "testdata/tour.hql")), "\n\n")[1:]
	pattern, err := regexp.Compile(*casePattern)
	must(t, err)
	toured := func(rule string) bool {
		return *tourRules == "" || slices.Contains(strings.Split(*tourRules, ","), rule)
	}
	var lock sync.Mutex
	seen, visited := map[string]map[string]bool{}, map[string]bool{}
	t.Run("run", func(t *testing.T) {
		onEachHive(t, randomTables, func(t *testing.T, w *warehouse) {
			for i, stop := range stops {
				for _, l := range legs {
					if !pattern.MatchString(stop) || l.long && !*wholeTour && i%16 != 3 || !slices.ContainsFunc(l.rules, toured) {
						continue
					}
					rules, constructs := w.visit(t, l, stop)
					lock.Lock()
					for _, rule := range rules {
						if visited[stop] = true; seen[rule] == nil {
							seen[rule] = map[string]bool{}
						}
						for _, name := range constructs {
							seen[rule][name] = true
						}
					}
					lock.Unlock()
				}
			}
		})
	})
	if *casePattern != "" || len(chosen(t, Versions...)) < len(Versions) {
		return
	}
	for _, stop := range stops {
		if !visited[stop] && *tourRules == "" {
			t.Errorf("no rule was seen at this stop:\n%s", stop)
		}
	}
	for _, l := range legs {
		if l.long && !*wholeTour || !slices.ContainsFunc(l.rules, toured) {
			continue
		}
		for _, rule := range l.rules {
			path, got := "../../rewrite/internal/covers/lists/"+rule+".txt", strings.Join(slices.Sorted(maps.Keys(seen[rule])), "\n")+"\n"
			if *update && !t.Failed() {
				must(t, os.WriteFile(path, []byte(got), 0o644))
			}
			if diff := cmp.Diff(readFile(t, path), got); diff != "" {
				t.Errorf("%s (-listed +seen):\n%.2000s", path, diff)
			}
		}
	}
}

// visit returns the rules whose fixes kept the result of a stop, with the stop's constructs.
func (w *warehouse) visit(t *testing.T, l leg, stop string) (rules, constructs []string) {
	t.Helper()
	config, err := filepath.Abs("testdata/tour.toml")
	must(t, err)
	text, line := l.script(stop)
	input := text + l.reader
	args := slices.Concat([]string{"--config", config, "--hive-version", w.Version.Release()}, l.flags)
	findings, err := findingsOf(input, append(args, "--select", strings.Join(l.rules, ","))...)
	must(t, err)
	for _, f := range findings {
		// These two faults make a fix unsafe for the sake of other readers. It must still keep the statement's own rows.
		if f.Line >= line && (f.Applied || strings.HasPrefix(f.Risk, untried) || f.Fault == "readers-of-a-view" || f.Fault == "union-subfolders") {
			rules = append(rules, f.Rule)
		}
	}
	if slices.Sort(rules); len(rules) == 0 {
		return nil, nil
	}
	rules = slices.Compact(rules)
	after, err := runTool(input, append(args, "--unsafe", "--select", strings.Join(rules, ","))...)
	must(t, err)
	after = strings.TrimSuffix(after, l.reader)
	result, err := w.try(rewrite{before: text, after: after, flags: l.flags}, true)
	must(t, err)
	if !ran(result.before) {
		if *showRefusals {
			t.Logf("%s refuses: %.200s\n%.100s", w.Version, result.before[len(result.before)-1].refusal, stop)
		}
		return nil, nil
	}
	if len(result.faults) > 0 {
		t.Errorf("%s, %v: %s\n%s", w.Version, rules, strings.Join(result.faults, "\n"), after)
		return nil, nil
	}
	// A later round reads what an earlier one wrote.
	for _, script := range []string{text, after} {
		output, err := runRegistry(script, "constructs", randomTables[0])
		must(t, err)
		for entry := range strings.Lines(output) {
			var at int
			if _, err := fmt.Sscan(entry, &at); err == nil && at >= line {
				_, name, _ := strings.Cut(strings.TrimSpace(entry), " ")
				constructs = append(constructs, name)
			}
		}
	}
	return rules, constructs
}
