//go:build hive

package hive

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

var toolPath = flag.String("tool", "", "the command to check, instead of one built from this checkout")

// toolDir holds the built command for the length of the tests.
var toolDir string

var buildTool = sync.OnceValues(func() (string, error) {
	if *toolPath != "" {
		return filepath.Abs(*toolPath)
	}
	path := filepath.Join(toolDir, "hiverewrite")
	return path, execute("../..", "go", "build", "-o", path, "./cmd/hiverewrite")
})

// runTool feeds a script to the command. A script with a syntax error still has an output.
func runTool(script string, args ...string) (string, error) {
	path, err := buildTool()
	if err != nil {
		return "", err
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(path, args...)
	cmd.Dir = toolDir
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(script), &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); err != nil && (!errors.As(err, &exit) || stdout.Len() == 0) {
		return "", fmt.Errorf("hiverewrite %q: %w\n%s", args, err, &stderr)
	}
	return stdout.String(), nil
}

var buildRegistry = sync.OnceValues(func() (string, error) {
	path := filepath.Join(toolDir, "registry")
	return path, execute("../..", "go", "build", "-o", path, "./rewrite/internal/cmd/registry")
})

// runRegistry asks for what the tests cannot import from rewrite/internal.
func runRegistry(input string, args ...string) (string, error) {
	path, err := buildRegistry()
	if err != nil {
		return "", err
	}
	cmd := exec.Command(path, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), os.Stderr
	output, err := cmd.Output()
	return string(output), err
}

type finding struct {
	Rule, Message, Risk, Fault string
	Line                       int
	Applied                    bool
}

func findingsOf(script string, args ...string) ([]finding, error) {
	output, err := runTool(script, slices.Concat(args, []string{"--output-format", "json"})...)
	if err != nil {
		return nil, err
	}
	var report struct {
		Files []struct{ Findings []finding }
	}
	if err := json.Unmarshal([]byte(output), &report); err != nil || len(report.Files) == 0 {
		return nil, err
	}
	return report.Files[0].Findings, nil
}

// appliedRules names the rules whose fixes the command applies to a script, and the tables that get a declared filter.
func appliedRules(script string, args ...string) (rules, narrowed []string, err error) {
	findings, err := findingsOf(script, args...)
	for _, f := range findings {
		if f.Applied {
			rules = append(rules, f.Rule)
		}
		if f.Applied && f.Rule == "partition-policy" {
			narrowed = append(narrowed, strings.Fields(f.Message)[0])
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules), narrowed, err
}

// flagValues returns each value that args give to a flag.
func flagValues(args []string, name string) []string {
	var values []string
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, name+"="); ok {
			values = append(values, value)
		} else if arg == name && i+1 < len(args) {
			values = append(values, args[i+1])
		}
	}
	return values
}
