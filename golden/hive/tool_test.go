//go:build hive

package hive

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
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

// appliedRules names the rules whose fixes the command applies to a script, and the tables that get a declared filter.
func appliedRules(script string, args ...string) (rules, narrowed []string, err error) {
	output, err := runTool(script, slices.Concat(args, []string{"--output-format", "json"})...)
	if err != nil {
		return nil, nil, err
	}
	var report struct {
		Files []struct {
			Findings []struct {
				Rule, Message string
				Applied       bool
			}
		}
	}
	if err := json.Unmarshal([]byte(output), &report); err != nil {
		return nil, nil, err
	}
	for _, file := range report.Files {
		for _, finding := range file.Findings {
			if finding.Applied {
				rules = append(rules, finding.Rule)
			}
			if finding.Applied && finding.Rule == "partition-policy" {
				narrowed = append(narrowed, strings.Fields(finding.Message)[0])
			}
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules), narrowed, nil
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
