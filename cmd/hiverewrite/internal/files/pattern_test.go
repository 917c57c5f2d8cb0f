package files

import (
	"os"
	"path/filepath"
	"testing"
)

func TestIgnores(t *testing.T) {
	root := t.TempDir()
	const lines = "\ufeff*.tmp.sql\r\n!keep.tmp.sql\n#note.sql\n\n/top.sql\nbuild/\nold/**\n!old/live.sql\na/**/z.sql  \n{x,y}.sql\n\\#hash.sql\n[\n"
	if err := os.WriteFile(filepath.Join(root, ".gitignore"), []byte(lines), 0o666); err != nil {
		t.Fatal(err)
	}
	patterns := readIgnores(root, ".gitignore")
	for path, want := range map[string]bool{
		"x.tmp.sql": true, "d/x.tmp.sql": true, "d/keep.tmp.sql": false, "#note.sql": false,
		"top.sql": true, "d/top.sql": false, "d/build/": true, "d/build": false,
		"old/": false, "old/x.sql": true, "old/live.sql": false, "a/z.sql": true, "a/b/c/z.sql": true,
		"x.sql": false, "{x,y}.sql": true, "#hash.sql": true,
	} {
		if got := match(patterns, filepath.Join(root, path), path[len(path)-1] == '/'); got != want {
			t.Errorf("%s ignored: %v, want %v", path, got, want)
		}
	}
}
