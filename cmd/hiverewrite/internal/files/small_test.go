package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSmallReader(t *testing.T) {
	var reader SmallReader
	entry := Entry{Path: filepath.Join(t.TempDir(), "a.sql")}
	if _, err := reader.Read(entry); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v for a missing file", err)
	}
	for _, size := range []int{len(reader.buffer) + 1, len(reader.buffer), len(reader.buffer) - 1, 1, 0} {
		want := strings.Repeat("x", size)
		if err := os.WriteFile(entry.Path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
		if got, err := reader.Read(entry); got != want || err != nil {
			t.Errorf("got %d bytes of %d, %v", len(got), size, err)
		}
	}
}
