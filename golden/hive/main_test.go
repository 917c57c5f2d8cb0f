//go:build hive

package hive

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"sync"
	"testing"
)

var versionList = flag.String("hive", "2,4", "the Hives to run on")

var acceptanceTables = []string{"testdata/acceptance/schema.hql", "testdata/acceptance/rows.hql"}

// station is the one JVM of a version, which the tests share because it takes long to warm up.
type station struct {
	sync.Mutex
	warehouse *warehouse
}

var stations = map[Version]*station{Hive2: {}, Hive4: {}}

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

// onEachHive runs a test on the chosen Hives side by side, with the tables of the scripts and no others.
func onEachHive(t *testing.T, scripts []string, test func(*testing.T, *warehouse)) {
	versions, err := ParseVersions(*versionList)
	must(t, err)
	var script string
	for _, path := range scripts {
		script += readFile(t, path) + "\n"
	}
	for _, v := range versions {
		t.Run(fmt.Sprint("hive", int(v)), func(t *testing.T) {
			t.Parallel()
			s := stations[v]
			s.Lock()
			defer s.Unlock()
			must(t, s.prepare(v, script))
			test(t, s.warehouse)
		})
	}
}

func (s *station) prepare(v Version, script string) error {
	if s.warehouse == nil {
		h, err := Start(v)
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
