package bind

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A ColumnID stands for a column of a source, or of a query's result, within one statement. 0 is none.
type ColumnID = ast.ColumnID

// A Column is a column of a source. The zero Column is one that could not be bound.
type Column struct {
	ID     ColumnID
	Source *Source
	// Name is for messages and new text.
	Name string
}

// An entry is what an ID stands for: a source's column, or else an output.
type entry struct {
	column Column
	// output is, for a column of a subquery, CTE or view, the output that it shows. It is never nil.
	output *Output
	// declared is, for a column of a table, the type that its definition gives.
	declared  string
	partition bool
	// earlier is the column of the same source that got its ID before.
	earlier ColumnID
	// origin is the result of Origin, once that is known.
	origin ColumnID
}

// noOutput stands for one that is not known.
var noOutput = new(Output)

func (st *Statement) newID(e entry) ColumnID {
	if len(st.entries) == cap(st.entries) {
		st.entries = slices.Grow(st.entries, max(len(st.entries), min(st.size/32, 512), 8))
	}
	st.entries = append(st.entries, e)
	return ColumnID(len(st.entries) - 1)
}

// Column returns the source's column that has an ID. It is the zero Column for an output's.
func (st *Statement) Column(id ColumnID) Column { return st.entries[id].column }

// Output returns the output that has an ID.
func (st *Statement) Output(id ColumnID) Output { return *st.entries[id].output }

// Column returns the source's column of a name, whether or not it is known to have one.
func (s *Source) Column(name string) Column {
	st := s.From.statement
	if id := s.idOf(name); id != 0 {
		return st.entries[id].column
	}
	var e entry
	var out Output
	switch {
	case s.Query != nil && len(s.Renamed) > 0:
		out, _ = s.Query.OutputAt(nameIndex(s.Renamed, name))
	case s.Query != nil:
		out, _ = s.Query.Output(name)
	case s.Table != nil && len(s.Renamed) == 0:
		declared, _ := s.Table.Column(name)
		e.declared, e.partition = declared.Type, s.Table.IsPartition(name)
	}
	e.column, e.output, e.earlier = Column{ColumnID(len(st.entries)), s, name}, st.entries[out.ID].output, s.lastID
	s.lastID = st.newID(e)
	if s.named++; s.named > searchable {
		if s.ids == nil {
			s.ids = map[string]ColumnID{}
		}
		for id := s.lastID; len(s.ids) < s.named; id = st.entries[id].earlier {
			s.ids[st.entries[id].column.Name] = id
		}
	}
	return e.column
}

// idOf returns 0 for a name that has not been asked for yet.
func (s *Source) idOf(name string) ColumnID {
	if s.ids != nil {
		return s.ids[name]
	}
	entries, id := s.From.statement.entries, s.lastID
	for id != 0 && entries[id].column.Name != name {
		id = entries[id].earlier
	}
	return id
}

func (c Column) entry() *entry { return &c.Source.From.statement.entries[c.ID] }

// Output returns the column of its source's query that the column shows.
func (c Column) Output() (Output, bool) {
	out := *c.entry().output
	return out, out.ID != 0
}

// DeclaredType returns the type that the definition of its table gives the column, or "".
func (c Column) DeclaredType() string { return c.entry().declared }

// IsPartition reports whether the column is a partition column of the table that its source reads.
func (c Column) IsPartition() bool { return c.Source != nil && c.entry().partition }

// MayPartition reports whether the column is, or may be, a table's partition column passed on unchanged.
func (c Column) MayPartition() bool {
	c = c.Origin()
	return c.Source.IsScan() && (c.IsPartition() || !c.Source.Table.Defined)
}

// Showing returns the column under which the source shows an output of its query.
func (s *Source) Showing(out Output) (Column, bool) {
	name := out.Name
	if len(s.Renamed) > 0 {
		if out.Index < 0 || out.Index >= len(s.Renamed) {
			return Column{}, false
		}
		name = s.Renamed[out.Index].Text
	}
	column := s.Column(name)
	return column, column.entry().output.ID == out.ID
}

// Origin follows a column through subqueries, CTEs and views to the table that
// it comes from unchanged. It stops where the column is computed.
func (c Column) Origin() Column {
	if c.Source.Query == nil {
		return c
	}
	if known := c.entry().origin; known != 0 {
		return c.Source.From.statement.entries[known].column
	}
	out, ok := c.Output()
	for q := c.Source.Query; ok && len(q.Terms) > 0; q = q.Terms[0] {
		out, ok = q.TermOutput(q.Terms[0], out)
	}
	if !ok || out.Column.Source == nil {
		return c
	}
	origin := out.Column.Origin()
	c.entry().origin = origin.ID
	return origin
}

// Origins is Origin for every term of each set operation on the way, and not only the first.
func (c Column) Origins() (all []Column) {
	seen := map[ColumnID]bool{}
	var follow func(q *Query, out Output)
	add := func(column Column) {
		if out, passed := column.Output(); passed {
			follow(column.Source.Query, out)
		} else if !seen[column.ID] {
			seen[column.ID], all = true, append(all, column)
		}
	}
	follow = func(q *Query, out Output) {
		if seen[out.ID] {
			return
		}
		if seen[out.ID] = true; len(q.Terms) == 0 && out.Column.Source != nil {
			add(out.Column)
		}
		for _, term := range q.Terms {
			if inner, known := q.TermOutput(term, out); known {
				follow(term, inner)
			}
		}
	}
	add(c)
	return all
}

// OnlyIn reports whether no other source of the FROM could have a column of c's name.
func (c Column) OnlyIn() bool {
	return !slices.ContainsFunc(c.Source.From.Sources, func(s *Source) bool {
		return s != c.Source && s.Has(c.Name) != Absent
	})
}

// A Presence says whether a source has a column.
type Presence uint8

// The degrees of presence.
const (
	Absent Presence = iota
	Possible
	Present
)

// Has says whether the source has a column of a name.
func (s *Source) Has(name string) Presence {
	switch {
	case s.Lateral != nil:
		return listed(s.Lateral.Columns, name)
	case len(s.Renamed) > 0:
		return listed(s.Renamed, name)
	case s.Query != nil:
		return s.Query.Has(name)
	case s.Table == nil:
		return Possible
	}
	if _, ok := s.Table.Column(name); ok {
		return Present
	}
	if s.Table.Complete && !IsVirtualColumn(name) {
		return Absent
	}
	return Possible
}

func listed(names []ast.Name, name string) Presence {
	switch {
	case nameIndex(names, name) >= 0:
		return Present
	case len(names) == 0:
		return Possible
	}
	return Absent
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
