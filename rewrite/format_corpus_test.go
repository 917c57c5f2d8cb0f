//go:build corpus

package rewrite_test

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hiverewrite/rewrite"
)

// scriptsToFormat returns the scripts under a folder of the corpus.
func scriptsToFormat(t testing.TB, folder string) (scripts []rewrite.Source) {
	root := filepath.Join(os.Getenv("SHARED"), "corpus", folder)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.Contains([]string{".sql", ".hql", ".q", ".hive", ".ddl"}, strings.ToLower(filepath.Ext(path))) {
			scripts = append(scripts, rewrite.Source{Name: path, Text: readText(t, path)})
		}
		return err
	})
	if err != nil || len(scripts) == 0 {
		t.Fatalf("no scripts under $SHARED/corpus/%s: %v", folder, err)
	}
	return scripts
}

// TestFormatCorpus formats each script as it is, and again with comments strewn in and in another style.
func TestFormatCorpus(t *testing.T) {
	rewriters, scripts := formatters(t), scriptsToFormat(t, "")
	changed := 0
	for i, src := range scripts {
		if checkFormat(t, rewriters[0], src.Text) != src.Text {
			changed++
		}
		random := rand.New(rand.NewPCG(*mutationSeed, uint64(i)))
		checkFormat(t, rewriters[random.IntN(len(rewriters))], respace(random, src.Text, 15, comments))
	}
	if t.Logf("%d of %d scripts changed", changed, len(scripts)); changed < len(scripts)*9/10 {
		t.Error("too few")
	}
}

func TestFormatSettlesWithTheFixesOnCorpus(t *testing.T) {
	r, err := rewrite.New(rewrite.Options{Unsafe: true, Format: true, PartitionFilters: []string{"ds = '2008-04-08'"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, src := range scriptsToFormat(t, "") {
		if src.Text = r.Rewrite(src).Text; r.Rewrite(src).Text != src.Text {
			t.Errorf("a second run changes %s", src.Name)
		}
	}
}

// BenchmarkFormatTPCDS formats the TPC-DS queries with no rules, for profiling.
func BenchmarkFormatTPCDS(b *testing.B) {
	r, scripts := formatters(b)[0], scriptsToFormat(b, "tpc/tpcds-queries")
	size := 0
	for _, src := range scripts {
		size += len(src.Text)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for _, src := range scripts {
			r.Rewrite(src)
		}
	}
}
