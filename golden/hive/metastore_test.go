//go:build hive

package hive

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The statements that only one version takes.
var metastoreExtras = map[Version]string{
	Hive2: transactions + `CREATE TABLE shop.ledger (id int) CLUSTERED BY (id) INTO 2 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional'='true');`,
	Hive4: `ALTER TABLE shop.items ADD CONSTRAINT items_key UNIQUE (kind, price) DISABLE RELY;
		CREATE MATERIALIZED VIEW shop.ids DISABLE REWRITE AS SELECT id FROM shop.items;
		-- The harness's metastore makes its table of partition statistics on the first read.
		DESCRIBE FORMATTED shop.orders PARTITION (dt='2024-01-31', hr=9) oid;` + transactions +
		`CREATE TABLE shop.ledger (id int) TBLPROPERTIES ('transactional'='true', 'transactional_properties'='insert_only');`,
}

const unjudgedJoins = `SET hive.auto.convert.join=false;
SELECT o.oid FROM shop.orders o JOIN shop.items i ON o.kind = i.kind;
SELECT o.oid FROM shop.items i JOIN shop.orders o ON o.oid = i.id;
`

// A site is a Hive with its metastore server, and the folder in which the command runs.
type site struct {
	*Hive
	uri, dir string
}

// TestMetastore has JVMs of its own, as the server and Beeline leave threads and settings behind.
func TestMetastore(t *testing.T) {
	for _, v := range chosen(t, Hive2, Hive4) {
		t.Run(fmt.Sprint("hive", int(v)), func(t *testing.T) {
			t.Parallel()
			h, err := Start(v, "mr")
			must(t, err)
			defer func() { must(t, h.Close()) }()
			s := site{Hive: h, dir: t.TempDir()}
			days := "ALTER TABLE shop.clicks ADD"
			for day := range 120 {
				days += fmt.Sprintf(" PARTITION (`date`='2024%03d')", day)
			}
			s.runScript(t, readFile(t, "testdata/metastore/warehouse.hql")+days+";"+metastoreExtras[v])
			s.uri, err = h.ServeMetastore()
			must(t, err)
			// Each step starts from what the one before has left.
			_ = t.Run("missing", s.testMissing) && t.Run("pull", s.testPull) && t.Run("saved", s.testSaved) &&
				(v != Hive2 || t.Run("first script", s.testFirstScript)) && t.Run("refresh", s.testRefresh)
		})
	}
}

func (s site) runScript(t *testing.T, script string) {
	t.Helper()
	_, err := s.RunScript(script)
	must(t, err)
	must(t, s.Reset())
}

// tool runs the command, which must succeed with no warning, and returns its stdout.
func (s site) tool(t *testing.T, args ...string) string {
	t.Helper()
	path, err := buildTool()
	must(t, err)
	var stdout, stderr bytes.Buffer
	command := exec.Command(path, args...)
	command.Dir, command.Stdout, command.Stderr = s.dir, &stdout, &stderr
	if err := command.Run(); err != nil || strings.Contains(stderr.String(), "warning") {
		t.Fatalf("hiverewrite %q: %v\n%s", args, err, &stderr)
	}
	return stdout.String()
}

func (s site) write(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o644))
}

func (s site) pull(t *testing.T, args ...string) string {
	t.Helper()
	s.tool(t, append([]string{"catalog", "pull", s.uri}, args...)...)
	return readFile(t, filepath.Join(s.dir, "warehouse.toml"))
}

// testMissing runs the ANALYZE statements that the command asks for, after which it must ask for none.
func (s site) testMissing(t *testing.T) {
	s.write(t, "joins.hql", unjudgedJoins)
	s.pull(t)
	analyze := s.tool(t, "catalog", "missing", "--catalog", "warehouse.toml", "joins.hql")
	if !strings.Contains(analyze, "2 joins could not be judged") || len(Split(analyze)) != 2 {
		t.Fatalf("before ANALYZE:\n%s", analyze)
	}
	s.runScript(t, analyze)
	s.pull(t)
	if after := s.tool(t, "catalog", "missing", "--catalog", "warehouse.toml", "joins.hql"); after != "-- No join lacks statistics.\n" {
		t.Errorf("after ANALYZE:\n%s", after)
	}
}

func (s site) testPull(t *testing.T) {
	golden := fmt.Sprintf("testdata/metastore/pulled.hive%d.toml", s.Version)
	got := s.pull(t, "--sample", "150")
	if *update {
		must(t, os.WriteFile(golden, []byte(got), 0o644))
	}
	if diff := cmp.Diff(readFile(t, golden), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if strings.Count(got, "null-partition = true") != 1 {
		t.Errorf("shop.refunds alone has a NULL partition:\n%s", got)
	}
	// The two newest of three partitions have 3 rows each. By the alphabet, hr=9 would pass for newer than hr=10.
	if sampled := s.tool(t, "catalog", "pull", s.uri, "shop.ord*", "--sample", "2", "-o", "-"); !strings.Contains(sampled, "\nrows = 9\n") {
		t.Errorf("from a sample:\n%s", sampled)
	}
}

func (s site) testRefresh(t *testing.T) {
	s.write(t, "hiverewrite.toml", "catalog = ['warehouse.toml']\n[tables.'shop.orders']\nunique = [['oid']]\n")
	before := s.pull(t)
	s.runScript(t, "DROP TABLE shop.sheet; ALTER TABLE shop.orders ADD COLUMNS (note string); DROP TABLE default.plain;")
	want := regexp.MustCompile(`\n\[tables."shop.sheet"]\n(.+\n)+`).ReplaceAllString(before, "")
	want = strings.Replace(want, `kind = "string" }`+"\npartitions", `kind = "string", note = "string" }`+"\npartitions", 1)
	if diff := cmp.Diff(want, s.pull(t, "shop")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if shown := s.tool(t, "catalog", "show", "orders"); !regexp.MustCompile(`hiverewrite.toml:2 +unique = \[\["oid"]]`).MatchString(shown) {
		t.Errorf("the declared key is lost:\n%s", shown)
	}
}

// testSaved wants the output of catalog script, through each client, to say what the metastore says.
func (s site) testSaved(t *testing.T) {
	args := []string{"catalog", "script", "--catalog", "warehouse.toml"}
	for _, match := range regexp.MustCompile(`\[tables."(.*)"]`).FindAllStringSubmatch(s.pull(t), -1) {
		args = append(args, match[1])
	}
	// With no catalog, the script lists all of a table's partitions.
	script := s.tool(t, args...) + s.tool(t, "catalog", "script", "shop.clicks")
	outputs := map[string]string{"cli": s.printed(t, script, s.Run, false), "server": s.printed(t, script, s.RunAsServer, true)}
	if s.Version == Hive2 {
		for name, flags := range map[string][]string{
			"table":  {"--headerInterval=7"},
			"csv2":   {"--outputformat=csv2"},
			"tsv2":   {"--outputformat=tsv2", "--silent=true"},
			"quoted": {"--outputformat=csv2"},
		} {
			_, err := s.Run(fmt.Sprint("SET system:disable.quoting.for.sv=", name != "quoted"))
			must(t, err)
			outputs[name], err = s.Beeline(script, flags...)
			must(t, err)
		}
	}
	shared := func(path string) []string {
		return slices.DeleteFunc(s.facts(t, path), func(fact string) bool {
			// Saved output may be cut short, so it proves no partition absent. The metastore of Hive 2.3 gives every key as NORELY.
			return strings.HasSuffix(fact, "null-partition = false") || s.Version == Hive2 && strings.HasPrefix(fact, "shop.users: unique")
		})
	}
	pulled := shared("warehouse.toml")
	for name, output := range outputs {
		s.write(t, "saved.txt", output)
		if diff := cmp.Diff(pulled, shared("saved.txt")); diff != "" {
			t.Errorf("%s (-pulled +saved):\n%s", name, diff)
		}
		if *update {
			output = strings.ReplaceAll(output, "file:"+s.Dir, "hdfs://namenode:8020")
			must(t, os.WriteFile(fmt.Sprintf("../../cmd/hiverewrite/internal/saved/testdata/hive%d-%s.txt", s.Version, name), []byte(output), 0o644))
		}
	}
}

// testFirstScript has Beeline go on past the statements that fail when nothing is known beforehand.
func (s site) testFirstScript(t *testing.T) {
	script := s.tool(t, "catalog", "script", "shop.gone.id", "shop.items.kind", "shop.kinds", "shop.refunds")
	output, err := s.Beeline(script, "--force=true", "--outputformat=tsv2")
	must(t, err)
	s.write(t, "first.txt", output)
	facts := s.facts(t, "first.txt")
	for _, want := range []string{"shop.items: distinct kind = 2", "shop.kinds: complete = true", "shop.refunds: null-partition = true"} {
		if !slices.Contains(facts, want) {
			t.Errorf("no %s in:\n%s", want, strings.Join(facts, "\n"))
		}
	}
}

// printed returns a script's rows as a client prints them with tabs.
func (s site) printed(t *testing.T, script string, run func(string) (Result, error), headers bool) string {
	t.Helper()
	_, err := s.RunScript(transactions)
	must(t, err)
	var out strings.Builder
	for _, statement := range Split(script) {
		result, err := run(statement)
		must(t, err)
		if headers {
			result.Rows = slices.Insert(result.Rows, 0, strings.Join(result.Columns, "\t"))
		}
		out.WriteString(strings.Join(result.Rows, "\n") + "\n")
	}
	must(t, s.Reset())
	return out.String()
}

var factOrigin = regexp.MustCompile(`(?m)^ +(\S+:\d+ +)?| +$`)

// facts lists what catalog show prints, as table: fact, with each distinct count apart and no origins.
func (s site) facts(t *testing.T, path string) (facts []string) {
	t.Helper()
	table := ""
	for line := range strings.Lines(s.tool(t, "catalog", "show", "--catalog", path)) {
		fact := strings.TrimSpace(factOrigin.ReplaceAllString(line, ""))
		counts, isCounts := strings.CutPrefix(fact, "distinct = ")
		switch {
		case fact == "":
		case line[0] != ' ':
			table = fact
		case isCounts:
			for count := range strings.SplitSeq(strings.Trim(counts, "{ }"), ", ") {
				// Hive has its own way to add up the counts of partitions.
				if table == "shop.orders" && strings.HasPrefix(count, "oid = ") {
					count = "oid"
				}
				facts = append(facts, table+": distinct "+count)
			}
		default:
			facts = append(facts, table+": "+fact)
		}
	}
	return facts
}
