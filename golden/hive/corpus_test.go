//go:build hive

package hive

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func sharedCorpus(t *testing.T) string {
	if os.Getenv("SHARED") == "" {
		t.Fatal("SHARED must name the folder that holds corpus/")
	}
	return filepath.Join(os.Getenv("SHARED"), "corpus")
}

var (
	scriptFile  = regexp.MustCompile(`(?i)\.(sql|hql|q|hive|ddl)$`)
	placeholder = regexp.MustCompile(`(?s)\$\{[^{}]*\}|\{\{.*?\}\}`)
)

// readScripts returns the scripts under a folder, by their relative paths.
func readScripts(t *testing.T, dir string) map[string]string {
	scripts := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && scriptFile.MatchString(path) {
			scripts[path] = readFile(t, filepath.Join(dir, path))
		}
		return err
	}))
	return scripts
}

// rewriteAll runs the tool once over a copy of the scripts.
func rewriteAll(t *testing.T, scripts map[string]string, flags ...string) map[string]string {
	dir := t.TempDir()
	for path, text := range scripts {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, path), []byte(text), 0o644))
	}
	tool, err := buildTool()
	must(t, err)
	output, err := exec.Command(tool, slices.Concat(flags, []string{"--quiet", "--write", dir})...).CombinedOutput()
	// Some of the scripts hold syntax errors, for which the status is 2.
	var exit *exec.ExitError
	if err != nil && (!errors.As(err, &exit) || exit.ExitCode() != 2 || strings.Contains(string(output), "\ngoroutine ")) {
		t.Fatalf("hiverewrite %q: %v\n%.2000s", flags, err, output)
	}
	return readScripts(t, dir)
}

// change is a statement that the tool changed.
type change struct{ path, before, after string }

// sqlStatements leaves out commands, and gives each placeholder a value that can stand for a name.
func sqlStatements(script string) []string {
	return slices.DeleteFunc(Split(placeholder.ReplaceAllString(script, "x")), command.MatchString)
}

// changes pairs the statements that differ, each pair once. Where a fix has altered their number, the pairs count from the end.
func changes(before, after map[string]string) []change {
	var changes []change
	for path, script := range before {
		if after[path] == script {
			continue
		}
		a, b := sqlStatements(script), sqlStatements(after[path])
		if len(a) != len(b) {
			a, b = surplus(a, b), surplus(b, a)
		}
		for i := 1; i <= min(len(a), len(b)); i++ {
			if c := (change{path, a[len(a)-i], b[len(b)-i]}); c.before != c.after {
				changes = append(changes, c)
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return strings.Compare(a.path, b.path) })
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(changes, func(c change) bool {
		repeated := seen[[2]string{c.before, c.after}]
		seen[[2]string{c.before, c.after}] = true
		return repeated
	})
}

// parseChanges wants Hive to parse the new text of each change whose old text it parses.
func parseChanges(t *testing.T, w *warehouse, name string, changes []change, sameTree bool) {
	parsed := 0
	for _, c := range changes {
		before, err := w.Parse(c.before)
		if Refused(err) {
			continue
		}
		must(t, err)
		parsed++
		switch after, err := w.Parse(c.after); {
		case Refused(err):
			t.Errorf("%s, %s: %v\n-- before\n%s\n-- after\n%s", name, c.path, err, c.before, c.after)
		case err != nil:
			t.Fatal(err)
		case sameTree && !strings.EqualFold(before, after):
			t.Errorf("%s, %s: Hive parses another tree\n-- before\n%s\n%s\n-- after\n%s\n%s", name, c.path, c.before, before, c.after, after)
		}
	}
	if parsed == 0 {
		t.Errorf("%s changed no statement that Hive parses", name)
	}
	t.Logf("%s: %d different statements changed, of which %s parses the original of %d", name, len(changes), w.Version, parsed)
}

func TestChangedScriptsStillParse(t *testing.T) {
	original := readScripts(t, sharedCorpus(t))
	unsafe := []string{"--unsafe", "--partition-filter", "ds = '2008-04-08'", "--partition-filter", "dt = 'x'"}
	formatted := rewriteAll(t, original, "--format", "--ignore", "all")
	runs := []struct {
		name     string
		changes  []change
		sameTree bool
	}{
		{"safe fixes", changes(original, rewriteAll(t, original)), false},
		{"--unsafe", changes(original, rewriteAll(t, original, unsafe...)), false},
		{"--format", changes(original, formatted), true},
		// What only the formatter changes is in the run above.
		{"--unsafe --format", changes(formatted, rewriteAll(t, original, append(unsafe, "--format")...)), false},
	}
	onOldAndNew(t, nil, func(t *testing.T, w *warehouse) {
		for _, run := range runs {
			parseChanges(t, w, run.name, run.changes, run.sameTree)
		}
	})
}
