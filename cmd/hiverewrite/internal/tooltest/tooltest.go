// Package tooltest finds the programs that tests run. A machine with only Go may lack one, and CI may not.
package tooltest

import (
	"os"
	"os/exec"
	"testing"
)

// Has reports whether a program is there. In CI its absence is an error.
func Has(name string) (bool, error) {
	_, err := exec.LookPath(name)
	if os.Getenv("CI") == "" {
		return err == nil, nil
	}
	return err == nil, err
}

// Need skips a test whose program is missing, or in CI fails it.
func Need(t *testing.T, name string) {
	t.Helper()
	if found, err := Has(name); err != nil {
		t.Fatal(err)
	} else if !found {
		t.Skip(name + " is not installed")
	}
}
