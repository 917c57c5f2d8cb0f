package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hiverewrite/cmd/hiverewrite/internal/tooltest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"hiverewrite": main}) }

// tables defines what the tests sort, without which order-by is not safe.
const tables = "CREATE TABLE s (id INT); CREATE TABLE t (id INT); CREATE TABLE u (id INT);\n"

// withTables gives a folder a config, unless it has one, whose catalog is the tables.
func withTables(dir string) error {
	err := os.WriteFile(filepath.Join(dir, "tables.ddl"), []byte(tables), 0o666)
	config := filepath.Join(dir, "hiverewrite.toml")
	if _, missing := os.Stat(config); missing == nil {
		return err
	}
	return errors.Join(err, os.WriteFile(config, []byte(`catalog = ["tables.ddl"]`), 0o666))
}

// TestScripts runs testdata/script. Each script starts with the tables, with old.sql,
// which has one safe fix, and with new.sql, which is its result.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			return errors.Join(
				withTables(env.WorkDir),
				os.WriteFile(filepath.Join(env.WorkDir, "old.sql"), []byte("INSERT OVERWRITE TABLE t SELECT id FROM s ORDER BY id;\n"), 0o666),
				os.WriteFile(filepath.Join(env.WorkDir, "new.sql"), []byte("INSERT OVERWRITE TABLE t SELECT id FROM s DISTRIBUTE BY id SORT BY id;\n"), 0o666),
			)
		},
		Condition: func(name string) (bool, error) { return tooltest.Has(strings.TrimPrefix(name, "has:")) },
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"status": status, "bytes": writeBytes},
	})
}

// status N ARG... runs hiverewrite and wants the exit status N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec("hiverewrite", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// bytes FILE TEXT writes TEXT with Go's escapes, for what an archive cannot hold.
func writeBytes(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
}

// hiverewrite runs the command in dir. Any of its own exit statuses passes.
func hiverewrite(t *testing.T, dir string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	command := exec.Command("hiverewrite", args...)
	command.Dir, command.Stdout, command.Stderr = dir, &out, &errOut
	if err := command.Run(); command.ProcessState == nil || command.ProcessState.ExitCode() < 0 {
		t.Fatal(err)
	}
	return out.String(), errOut.String()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFiles(t *testing.T, dir string, texts map[string]string) {
	t.Helper()
	for name, text := range texts {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
}
