//go:build hive

package hive

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
)

var (
	versionList = flag.String("hive", "2,3,4", "the Hives to run on")
	engineName  = flag.String("engine", "", "run the rewrites of Hive 4 on this engine, mr or tez (default tez)")
)

var acceptanceTables = []string{"testdata/acceptance/schema.hql", "testdata/acceptance/rows.hql"}

// station is the one JVM of a version and an engine, which the tests share because it takes long to warm up.
type station struct {
	sync.Mutex
	version   Version
	engine    string
	warehouse *warehouse
}

var stations = []*station{{version: Hive2, engine: "mr"}, {version: Hive3, engine: "tez"}, {version: Hive4, engine: "tez"}, {version: Hive4, engine: "mr"}}

func TestMain(m *testing.M) {
	var err error
	if toolDir, err = os.MkdirTemp("", "hiverewrite-tool-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := m.Run()
	err = os.RemoveAll(toolDir)
	for _, s := range stations {
		if s.warehouse != nil {
			err = errors.Join(err, s.warehouse.Close())
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

// chosen returns those of some Hives that -hive names.
func chosen(t *testing.T, among ...Version) []Version {
	versions, err := ParseVersions(*versionList)
	must(t, err)
	return slices.DeleteFunc(versions, func(v Version) bool { return !slices.Contains(among, v) })
}

// onEachHive runs a test on the chosen Hives side by side, with the tables of the scripts and no others.
func onEachHive(t *testing.T, scripts []string, test func(*testing.T, *warehouse)) {
	on(t, func(s *station) bool {
		return s.version != Hive4 || s.engine == cmp.Or(*engineName, Hive4.Engine())
	}, scripts, test)
}

// onOldAndNew is onEachHive for the oldest and the newest, with MapReduce, whose counters the driver reads.
func onOldAndNew(t *testing.T, scripts []string, test func(*testing.T, *warehouse)) {
	on(t, func(s *station) bool { return s.engine == "mr" }, scripts, test)
}

func on(t *testing.T, wanted func(*station) bool, scripts []string, test func(*testing.T, *warehouse)) {
	var script string
	for _, path := range scripts {
		script += readFile(t, path) + "\n"
	}
	for _, s := range stations {
		if !wanted(s) || len(chosen(t, s.version)) == 0 {
			continue
		}
		t.Run(fmt.Sprint("hive", int(s.version)), func(t *testing.T) {
			t.Parallel()
			s.Lock()
			defer s.Unlock()
			must(t, s.prepare(script))
			test(t, s.warehouse)
		})
	}
}

func (s *station) prepare(script string) error {
	if s.warehouse == nil {
		h, err := Start(s.version, s.engine)
		if err != nil {
			return err
		}
		s.warehouse = newWarehouse(h)
	}
	w := s.warehouse
	// A test that lost its JVM has failed already, and need not take the others with it.
	if w.Reset() != nil {
		if err := w.renew(); err != nil {
			return err
		}
	}
	if err := w.restore(); err != nil || w.script == script && script != "" {
		return err
	}
	if err := w.empty(); err != nil {
		return err
	}
	return w.load(script)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}
