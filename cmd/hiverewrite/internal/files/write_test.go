//go:build unix

package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func script(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 250)+".sql")
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// holds checks the file's text, and that no temporary file is left beside it.
func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := Read(path); got != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".hiverewrite*")); left != nil {
		t.Errorf("left behind: %s", left)
	}
}

func TestReplaceKeepsModeAndOwner(t *testing.T) {
	path := script(t, "old")
	owner := os.Getuid()
	if owner == 0 {
		owner = 1234
		must(t, os.Chown(path, owner, owner))
	}
	const mode = 0o764 | fs.ModeSetuid
	must(t, os.Chmod(path, mode))
	must(t, Replace(path, "old", "new"))
	holds(t, path, "new")
	info, err := os.Stat(path)
	must(t, err)
	if uid := int(info.Sys().(*syscall.Stat_t).Uid); info.Mode() != mode || uid != owner {
		t.Errorf("mode %v and owner %d, want %v and %d", info.Mode(), uid, mode, owner)
	}
}

func TestReplaceRefuses(t *testing.T) {
	for want, prepare := range map[string]func(path string) error{
		"read-only":    func(path string) error { return os.Chmod(path, 0o444) },
		"2 hard links": func(path string) error { return os.Link(path, filepath.Join(filepath.Dir(path), "twin")) },
		"someone else": func(path string) error { return os.WriteFile(path, []byte("odd"), 0) },
	} {
		path := script(t, "old")
		must(t, prepare(path))
		before, err := Read(path)
		must(t, err)
		if err := Replace(path, "old", "new"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		holds(t, path, before)
	}
}

func TestWriteKeepsTheOldFileUntilTheNewOneIsWhole(t *testing.T) {
	path := script(t, "old")
	err := Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "ha")
		must(t, err)
		if midway, _ := Read(path); midway != "old" {
			t.Errorf("midway the file holds %q", midway)
		}
		return syscall.ENOSPC
	})
	if !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
	holds(t, path, "old")
}

func TestSizeLimit(t *testing.T) {
	path := script(t, "")
	must(t, os.Truncate(path, MaxSize))
	if text, err := Read(path); len(text) != MaxSize {
		t.Errorf("at the limit: read %d bytes (%v)", len(text), err)
	}
	must(t, os.Truncate(path, MaxSize+1))
	if _, err := Read(path); !errors.Is(err, errTooLarge) {
		t.Errorf("a file past the limit: %v", err)
	}
	if _, err := ReadAll(endless{}); !errors.Is(err, errTooLarge) {
		t.Errorf("an endless stream: %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }
