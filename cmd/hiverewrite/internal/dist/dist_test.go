package main

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"hiverewrite/cmd/hiverewrite/internal/cli"
	"hiverewrite/cmd/hiverewrite/internal/tooltest"
)

func TestCompletions(t *testing.T) {
	for shell, test := range map[string]struct{ script, want string }{
		"bash": {bashCompletion() + `_hiverewrite x --uns x; echo $COMPREPLY; _hiverewrite x sa --output-format; echo $COMPREPLY`, "--unsafe\nsarif\n"},
		"fish": {fishCompletion() + `complete -C 'hiverewrite --output-format sa'`, "sarif\t"},
		"zsh":  {"_arguments() { print -rl -- $@ }\n" + zshCompletion(), ":FORMAT:(text json sarif github)\n"},
	} {
		t.Run(shell, func(t *testing.T) {
			tooltest.Need(t, shell)
			if out, err := exec.Command(shell, "-c", test.script).CombinedOutput(); err != nil || !strings.Contains(string(out), test.want) {
				t.Errorf("%v, want %q in:\n%s", err, test.want, out)
			}
		})
	}
}

func TestCatalogCompletions(t *testing.T) {
	for shell, script := range map[string]string{
		"bash": bashCompletion() + `COMP_CWORD=2; _hiverewrite x pu catalog; echo $COMPREPLY
			COMP_CWORD=3 COMP_WORDS=(x catalog pull --sa); _hiverewrite x --sa pull; echo $COMPREPLY`,
		"fish": fishCompletion() + `complete -C 'hiverewrite catalog pu'; complete -C 'hiverewrite catalog pull --sa'`,
		"zsh": "_arguments() { print -rl -- $@ }; compadd() { print $@ }; _hiverewrite() {\n" + zshCompletion() +
			"}; words=(x catalog pull) CURRENT=3; _hiverewrite; CURRENT=4; _hiverewrite",
	} {
		t.Run(shell, func(t *testing.T) {
			tooltest.Need(t, shell)
			out, err := exec.Command(shell, "-c", script).CombinedOutput()
			if text := string(out); err != nil || !strings.HasPrefix(text, "pull") || !strings.Contains(text, "--sample") || strings.Contains(text, "--write") {
				t.Errorf("%v, want pull and its flags in:\n%s", err, out)
			}
		})
	}
}

func TestManPageHasEveryFlag(t *testing.T) {
	page := strings.ReplaceAll(manPage("v1", time.Time{}), `\-`, "-")
	flags := cli.Flags()
	for _, s := range cli.Subcommands() {
		_, own := s.Details()
		flags = append(flags, own...)
	}
	for _, flag := range flags {
		if !strings.Contains(page, "--"+flag.Name+`\fR`) {
			t.Errorf("--%s is missing", flag.Name)
		}
	}
}
