// Package rules says what a rule is and what it sees. The rules themselves are in a folder for each group.
package rules

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
)

// A Rule reports findings, and does no I/O. It has one or more of the checks.
//
// A fix must remove its own finding: the text is read and checked again after
// each round of fixes, until none is left.
type Rule struct {
	Name, Group string
	// Summary is one line, and Doc the full text.
	Summary, Doc string
	Example      Example
	// AlsoIn is another group that is incomplete without the rule.
	AlsoIn string
	// Redefines is set if a fix changes what other rules know of a table.
	Redefines bool
	// Covers says in which statements its fixes can be safe. Every rule with a fix sets it.
	Covers covers.Set
	// RestsOn has the facts without which its fixes are unsafe.
	RestsOn Facts
	// Optional is set if its findings are only offers, so that one with no fix is no warning.
	Optional bool
	// Check looks at one statement.
	Check func(*Context)
	// CheckCommand looks at a client command, and CheckUnread at SQL that does not parse.
	CheckCommand, CheckUnread func(*TextContext)
	// CheckScript looks at the whole file. Its spans are file offsets, and it has no fixes.
	CheckScript func(*Script) []Finding
}

// An Example is a script that the rule reports, and what its fix makes of it.
type Example struct {
	Before, After string
	// PartitionFilter is the declared filter that the example needs, and Config any other lines of hiverewrite.toml.
	PartitionFilter, Config string
}

// Settings are the options that rules read.
type Settings struct {
	// Optimize applies the fixes of the group restructure.
	Optimize     bool
	LargestFirst bool
	Policies     []Policy
	// From is the Hive that the scripts were written for, if the run upgrades them.
	From          hive.Version
	PreferParquet bool
	Cluster       Cluster
	// Rules are those that the run has selected.
	Rules []*Rule
	// Unsafe has an entry for each of them, which is set if its unsafe fixes apply.
	Unsafe map[*Rule]bool
}

// A Cluster is what the user says of the one that runs the scripts. Zero means not known.
type Cluster struct {
	Tez                                bool
	YarnMaxMB, NodeCores, NodeMemoryMB int
}

// A MissingFact is a table's size, and the distinct values of Columns.
type MissingFact struct {
	Table   string
	Columns []string
}

// A Finding is something that a rule reports.
type Finding struct {
	Span ast.Span
	// Message describes the statement as it is. Done, if there is a fix, describes it afterwards.
	Message, Done string
	// Fix may be shared by findings that must be fixed together.
	Fix *Fix
	// Otherwise has more fixes, in order of preference. The engine takes the first that meets no fault of Hive.
	Otherwise []Candidate
	// Table is the database.table that the finding is about, if it is about one.
	Table string
	// Tables are others that it concerns.
	Tables []string
	// Obstacle says why there is no fix, where there would usually be one.
	Obstacle string
	// Once marks a finding with no fix that a file needs only once for its Table.
	Once bool
	// Edition is that in which the rule learned to report this, if that was after its first.
	Edition int
	Saving
}

// A Saving is what a fix spares Hive on each run. Bytes is 0 where the catalog gives no sizes.
type Saving struct {
	Scans int
	Bytes float64
}

// A Candidate is one way to fix a finding, with the finding's words for it.
type Candidate struct {
	Message, Done string
	Fix           *Fix
}

// Candidates returns Fix and those after it.
func (f Finding) Candidates() []Candidate {
	if f.Fix == nil {
		return nil
	}
	return append([]Candidate{{f.Message, f.Done, f.Fix}}, f.Otherwise...)
}

// Offer adds a candidate after those that the finding has.
func (f *Finding) Offer(c Candidate) {
	if f.Fix == nil {
		f.Message, f.Done, f.Fix = c.Message, c.Done, c.Fix
	} else {
		f.Otherwise = append(f.Otherwise, c)
	}
}

// AllTables returns Table and Tables.
func (f Finding) AllTables() []string {
	if f.Table == "" {
		return f.Tables
	}
	return append([]string{f.Table}, f.Tables...)
}

// A Fix is a set of edits that do not overlap. They are all in the statement's text, or all in the file's.
type Fix struct {
	// Guessed is set if the rule does not know that the statement still parses with it.
	Guessed bool
	Edits   []edit.Edit
	// Risk says what the fix may change. It is empty for a safe fix.
	Risk string
	// Sets has the settings that it puts ahead of the statement.
	Sets map[string]string
	// Restructures is set if it changes the shape of a query. Of two parts that are the same, it may then keep only one.
	Restructures bool
	// Becomes has, for a fix that spans statements, those that take over the work of the current one.
	Becomes []string
}

// A Set is a setting with its value.
type Set struct{ Key, Value string }

func (s Set) String() string { return s.Key + "=" + s.Value }
