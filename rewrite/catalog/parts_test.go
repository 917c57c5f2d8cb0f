package catalog

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParts(t *testing.T) {
	whole := string(warehouse(9, 3))
	for text, want := range map[string]bool{
		"version = 1\n" + whole:                    true,
		strings.ReplaceAll(whole, "\n", "\r\n"):    true,
		"[tables.t]\nrows = 1":                     true,
		"version = 2\n" + whole:                    false,
		whole + "rows = 'many'":                    false,
		whole + "[tables.\"DB.table_0\"]":          false,
		"[tables.v]\nview = '''\n" + whole + "'''": false,
		whole + "[tables.\"db.table_0\".time-partition]\ncolumn = 'id'\nformats.dt = 'yyyy'": false,
	} {
		for count := 2; count < 12; count++ {
			got, ok := parseParts("c.toml", []byte(text), count)
			if ok != want {
				t.Fatalf("in %d parts, got %t for:\n%s", count, ok, text)
			}
			if tables, err := parse("c.toml", []byte(text)); ok && (err != nil || !cmp.Equal(tables, got)) {
				t.Fatalf("in %d parts, %v (-whole +parts):\n%s", count, err, cmp.Diff(tables, got))
			}
		}
	}
}

func TestLargeFileNamesItsDamagedLine(t *testing.T) {
	text := warehouse(3000, 20)
	if len(text) < 2*partBytes {
		t.Fatalf("%d bytes are not read in parts", len(text))
	}
	want := fmt.Sprintf("c.toml:%d: files must be", 1+strings.Count(string(text), "\n"))
	if _, err := Parse("c.toml", append(text, "files = 'many'"...)); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
