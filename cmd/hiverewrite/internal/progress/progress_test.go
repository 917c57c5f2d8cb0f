package progress

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestBar(t *testing.T) {
	for wait, want := range map[time.Duration]string{
		patience / 2:          "finding\n",
		patience + interval/2: erase + "rewriting [######------------------] 1/4" + erase + "finding\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			var terminal strings.Builder
			bar := Start(&terminal)
			bar.Phase("rewriting", 4)
			bar.Step()
			time.Sleep(wait)
			fmt.Fprintln(bar.Above(&terminal), "finding")
			bar.Stop()
			time.Sleep(time.Minute)
			if terminal.String() != want {
				t.Errorf("after %v: got %q, want %q", wait, terminal.String(), want)
			}
		})
	}
}
