package resolve

import (
	"slices"
	"strconv"

	"hiverewrite/rewrite/internal/ast"
)

// maxOutputs bounds the columns kept for a query, as stars over self-joins double them.
const maxOutputs = 10_000

// An Output is a column of a query's result.
type Output struct {
	// Name is empty for an expression with no alias.
	Name string
	// Written is the name in the text, unless it comes from a star.
	Written ast.Span
	// Expr is the select item. It is nil under a star, and where the item gives several columns.
	Expr *ast.Expr
	// Column is set when the value is a source's column, unchanged.
	Column Column
	// index is the place in the result, or -1 behind columns that are not known.
	index int
}

type outputs struct {
	known []Output
	// open is set when there may be more columns, and stars has the sources that give them.
	open  bool
	stars []*Source
	// opaque is set when further columns come from something other than stars.
	opaque bool
	// sinceGap is the index in known from which no unknown column follows.
	sinceGap int
}

// gap notes unknown columns that no star gives.
func (o *outputs) gap() { o.open, o.opaque, o.sinceGap = true, true, len(o.known) }

func (o *outputs) add(out Output) {
	if len(o.known) == maxOutputs {
		o.gap()
		return
	}
	out.index = len(o.known)
	if o.open {
		out.index = -1
	}
	o.known = append(o.known, out)
}

// Outputs returns the known columns of the result, and whether those are all.
func (q *Query) Outputs() (known []Output, complete bool) {
	o := q.columns()
	return o.known, !o.open
}

func (q *Query) columns() *outputs {
	if q.outputs != nil {
		return q.outputs
	}
	o := &outputs{}
	switch {
	case len(q.Terms) > 0:
		first := q.Terms[0].columns()
		o.open, o.opaque, o.stars, o.sinceGap = first.open, first.opaque, first.stars, first.sinceGap
		for _, out := range first.known {
			o.known = append(o.known, Output{Name: out.Name, Written: out.Written, index: out.index})
		}
	case q.Select == nil:
		o.gap()
	case q.Select.Transform != nil:
		o.addNames(q.Select.Transform.Columns)
	default:
		for _, item := range q.Select.Items {
			q.addItem(o, item)
		}
	}
	q.outputs = o
	return o
}

func (o *outputs) addNames(names []ast.Name) {
	for _, name := range names {
		o.add(Output{Name: name.Text, Written: name.Span})
	}
	if len(names) == 0 {
		o.gap()
	}
}

func (q *Query) addItem(o *outputs, item ast.Item) {
	e := item.Expr
	switch {
	case e.Kind == ast.Star:
		q.addStar(o, e)
	case e.Kind == ast.Call && q.function(e).is(generator), len(item.Aliases) > 1:
		o.addNames(item.Aliases)
	case e.Kind == ast.Placeholder, IsRegexColumn(e):
		o.gap()
		o.addNames(item.Aliases)
	default:
		out := Output{Expr: e}
		if column, ok := q.From.Scope().Column(e); ok && column.Source.From == q.From {
			out.Column = column
		}
		if len(item.Aliases) == 1 {
			out.Name, out.Written = item.Aliases[0].Text, item.Aliases[0].Span
		} else if bare := e.Bare(); bare.Kind == ast.Column || bare.Kind == ast.Field {
			last := bare.Parts[len(bare.Parts)-1]
			out.Name, out.Written = last.Text, last.Span
		}
		o.add(out)
	}
}

func (q *Query) addStar(o *outputs, star *ast.Expr) {
	sources := q.From.StarSources()
	if len(star.Parts) > 0 && sources != nil {
		s, count := q.From.Scope().named(star.Parts[len(star.Parts)-1].Text)
		if sources = nil; count == 1 {
			sources = []*Source{s}
		}
	}
	if sources == nil {
		o.gap()
	}
	for _, s := range sources {
		names, complete := s.columnNames()
		if !complete {
			o.open, o.stars = true, append(o.stars, s)
		}
		for _, name := range names {
			o.add(Output{Name: name, Column: Column{s, name}})
		}
		if !complete {
			o.sinceGap = len(o.known)
		}
	}
}

// StarSources returns the sources that * stands for, in order, or nil where
// * is more than their columns one after another.
func (f *From) StarSources() []*Source {
	if f == nil || f.Obscure || f.HasUsing() {
		return nil
	}
	sources := slices.DeleteFunc(slices.Clone(f.Sources), func(s *Source) bool { return !f.Scope().sees(s) })
	slices.SortStableFunc(sources, func(a, b *Source) int { return a.Index - b.Index })
	return sources
}

// HasUsing reports whether a join has a USING clause.
func (f *From) HasUsing() bool {
	return slices.ContainsFunc(f.AST.Operands, func(o *ast.Operand) bool { return len(o.Using) > 0 })
}

func (s *Source) columnNames() (names []string, complete bool) {
	written := s.renamed
	if s.Lateral != nil {
		written = s.Lateral.Columns
	}
	switch {
	case len(written) > 0 || s.Lateral != nil:
		for _, name := range written {
			names = append(names, name.Text)
		}
		return names, len(names) > 0
	case s.Query != nil:
		known, complete := s.Query.Outputs()
		for i, out := range known {
			if out.Name == "" {
				out.Name = "_c" + strconv.Itoa(i)
			}
			names = append(names, out.Name)
		}
		return names, complete
	case s.Table != nil:
		for _, column := range slices.Concat(s.Table.Columns, s.Table.Partitions) {
			names = append(names, column.Name)
		}
		return names, s.Table.Complete
	}
	return nil, false
}

func (q *Query) has(name string) presence {
	o := q.columns()
	switch {
	case slices.ContainsFunc(o.known, func(out Output) bool { return out.Name == name }):
		return present
	case o.open || name != "" && name[0] == '_':
		return possible
	}
	return absent
}

// Output returns the one column of the result that has this name.
func (q *Query) Output(name string) (Output, bool) {
	o := q.columns()
	found, count := Output{}, 0
	for _, out := range o.known {
		if out.Name == name {
			found = out
			count++
		}
	}
	if count > 0 || o.opaque || len(o.stars) != 1 {
		return found, count == 1
	}
	found = Output{Name: name, index: -1}
	if len(q.Terms) == 0 {
		found.Column = Column{o.stars[0], name}
	}
	return found, true
}

// OutputAt returns the column at a place from 0, where that is known.
func (q *Query) OutputAt(index int) (Output, bool) {
	known := q.columns().known
	if index < 0 || index >= len(known) || known[index].index != index {
		return Output{}, false
	}
	return known[index], true
}

// OutputFor returns the column that a sort key means: the one of that name, the
// one at that ordinal, or the select item that it repeats.
func (q *Query) OutputFor(key *ast.Expr, ordinals bool) (Output, bool) {
	if key.Kind == ast.Number {
		n, err := strconv.Atoi(key.Text)
		out, ok := q.OutputAt(n - 1)
		return out, ok && err == nil && ordinals
	}
	key = key.Bare()
	unqualified := key.Kind == ast.Column && len(key.Parts) == 1
	if unqualified && q.has(key.Parts[0].Text) != absent {
		return q.Output(key.Parts[0].Text)
	}
	if q.From == nil || key.Kind == ast.Number || key.Kind == ast.Placeholder {
		return Output{}, false
	}
	// Inside a larger key, an alias hides the source's column of the same name.
	hidden := ast.Find(key, func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return false
		}
		out, ok := q.Output(e.Parts[0].Text)
		return ok && out.Column.Name != out.Name
	})
	if hidden != nil {
		return Output{}, false
	}
	want := q.From.Scope().key(key)
	for _, out := range q.columns().known {
		if q.outputKey(out) == want {
			return out, true
		}
	}
	if column, ok := q.From.Scope().Column(key); ok {
		out, ok := q.Output(column.Name)
		return out, ok && out.Column == column
	}
	return Output{}, false
}

// outputKey spells an output's value as Scope.key does, or is empty.
func (q *Query) outputKey(out Output) string {
	switch {
	case out.Column.Source != nil:
		return ast.Canonical(&ast.Expr{Kind: ast.Column}, func(*ast.Expr) string { return out.Column.key() })
	case out.Expr != nil:
		return q.From.Scope().key(out.Expr)
	}
	return ""
}

// output returns the column of the source's query that it shows under this name.
func (s *Source) output(name string) (Output, bool) {
	if len(s.renamed) > 0 {
		return s.Query.OutputAt(nameIndex(s.renamed, name))
	}
	return s.Query.Output(name)
}

// termOutput returns the column of a term that feeds a column of the set operation.
func (q *Query) termOutput(term *Query, out Output) (Output, bool) {
	if out.index < 0 && term == q.Terms[0] {
		return term.Output(out.Name)
	}
	return term.OutputAt(out.index)
}

// DuplicateName returns a name that two columns of the result share. maybe is
// set when stars over unknown tables could give such a pair.
func (q *Query) DuplicateName() (name string, maybe bool) {
	o := q.columns()
	seen := make(map[string]bool, len(o.known))
	for _, out := range o.known {
		if seen[out.Name] && out.Name != "" {
			return out.Name, true
		}
		seen[out.Name] = true
	}
	others := func(out Output) bool {
		return out.Column.Source != nil && out.Column.Source != o.stars[0] && out.Column.Name == out.Name
	}
	return "", len(o.stars) > 1 || len(o.stars) == 1 && slices.ContainsFunc(o.known, others)
}

// OutputFromEnd returns the column that many places before the last, where that is known.
func (q *Query) OutputFromEnd(places int) (Output, bool) {
	o := q.columns()
	at := len(o.known) - 1 - places
	if at < o.sinceGap {
		return Output{}, false
	}
	return o.known[at], true
}
