//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A sample is the cost of one whole process.
type sample struct {
	cpu, wall time.Duration
	megabytes int // peak resident memory
	stdout    string
}

// A job is a command line, run in the scratch folder.
type job struct {
	args []string
	// worst is the highest exit status that means success: a linter exits 1 when it has findings.
	worst int
	// allCores lifts the limit of one core.
	allCores bool
	// keepsOutput captures stdout instead of discarding it.
	keepsOutput bool
}

func (b *bench) measure(j job) (sample, error) {
	command := exec.Command(j.args[0], j.args[1:]...)
	command.Dir = b.scratch
	var stdout strings.Builder
	if j.keepsOutput {
		command.Stdout, command.Stderr = &stdout, os.Stderr
	}
	start := time.Now()
	var err error
	if j.allCores {
		err = command.Start()
	} else {
		err = startOnOneCore(command)
	}
	if err != nil {
		return sample{}, err
	}
	err = command.Wait()
	wall, state := time.Since(start), command.ProcessState
	if state == nil || state.ExitCode() < 0 || state.ExitCode() > j.worst {
		return sample{}, fmt.Errorf("%.200s: %w", strings.Join(j.args, " "), err)
	}
	kilobytes := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "darwin" {
		kilobytes >>= 10
	}
	return sample{state.UserTime() + state.SystemTime(), wall, int(kilobytes >> 10), stdout.String()}, nil
}

// typical runs a job several times, and returns the run of median CPU time.
func (b *bench) typical(runs int, j job) (sample, error) {
	samples := make([]sample, runs)
	for i := range samples {
		var err error
		if samples[i], err = b.measure(j); err != nil {
			return sample{}, err
		}
	}
	slices.SortFunc(samples, func(x, y sample) int { return cmp.Compare(x.cpu, y.cpu) })
	return samples[runs/2], nil
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func milliseconds(d time.Duration) string {
	if d < 100*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

func ratio(a, b time.Duration) string { return fmt.Sprintf("%.1f×", a.Seconds()/b.Seconds()) }

func heading(title string, columns ...string) {
	fmt.Printf("\n%s\n\n", title)
	row(columns...)
	row(slices.Repeat([]string{"---"}, len(columns))...)
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
