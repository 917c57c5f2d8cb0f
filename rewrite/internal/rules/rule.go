// Package rules holds the checks and rewrites, one rule to a file.
package rules

import (
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/dialect"
	"hiverewrite/rewrite/internal/printer"
	"hiverewrite/rewrite/internal/resolve"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/session"
)

// A Rule reports findings, and does no I/O. It has Check or CheckScript.
//
// A fix must remove its own finding: the statement is read and checked again
// after each round of fixes, until none is left.
type Rule struct {
	Name, Group string
	// Summary is one line, and Doc the full text.
	Summary, Doc string
	Example      Example
	// Check looks at one statement.
	Check func(*Context)
	// CheckScript looks at the whole file. Its spans are file offsets, and it has no fixes.
	CheckScript func(*Script) []Finding
}

// An Example is a script that the rule reports, and what its fix makes of it.
type Example struct {
	Before, After string
	// PartitionFilter is the declared filter that the example needs.
	PartitionFilter string
}

// A Script is a file cut into statements.
type Script struct {
	Text       string
	Statements []script.Statement
	// Trailing has the comments after the last statement.
	Trailing []ast.Span
}

// Settings are the options that rules read.
type Settings struct {
	LargestFirst bool
	Policies     []Policy
	// From is the Hive that the scripts were written for, if the run upgrades them.
	From          dialect.Version
	PreferParquet bool
	Cluster       Cluster
}

// A Cluster is what the user says of the one that runs the scripts. Zero means not known.
type Cluster struct {
	Tez                                bool
	YarnMaxMB, NodeCores, NodeMemoryMB int
}

// A Context is one statement under one rule.
type Context struct {
	*resolve.Statement
	Source   *printer.Source
	Session  *session.Session
	Settings *Settings

	// Findings are what the rule reports.
	Findings []Finding
	// Unjudged has, for each join that wants statistics, the facts that it lacks.
	Unjudged [][]MissingFact

	scans   []resolve.Scan
	scanned bool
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
	// Table is the database.table that the finding is about, if it is about one.
	Table string
}

// A Fix is a set of edits that do not overlap.
type Fix struct {
	Edits []printer.Edit
	// Risk says what the fix may change. It is empty for a safe fix.
	Risk string
}

func (c *Context) report(f Finding) { c.Findings = append(c.Findings, f) }

// partitionScans returns the statement's reads of partitioned tables.
func (c *Context) partitionScans() []resolve.Scan {
	if !c.scanned {
		c.scans, c.scanned = c.Scans(c.optimizerIsOn), true
	}
	return c.scans
}

func (c *Context) optimizerIsOn() bool {
	return !c.Session.IsSet("hive.cbo.enable", "false") && !c.SwitchesOptimizerOff(c.Session.Version)
}

// displayName returns what a message calls a source: its table or CTE, or else its alias.
func displayName(s *resolve.Source) string {
	switch {
	case s.Table != nil:
		return s.Table.DisplayName()
	case s.Operand.Table != nil:
		return s.Operand.Table.Name.Text
	case s.Name.Text != "":
		return s.Name.Text
	}
	return "the subquery"
}
