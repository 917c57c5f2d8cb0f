package resolve

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A Column is a column of a source. The zero Column is one that could not be bound.
type Column struct {
	Source *Source
	Name   string
}

// A presence says whether a source has a column.
type presence uint8

const (
	absent presence = iota
	possible
	present
)

func (s *Source) has(name string) presence {
	switch {
	case s.Lateral != nil:
		return listed(s.Lateral.Columns, name)
	case len(s.renamed) > 0:
		return listed(s.renamed, name)
	case s.Query != nil:
		return s.Query.has(name)
	case s.Table == nil:
		return possible
	}
	if _, ok := s.Table.Column(name); ok {
		return present
	}
	if s.Table.Complete && !IsVirtualColumn(name) {
		return absent
	}
	return possible
}

func listed(names []ast.Name, name string) presence {
	switch {
	case nameIndex(names, name) >= 0:
		return present
	case len(names) == 0:
		return possible
	}
	return absent
}

func nameIndex(names []ast.Name, name string) int {
	return slices.IndexFunc(names, func(n ast.Name) bool { return n.Text == name })
}

// IsVirtualColumn reports whether name is one of Hive's own columns, such as
// input__file__name. All of them hold a double underscore.
func IsVirtualColumn(name string) bool {
	return strings.Contains(name, "__") && name != "grouping__id"
}

// IsRegexColumn reports whether e is a backticked name that Hive may read as a
// pattern over column names.
func IsRegexColumn(e *ast.Expr) bool {
	if e.Kind != ast.Column {
		return false
	}
	last := e.Parts[len(e.Parts)-1]
	return last.Quoted && !last.Variable && strings.ContainsAny(last.Text, `.*+?|[(^\`)
}

// A Scope is the part of a FROM clause that an expression can see.
type Scope struct {
	from *From
	// join is the operand whose ON holds the expression, or -1.
	join int
}

// Scope returns what WHERE and the select list see.
func (f *From) Scope() Scope { return Scope{f, -1} }

// ScopeOfJoin returns what the ON of an operand sees.
func (f *From) ScopeOfJoin(index int) Scope { return Scope{f, index} }

func (sc Scope) sees(s *Source) bool {
	if sc.join >= 0 && s.Index >= sc.join {
		return s.Index == sc.join
	}
	return s.Operand.Join != ast.SemiJoin && s.Operand.Join != ast.AntiJoin
}

// Column binds e when it is a plain column, of this FROM or of one that encloses it.
func (sc Scope) Column(e *ast.Expr) (Column, bool) {
	e = e.Bare()
	if e.Kind != ast.Column {
		return Column{}, false
	}
	column, fields := sc.Root(e)
	return column, column.Source != nil && fields == 0
}

// Root binds the column that a dotted name starts with, and counts the struct
// fields that follow.
func (sc Scope) Root(e *ast.Expr) (column Column, fields int) {
	if slices.ContainsFunc(e.Parts, ast.Name.LonePlaceholder) || IsRegexColumn(e) {
		return Column{}, 0
	}
	for at := sc; len(e.Parts) > 1 && at.from != nil; at = at.from.outer.Scope() {
		if at.from.Obscure {
			return Column{}, 0
		}
		if s, count := at.named(e.Parts[0].Text); count == 1 {
			return Column{s, e.Parts[1].Text}, len(e.Parts) - 2
		} else if count > 1 {
			return Column{}, 0
		}
	}
	name := e.Parts[0].Text
	s, sure := sc.holder(name)
	if s == nil || len(e.Parts) > 1 && !sure {
		return Column{}, 0
	}
	return Column{s, name}, len(e.Parts) - 1
}

func (sc Scope) named(alias string) (found *Source, count int) {
	for _, s := range sc.from.Sources {
		if s.Name.Text == alias && sc.sees(s) {
			found = s
			count++
		}
	}
	return found, count
}

// NamedOnce reports whether no other source of the FROM goes by the same name.
func (s *Source) NamedOnce() bool {
	return !slices.ContainsFunc(s.From.Sources, func(other *Source) bool { return other != s && other.Name.Text == s.Name.Text })
}

// holder finds the source of an unqualified column. A statement that runs names
// no column that two sources have, so a source known to have it is the one.
func (sc Scope) holder(name string) (source *Source, sure bool) {
	for at := sc; at.from != nil; at = at.from.outer.Scope() {
		if at.from.Obscure {
			return nil, false
		}
		var found [present + 1]*Source
		var count [present + 1]int
		for _, s := range at.from.Sources {
			if at.sees(s) {
				if nameIndex(s.Operand.Using, name) >= 0 {
					return nil, false
				}
				p := s.has(name)
				found[p] = s
				count[p]++
			}
		}
		switch {
		case count[present]+count[possible] == 0:
		case source != nil || count[present] > 1 || count[present] == 0 && count[possible] > 1:
			return nil, false
		case count[present] == 1:
			return found[present], true
		default:
			source = found[possible]
		}
	}
	return source, false
}

// OnlyIn reports whether no other source of the FROM could have a column of c's name.
func (c Column) OnlyIn() bool {
	return !slices.ContainsFunc(c.Source.From.Sources, func(s *Source) bool {
		return s != c.Source && s.has(c.Name) != absent
	})
}

// Origin follows a column through subqueries, CTEs and views to the table that
// it comes from unchanged. It stops where the column is computed.
func (c Column) Origin() Column {
	for c.Source.Query != nil {
		out, ok := c.Source.output(c.Name)
		for q := c.Source.Query; ok && len(q.Terms) > 0; q = q.Terms[0] {
			out, ok = q.termOutput(q.Terms[0], out)
		}
		if !ok || out.Column.Source == nil {
			break
		}
		c = out.Column
	}
	return c
}

// key spells an expression so that equal spellings mean equal values in a row.
func (sc Scope) key(e *ast.Expr) string {
	return ast.Canonical(e, func(name *ast.Expr) string {
		if column, ok := sc.Column(name); ok {
			return column.key()
		}
		var b strings.Builder
		for _, part := range name.Parts {
			b.WriteString("?" + part.Text)
		}
		return b.String()
	})
}

func (c Column) key() string { return c.Source.Name.Text + "." + c.Name }
