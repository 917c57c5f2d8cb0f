//go:build corpus

package hive

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The shared lists come from Hive's source, and the tables from its jars. Their 4.0 is a snapshot, so it is left out.
func TestCorpusListsAgreeWithTheTables(t *testing.T) {
	rows := func(name string) (rows [][]string) {
		text, err := os.ReadFile(filepath.Join(os.Getenv("SHARED"), "hive-versions", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			rows = append(rows, strings.Fields(line))
		}
		return rows[1:]
	}
	for _, listed := range rows("reserved-by-version.tsv") {
		for i, release := range releases[:3] {
			if release.Reserves(listed[0]) != (listed[i+1] == "R") {
				t.Errorf("%s on %s: the list has %s", listed[0], release, listed[i+1])
			}
		}
	}
	for _, listed := range rows("set-keys-removed.tsv") {
		key := listed[0]
		// The list is wrong here: the jars of 2.3.6 and 2.3.10 lack the key.
		wasDefined := key != "hive.exec.orc.writer.llap.memory.manager.enabled"
		if version(t, listed[1]).Defines(key) != wasDefined || listed[2] < "4" && version(t, listed[2]).Defines(key) {
			t.Errorf("%v is not so in the table: %v", listed, lookUp(settingsTable, key))
		}
	}
}
