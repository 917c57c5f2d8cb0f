package golden

import (
	"cmp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

// TestAcceptance holds the command to the exact text of each acceptance case.
// The Hive harness runs the same cases.
func TestAcceptance(t *testing.T) {
	const dir = "hive/testdata/acceptance/"
	var file struct {
		Case []struct {
			Name, Input, Want, Finding string
			Flags                      []string
		}
	}
	must(t, toml.Unmarshal([]byte(read(t, dir+"rewrites.toml", "")), &file))
	if len(file.Case) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range file.Case {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			args := append([]string{"--config", absolute(t, dir+"hiverewrite.toml")}, c.Flags...)
			got, findings := run(t, c.Input, args...)
			if want := cmp.Or(c.Want, c.Input); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
			if c.Finding != "" && !strings.Contains(findings, ": "+c.Finding+": ") {
				t.Errorf("no %s finding in\n%s", c.Finding, findings)
			}
			if again, _ := run(t, got, args...); again != got {
				t.Errorf("a second run changes it to\n%s", again)
			}
		})
	}
}
