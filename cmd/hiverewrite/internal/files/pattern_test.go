package files

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestPatterns(t *testing.T) {
	root := t.TempDir()
	var patterns []Pattern
	for text := range strings.FieldsSeq("*.tmp.sql !keep.tmp.sql /top.sql build/ old/** !old/live.sql a/**/z.sql") {
		pattern, err := ParsePattern(root, text)
		if err != nil {
			t.Fatal(err)
		}
		patterns = append(patterns, pattern)
	}
	for path, want := range map[string]bool{
		"x.tmp.sql": true, "d/x.tmp.sql": true, "d/keep.tmp.sql": false,
		"top.sql": true, "d/top.sql": false, "d/build/": true, "d/build": false,
		"old/": false, "old/x.sql": true, "old/live.sql": false, "a/z.sql": true, "a/b/c/z.sql": true,
	} {
		if got := match(patterns, filepath.Join(root, path), path[len(path)-1] == '/'); got != want {
			t.Errorf("%s matches: %v, want %v", path, got, want)
		}
	}
}
