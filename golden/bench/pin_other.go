//go:build unix && !linux

package main

import (
	"os"
	"os/exec"
)

// startOnOneCore cannot pin a process here, so it asks each runtime for one thread.
func startOnOneCore(command *exec.Cmd) error {
	command.Env = append(os.Environ(), "GOMAXPROCS=1", "RAYON_NUM_THREADS=1")
	return command.Start()
}
