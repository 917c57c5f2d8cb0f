//go:build hive

package hive

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"mvdan.cc/sh/v3/shell"
)

var casePattern = flag.String("case", "", "run only the acceptance and golden cases whose name matches this pattern")

func TestAcceptance(t *testing.T) {
	var file struct {
		Case []struct {
			Name, Input, Want string
			Flags             []string
			RunWith           map[string]string `toml:"run_with"`
			ChangesRows       bool              `toml:"changes_rows"`
			InputFails        bool              `toml:"input_fails"`
		}
	}
	must(t, toml.Unmarshal([]byte(readFile(t, "testdata/acceptance/rewrites.toml")), &file))
	var rewrites []rewrite
	for _, c := range file.Case {
		r := rewrite{name: c.Name, before: c.Input, flags: c.Flags, changesRows: c.ChangesRows, inputFails: c.InputFails}
		for name, value := range c.RunWith {
			r.variables = append(r.variables, name+"="+value)
		}
		must(t, r.applyTool("testdata/acceptance/hiverewrite.toml"))
		if r.after != r.before {
			rewrites = append(rewrites, r)
		} else if c.Want != "" {
			t.Errorf("%s: the tool changed nothing", c.Name)
		}
	}
	checkRewrites(t, acceptanceTables, rewrites)
}

func TestGolden(t *testing.T) {
	wants, err := filepath.Glob("../testdata/*/*.want.hql")
	must(t, err)
	var rewrites []rewrite
	for _, want := range wants {
		name := strings.TrimSuffix(want, ".want.hql")
		r := rewrite{name: strings.TrimPrefix(filepath.ToSlash(name), "../testdata/"), before: readFile(t, name+".hql")}
		reason, err := r.readHeaders()
		must(t, err)
		if reason != "" {
			t.Logf("%s is not for Hive: %s", r.name, reason)
			continue
		}
		must(t, r.applyTool("../testdata/hiverewrite.toml"))
		r.after = readFile(t, want)
		rewrites = append(rewrites, r)
	}
	checkRewrites(t, []string{"../testdata/schema.hql", "../testdata/rows.hql"}, rewrites)
}

var header = regexp.MustCompile(`(?m)^\x{feff}?-- (flags|run-with|changes-rows|input-fails|no-hive|not-on-3)\b:? *(.*?)\r?$`)

// readHeaders returns the reason why the case is not for Hive, if it gives one.
func (r *rewrite) readHeaders() (reason string, err error) {
	for _, match := range header.FindAllStringSubmatch(r.before, -1) {
		switch match[1] {
		case "flags":
			r.flags, err = words(match[2])
		case "run-with":
			r.variables, err = words(match[2])
		case "changes-rows":
			r.changesRows = true
		case "input-fails":
			r.inputFails = true
		case "not-on-3":
			r.notOn = Hive3
		case "no-hive":
			reason = match[2]
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", r.name, err)
		}
	}
	return reason, nil
}

func words(line string) ([]string, error) {
	return shell.Fields(line, func(string) string { return "" })
}

func (r *rewrite) applyTool(config string) error {
	config, err := filepath.Abs(config)
	if err != nil {
		return err
	}
	if _, err := os.Stat(config); err != nil {
		return err
	}
	args := append([]string{"--config", config}, r.flags...)
	if r.after, err = runTool(r.before, args...); err != nil || r.after == r.before {
		return err
	}
	r.rules, r.narrowed, err = appliedRules(r.before, args...)
	return err
}

// nearest is the Hive that stands for the version that a flag names, or 0 if the flag is absent.
func (r rewrite) nearest(flag string) Version {
	values := flagValues(r.flags, flag)
	switch {
	case len(values) == 0:
		return 0
	case values[0] >= "3" && !strings.HasPrefix(values[0], "4"):
		return Hive3
	case values[0] >= "4":
		return Hive4
	}
	return Hive2
}

type setup struct {
	version   Version
	optimizer bool
}

func (s setup) String() string { return fmt.Sprintf("%s, optimizer %s", s.version, onOff(s.optimizer)) }

// checkRewrites tries each rewrite on each Hive that it is meant for, with the optimizer on and off.
func checkRewrites(t *testing.T, tables []string, rewrites []rewrite) {
	pattern, err := regexp.Compile(*casePattern)
	must(t, err)
	rewrites = slices.DeleteFunc(rewrites, func(r rewrite) bool { return !pattern.MatchString(r.name) })
	if len(rewrites) == 0 {
		t.Fatal("no rewrites to check")
	}
	var lock sync.Mutex
	trials := map[string]map[setup]trial{}
	for _, r := range rewrites {
		trials[r.name] = map[setup]trial{}
	}
	t.Run("run", func(t *testing.T) {
		onEachHive(t, tables, func(t *testing.T, w *warehouse) {
			for _, r := range rewrites {
				if target := r.nearest("--hive-version"); r.notOn == w.Version || target != 0 && target != w.Version && r.nearest("--from-hive") != w.Version {
					continue
				}
				for _, optimizer := range []bool{true, false} {
					result, err := w.try(r, optimizer)
					if err != nil {
						t.Fatalf("%s: %v", r.name, err)
					}
					lock.Lock()
					trials[r.name][setup{w.Version, optimizer}] = result
					lock.Unlock()
				}
			}
		})
	})
	for _, r := range rewrites {
		if faults := r.verdict(trials[r.name]); len(faults) > 0 {
			t.Errorf("%s:\n%s\n-- before\n%s\n-- after\n%s", r.name, strings.Join(faults, "\n"), r.before, r.after)
		}
	}
	t.Logf("%d rewrites checked", len(rewrites))
}

// verdict gathers the faults of a rewrite's trials, and adds those that only all of them together show.
func (r rewrite) verdict(trials map[setup]trial) []string {
	var faults, refusals []string
	var inputRan, outputRan, fewer bool
	for _, s := range []setup{{Hive2, true}, {Hive2, false}, {Hive3, true}, {Hive3, false}, {Hive4, true}, {Hive4, false}} {
		t, tried := trials[s]
		if !tried {
			continue
		}
		if r.nearest("--from-hive") == Hive2 && r.nearest("--hive-version") != Hive2 {
			t.faults = r.judgeUpgrade(s, trials)
		}
		for _, fault := range t.faults {
			faults = append(faults, fmt.Sprintf("%s: %s", s, fault))
		}
		for _, outcomes := range [][]outcome{t.before, t.after} {
			if !ran(outcomes) {
				refusals = append(refusals, fmt.Sprintf("%s: %.300s", s, outcomes[len(outcomes)-1].refusal))
			}
		}
		inputRan = inputRan || ran(t.before)
		outputRan = outputRan || t.after != nil && ran(t.after)
		fewer = fewer || t.readsFewer()
	}
	// A script may be for one Hive alone, so the rest is judged only when all were asked.
	if versions, _ := ParseVersions(*versionList); len(versions) < len(Versions) {
		return faults
	}
	switch {
	case r.inputFails && len(refusals) == 0:
		faults = append(faults, "the input is marked as failing, but Hive runs it")
	case !r.inputFails && !inputRan:
		faults = append(append(faults, "no Hive runs the input"), refusals...)
	case !outputRan:
		faults = append(append(faults, "no Hive runs the output"), refusals...)
	// Beside a new lateral view, a filter may only stand in for one that Hive carried.
	case slices.Contains(r.rules, "json-tuple"):
	case !r.inputFails && !fewer && (slices.Contains(r.rules, "partition-filter") || slices.Contains(r.rules, "partition-policy")):
		faults = append(faults, "the filter spares no partition on any Hive, with the optimizer on or off")
	}
	return faults
}

// judgeUpgrade holds the output on the new Hive to the input on the old one.
func (r rewrite) judgeUpgrade(s setup, trials map[setup]trial) []string {
	old, tried := trials[setup{Hive2, s.optimizer}]
	if s.version == Hive2 || !tried || trials[s].after == nil {
		return nil
	}
	faults := judge(old.before, trials[s].after, !r.changesRows)
	for i, got := range trials[s].after {
		if len(faults) > 0 || i >= len(old.before) || r.changesRows {
			break
		}
		want := old.before[i]
		sameKeys := func(a, b row) bool {
			return !slices.ContainsFunc(want.keys, func(k sortKey) bool { return k.compare(a, b) != 0 })
		}
		if !slices.EqualFunc(want.outputs["result"].rows, got.outputs["result"].rows, sameKeys) && want.refusal == "" {
			faults = append(faults, "rows come in another order than on "+Hive2.String())
		}
	}
	return faults
}
