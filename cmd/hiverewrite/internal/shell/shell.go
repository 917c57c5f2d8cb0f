// Package shell rewrites the SQL that a shell script gives to hive or beeline.
// Shell expansions become placeholders, and new text is escaped for its quoting.
package shell

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

// IsScript tells a shell script by its extension or its #! line.
func IsScript(name, text string) bool {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".sh", ".bash", ".ksh", ".zsh":
		return true
	}
	line, _, _ := strings.Cut(text, "\n")
	interpreter, ok := strings.CutPrefix(line, "#!")
	return ok && slices.ContainsFunc(strings.Fields(interpreter), func(word string) bool {
		return slices.Contains([]string{"sh", "bash", "ksh", "dash", "zsh"}, filepath.Base(word))
	})
}

// A Script is a parsed shell script.
type Script struct {
	source   rewrite.Source
	snippets []*snippet
	err      error
}

// Parse finds the SQL in a shell script. Rewrite reports a script that does not parse.
func Parse(source rewrite.Source) *Script {
	snippets, err := find(source.Text)
	return &Script{source, snippets, err}
}

// Sources returns each piece of SQL, for the rewriter to learn from.
func (s *Script) Sources() []rewrite.Source {
	var sources []rewrite.Source
	for i, snippet := range s.snippets {
		if snippet.usable() {
			sources = append(sources, s.sourceOf(i))
		}
	}
	return sources
}

func (s *snippet) usable() bool { return s.doubt == nil && len(s.sql) > 0 }

func (s *Script) sourceOf(i int) rewrite.Source {
	return rewrite.Source{Name: fmt.Sprintf("%s#%d", s.source.Name, i+1), Text: s.snippets[i].prelude + string(s.snippets[i].sql)}
}

// Rewrite passes each piece of SQL through rewriteSQL. The result's text and
// positions are those of the shell script.
func (s *Script) Rewrite(rewriteSQL func(rewrite.Source) rewrite.Result) rewrite.Result {
	total := rewrite.Result{Text: s.source.Text}
	if s.err != nil {
		total.Findings = append(total.Findings, syntaxFinding(s.err))
	}
	var edits []rewrite.Edit
	wanted := make([]string, len(s.snippets))
	for i, snippet := range s.snippets {
		wanted[i] = string(snippet.sql)
		if snippet.doubt != nil {
			total.Findings = append(total.Findings, rewrite.Finding{
				Rule: "template", Severity: rewrite.Info, Fix: rewrite.NoFix, Start: snippet.offset, End: snippet.offset,
				Message: "this SQL is left alone: " + snippet.doubt.Error(),
			})
		}
		if !snippet.usable() {
			continue
		}
		result := rewriteSQL(s.sourceOf(i))
		findings := snippet.relocate(result.Findings)
		if sql, kept := strings.CutPrefix(result.Text, snippet.prelude); !kept {
			withdraw(findings, errors.New("it would change the command's flags"))
		} else if more, err := snippet.editsFor(sql); err != nil {
			withdraw(findings, err)
		} else {
			edits, wanted[i] = append(edits, more...), sql
		}
		total.Findings = append(total.Findings, findings...)
		total.Statements += max(0, result.Statements-strings.Count("\n"+snippet.prelude, "\nUSE "))
		total.UnjudgedJoins += result.UnjudgedJoins
	}
	if len(edits) > 0 {
		if text, ok := s.applyChecked(edits, wanted); ok {
			total.Text = text
		} else {
			withdraw(total.Findings, errors.New("the shell would read the new text differently"))
		}
	}
	slices.SortStableFunc(total.Findings, func(a, b rewrite.Finding) int { return a.Start - b.Start })
	index := position.NewIndex(s.source.Text)
	for i := range total.Findings {
		f := &total.Findings[i]
		f.Line, f.Column = index.Locate(f.Start)
	}
	return total
}

// applyChecked parses the edited script again, and accepts it only if it gives
// Hive exactly the SQL that is wanted.
func (s *Script) applyChecked(edits []rewrite.Edit, wanted []string) (string, bool) {
	slices.SortStableFunc(edits, func(a, b rewrite.Edit) int { return cmp.Compare(a.Start, b.Start) })
	for i := 1; i < len(edits); i++ {
		if edits[i].Start < edits[i-1].End {
			return "", false
		}
	}
	text := apply(s.source.Text, edits)
	again, err := find(text)
	return text, err == nil && slices.EqualFunc(again, wanted, func(got *snippet, sql string) bool { return string(got.sql) == sql })
}

// relocate moves findings from the snippet's SQL to the script.
func (s *snippet) relocate(findings []rewrite.Finding) []rewrite.Finding {
	var spellings []string
	for placeholder, e := range s.expansions {
		spellings = append(spellings, placeholder, e.spelling)
	}
	respell := strings.NewReplacer(spellings...)
	cellAt := func(at int) cell { return s.cells[min(max(at-len(s.prelude), 0), len(s.cells)-1)] }
	var moved []rewrite.Finding
	for _, f := range findings {
		if f.Start < len(s.prelude) && f.Severity != rewrite.Error && !f.Applied && f.Rule != "ignore-comment" {
			continue
		}
		start, end := int(cellAt(f.Start).start), int(cellAt(f.End-1).end)
		f.Start, f.End, f.Message, f.Edits = start, max(start, end), respell.Replace(f.Message), s.translateAll(f.Edits)
		f.Risk, f.Obstacle = respell.Replace(f.Risk), respell.Replace(f.Obstacle)
		moved = append(moved, f)
	}
	return moved
}

// translateAll returns a fix's edits for the script, or nil if one cannot be made.
func (s *snippet) translateAll(edits []rewrite.Edit) []rewrite.Edit {
	var all []rewrite.Edit
	for _, edit := range edits {
		edit.Start, edit.End = edit.Start-len(s.prelude), edit.End-len(s.prelude)
		if edit.Start < 0 || len(s.impure(edit.Text)) > 0 {
			return nil
		}
		more, err := s.translate(edit)
		if err != nil {
			return nil
		}
		all = append(all, more...)
	}
	return all
}

// withdraw turns applied fixes into work for a person.
func withdraw(findings []rewrite.Finding, why error) {
	for i := range findings {
		if f := &findings[i]; f.Applied {
			f.Applied, f.Fix, f.Edits = false, rewrite.NoFix, nil
			f.Risk, f.Obstacle, f.Fault, f.Message = "", why.Error(), "", f.Message+"; not fixed, since "+why.Error()
		}
	}
}

func syntaxFinding(err error) rewrite.Finding {
	at, message := 0, err.Error()
	if parseErr, ok := errors.AsType[syntax.ParseError](err); ok {
		at, message = offset(parseErr.Pos), parseErr.Text
	}
	return rewrite.Finding{Rule: "syntax", Severity: rewrite.Error, Fix: rewrite.NoFix, Start: at, End: at, Message: "not valid bash: " + message}
}
