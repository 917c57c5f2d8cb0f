//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	ossignal "os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAKilledRunLeavesEachFileWhole(t *testing.T) {
	padding := "-- " + strings.Repeat("x", 20_000) + "\n"
	before := padding + "INSERT OVERWRITE TABLE t SELECT id FROM s ORDER BY id;\n"
	after := padding + "INSERT OVERWRITE TABLE t SELECT id FROM s DISTRIBUTE BY id SORT BY id;\n"
	const count = 400
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE} {
		dir := filepath.Join(t.TempDir(), "scripts")
		check(t, errors.Join(os.Mkdir(dir, 0o777), withTables(filepath.Dir(dir))))
		for i := range count {
			check(t, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".sql")), []byte(before), 0o666))
		}
		// The diffs overfill the pipe, so the run cannot end before the signal comes.
		command := exec.Command("hiverewrite", "-w", "-d", "-j", "2", dir)
		stdout, err := command.StdoutPipe()
		check(t, err)
		check(t, command.Start())
		_, err = bufio.NewReader(stdout).ReadString('\n')
		check(t, err)
		if signal == syscall.SIGPIPE {
			err = stdout.Close()
		} else {
			check(t, command.Process.Signal(signal))
			_, err = io.Copy(io.Discard, stdout)
		}
		check(t, err)
		// Under nohup a hangup is ignored, by the command too.
		if command.Wait() == nil && !ossignal.Ignored(signal) {
			t.Errorf("%v: the run claims success", signal)
		}

		entries, err := os.ReadDir(dir)
		check(t, err)
		states := map[string]int{}
		for _, entry := range entries {
			if text, err := os.ReadFile(filepath.Join(dir, entry.Name())); err == nil && filepath.Ext(entry.Name()) == ".sql" {
				states[string(text)]++
			}
		}
		if states[after] == 0 || states[before]+states[after] != count {
			t.Errorf("%v: %d old and %d new files of %d", signal, states[before], states[after], count)
		}
		if signal != syscall.SIGKILL && len(entries) != count {
			t.Errorf("%v: temporary files are left", signal)
		}
	}
}
