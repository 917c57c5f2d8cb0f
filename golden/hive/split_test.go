package hive

import (
	"slices"
	"testing"
)

func TestSplit(t *testing.T) {
	for script, want := range map[string][]string{
		"a; b;\r\n c":                    {"a", "b", "c"},
		"\ufeffa ';\\';' \";\" `;`; ;":   {"a ';\\';' \";\" `;`"},
		"-- it's; a note\na /* ; */ b;":  {"a   b"},
		"select /*+ mapjoin(a) */ '--';": {"select /*+ mapjoin(a) */ '--'"},
	} {
		if got := Split(script); !slices.Equal(got, want) {
			t.Errorf("Split(%q) = %q, want %q", script, got, want)
		}
	}
}
