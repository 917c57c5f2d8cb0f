//go:build corpus

package rewrite_test

import (
	"os"
	"path/filepath"
	"testing"

	"hiverewrite/rewrite"
)

// BenchmarkTPCDS rewrites the TPC-DS queries as one run, for profiling.
func BenchmarkTPCDS(b *testing.B) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("SHARED"), "corpus/tpc/tpcds-queries/*"))
	if len(paths) == 0 {
		b.Fatal("no TPC-DS queries under $SHARED")
	}
	var scripts []rewrite.Source
	size := 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		scripts, size = append(scripts, rewrite.Source{Name: path, Text: string(text)}), size+len(text)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		r, err := rewrite.New(rewrite.Options{Scripts: scripts})
		if err != nil {
			b.Fatal(err)
		}
		for _, script := range scripts {
			r.Rewrite(script)
		}
	}
}
