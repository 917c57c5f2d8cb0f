package hive

import (
	"strings"
	"testing"
)

func version(t *testing.T, text string) Version {
	t.Helper()
	v, err := ParseVersion(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEveryRowIsFound(t *testing.T) {
	for _, table := range []string{reservedTable, settingsTable} {
		_, rows, _ := strings.Cut(table, "\n")
		for line := range strings.Lines(rows) {
			fields := strings.Fields(line)
			if got := lookUp(table, fields[0]); got != row(fields[1:]) {
				t.Errorf("%s: got %v", line, got)
			}
			if got := lookUp(table, fields[0]+"!"); !all(got[:], absent) {
				t.Errorf("%s! is found: %v", fields[0], got)
			}
		}
	}
	for word := range names(reservedTable) {
		if !EverReserved(strings.ToUpper(word)) {
			t.Errorf("%s passes the sieve", word)
		}
	}
}

func TestReservedWords(t *testing.T) {
	for _, c := range []struct {
		version, word string
		sure, may     bool
	}{
		{"", "Date", true, true}, {"", "time", false, true}, {"", "day", false, false},
		{"1.1", "start", false, false}, {"2.1", "start", false, true}, {"2.3.9", "start", true, true},
		{"2", "time", false, false}, {"3.0", "time", false, true}, {"3", "time", true, true},
		{"3.1", "qualify", false, false}, {"cdp", "qualify", false, true}, {"4", "qualify", true, true},
		{"4.0", "application", true, true}, {"4.2", "application", false, false},
	} {
		if v := version(t, c.version); v.Reserves(c.word) != c.sure || v.MayReserve(c.word) != c.may {
			t.Errorf("%s, %s: sure %v, may %v", v, c.word, v.Reserves(c.word), v.MayReserve(c.word))
		}
	}
}

func TestSettings(t *testing.T) {
	for _, c := range []struct {
		version, key     string
		refuses, defines bool
		value            string
	}{
		{"", "hive.cbo.enable", false, true, "true"},
		{"", "hive.vectorized.execution.enabled", false, true, ""},
		{"", "hive.stats.fetch.partition.stats", false, false, ""},
		{"", "hive.CBO.enable", true, false, ""},
		{"3.1", "hive.stats.fetch.partition.stats", true, false, ""},
		{"3.1", "hive.exec.dynamic.partition.mode", false, true, "strict"},
		{"cdp", "hive.exec.dynamic.partition.mode", false, true, ""},
		{"4.1", "hive.enforce.bucketing", false, false, ""},
		{"4.1", "hive.tez.java.opts", false, true, ""},
	} {
		if v := version(t, c.version); v.Refuses(c.key) != c.refuses || v.Defines(c.key) != c.defines || v.Default(c.key) != c.value {
			t.Errorf("%s, %s: refuses %v, defines %v, default %q", v, c.key, v.Refuses(c.key), v.Defines(c.key), v.Default(c.key))
		}
	}
}
