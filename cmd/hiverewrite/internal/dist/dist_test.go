package main

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"hiverewrite/cmd/hiverewrite/internal/cli"
)

func TestCompletions(t *testing.T) {
	for shell, test := range map[string]struct{ script, want string }{
		"bash": {bashCompletion() + `_hiverewrite x --uns x; echo $COMPREPLY; _hiverewrite x sa --output-format; echo $COMPREPLY`, "--unsafe\nsarif\n"},
		"fish": {fishCompletion() + `complete -C 'hiverewrite --output-format sa'`, "sarif\t"},
		"zsh":  {"_arguments() { print -rl -- $@ }\n" + zshCompletion(), ":FORMAT:(text json sarif github)\n"},
	} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(err)
			}
			if out, err := exec.Command(shell, "-c", test.script).CombinedOutput(); err != nil || !strings.Contains(string(out), test.want) {
				t.Errorf("%v, want %q in:\n%s", err, test.want, out)
			}
		})
	}
}

func TestManPageHasEveryFlag(t *testing.T) {
	page := strings.ReplaceAll(manPage("v1", time.Time{}), `\-`, "-")
	for _, flag := range cli.Flags() {
		if !strings.Contains(page, "--"+flag.Name+`\fR`) {
			t.Errorf("--%s is missing", flag.Name)
		}
	}
}
