// Package covers tells whether a statement is made only of constructs beside which
// a rule's fix has been tried on real Hive.
package covers

import (
	"embed"
	"strings"
	"sync"
)

// A Set is the constructs that a rule covers. The zero Set is that of a rule with no fix.
type Set struct {
	// Reason says why no construct can matter to the fix. It is empty if there is a list.
	Reason string
	listed func() map[string]bool
}

// Anything covers every statement, for a reason that follows "as".
func Anything(reason string) Set { return Set{Reason: reason} }

// NeverSafe is for a rule whose every fix has a risk.
var NeverSafe = Anything("its fixes are never safe")

// The lists are written by TestTour in golden/hive.
//
//go:embed lists
var lists embed.FS

// Listed covers the constructs in lists/RULE.txt.
func Listed(rule string) Set {
	return Set{listed: sync.OnceValue(func() map[string]bool {
		// A rule with no list covers nothing.
		text, _ := lists.ReadFile("lists/" + rule + ".txt")
		names := map[string]bool{}
		for line := range strings.Lines(string(text)) {
			names[strings.TrimSpace(line)] = true
		}
		return names
	})}
}

// IsListed reports whether the set is a list.
func (s Set) IsListed() bool { return s.listed != nil }

// Untried starts the risk of a fix beside a construct that its rule does not cover.
const Untried = "no test on real Hive has tried this fix beside "

// Risk names the first of some constructs that is not on the list, or is "".
func (s Set) Risk(constructs []Construct) string {
	for _, c := range constructs {
		if !s.listed()[c.Name] {
			return Untried + c.Words
		}
	}
	return ""
}
