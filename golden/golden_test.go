// Package golden runs the built command over whole scripts.
package golden

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"mvdan.cc/sh/v3/shell"

	// The test cache cannot see into the binary, so this ties it to the rules.
	_ "hiverewrite/rewrite"
)

var (
	update = flag.Bool("update", false, "rewrite the .want.hql and .findings files")
	binary string
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "hiverewrite-golden-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	binary = filepath.Join(dir, "hiverewrite.exe")
	status := 1
	if output, err := exec.Command("go", "build", "-o", binary, "../cmd/hiverewrite").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "%v\n%s", err, output)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// run pipes a script through the command. Exit status 2 is a syntax error, which stderr shows.
func run(t *testing.T, script string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	cmd := exec.Command(binary, args...)
	// Here the script has no project to learn from.
	cmd.Dir = filepath.Dir(binary)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(script), &out, &errs
	if err := cmd.Run(); err != nil && !strings.Contains(errs.String(), ": syntax: ") {
		t.Fatalf("hiverewrite %q: %v\n%s", args, err, &errs)
	}
	return out.String(), errs.String()
}

var flagsHeader = regexp.MustCompile(`(?m)^\x{feff}?-- flags: *(.*?)\r?$`)

// TestCases checks each testdata/TOPIC/NAME.hql against NAME.want.hql and
// NAME.findings. Without the first it must not change, and without the second
// nothing may be reported.
func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.hql")
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, ".want.hql") })
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(path, ".hql")
		t.Run(strings.TrimPrefix(filepath.ToSlash(name), "testdata/"), func(t *testing.T) {
			t.Parallel()
			input := read(t, path, "")
			args := []string{"--config", absolute(t, "testdata/hiverewrite.toml"), "--stdin-filename", "case.hql"}
			if header := flagsHeader.FindStringSubmatch(input); header != nil {
				flags, err := shell.Fields(header[1], func(string) string { return "" })
				if err != nil {
					t.Fatal(err)
				}
				args = append(args, flags...)
			}
			output, findings := run(t, input, args...)
			compare(t, name+".want.hql", output, input)
			compare(t, name+".findings", findings, "")
			if again, _ := run(t, output, args...); again != output {
				t.Errorf("a second run changes it again:\n%s", cmp.Diff(output, again))
			}
		})
	}
}

// compare checks got against a golden file, which is absent when it would hold usual.
func compare(t *testing.T, path, got, usual string) {
	t.Helper()
	want := read(t, path, usual)
	switch {
	case got == want:
	case !*update:
		t.Errorf("%s (-want +got):\n%s", path, cmp.Diff(want, got))
	case got == usual:
		must(t, os.Remove(path))
	default:
		must(t, os.WriteFile(path, []byte(got), 0o644))
	}
}

func read(t *testing.T, path, ifAbsent string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return ifAbsent
	}
	must(t, err)
	return string(text)
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
