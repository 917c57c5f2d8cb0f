package faults

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hiverewrite/rewrite/internal/hive"
)

var update = flag.Bool("update", false, "write the table of docs/faults.md")

func TestEveryFaultHasItsOwnIDAndAProbe(t *testing.T) {
	seen := map[string]bool{}
	for _, f := range All {
		if seen[f.ID] || f.Versions == 0 || len(f.Repro) == 0 || slices.ContainsFunc(f.Repro, func(p Probe) bool { return p.Right == p.Wrong }) {
			t.Errorf("%s is not whole: %+v", f.ID, f)
		}
		seen[f.ID] = true
	}
}

func TestAVersionHasTheFaultsOfItsNeighbours(t *testing.T) {
	for version, want := range map[hive.Version]Versions{
		{}: everyHive, {Major: 1, Minor: 2}: Hive2, {Major: 2, Minor: 3}: Hive2, {Major: 3}: Hive2 | Hive3,
		{Major: 3, Minor: 1}: Hive3, {Major: 4}: Hive3 | Hive4, {Major: 4, Minor: 1}: Hive4, {Major: 4, Minor: 2}: Hive4,
	} {
		if got := like(version); got != want {
			t.Errorf("%v has the faults of %v, want %v", version, got.Names(), want.Names())
		}
	}
}

func TestFaultsPage(t *testing.T) {
	const page, head = "../../../../docs/faults.md", "| Fault | Versions | Hive … | The fix is |\n| --- | --- | --- | --- |\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(text), head)
	want := prose + head
	for _, f := range slices.SortedFunc(slices.Values(All), func(a, b *Fault) int { return strings.Compare(a.ID, b.ID) }) {
		want += fmt.Sprintf("| `%s` | %s | %s | %s |\n", f.ID, strings.Join(f.Versions.Names(), ", "),
			strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", `\<`, "_", `\_`).Replace(f.Doc), map[Effect]string{RulesOut: "not made", MakesUnsafe: "unsafe"}[f.Effect])
	}
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(text), want); diff != "" {
		t.Errorf("docs/faults.md is stale; run this test with -update:\n%s", diff)
	}
}
