package planner

import (
	"maps"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// anyColumn stands for all the columns of a star over an unknown table, or all the outputs of a query.
const anyColumn = "*"

// A usage has the columns that surely survive Hive's column pruning and constant folding.
type usage struct {
	constants *Constants
	// outputs has the names of each query's outputs that all its readers use.
	outputs map[*bind.Query]map[string]bool
	// passed has the columns that are used after all the joins of their FROM.
	passed map[*bind.Source][]string
}

// PassesAColumn reports whether some column of a source is surely used after all the joins of its FROM.
func (p *Plan) PassesAColumn(s *bind.Source) bool {
	return len(p.used().passed[s]) > 0
}

// PassesAValue is PassesAColumn for the columns that no condition wants to be NULL, which the optimizer may replace by NULL.
func (p *Plan) PassesAValue(s *bind.Source) bool {
	return slices.ContainsFunc(p.used().passed[s], func(name string) bool {
		return name != anyColumn && !p.Constants().wantedNull[s.Column(name).ID]
	})
}

// KeepsOutput reports whether a column of a query surely survives column pruning.
func (p *Plan) KeepsOutput(q *bind.Query, out bind.Output) bool {
	used := p.used().outputs[q]
	return used[anyColumn] || used[out.Name]
}

func (p *Plan) used() *usage {
	if p.usage != nil {
		return p.usage
	}
	u := &usage{p.Constants(), map[*bind.Query]map[string]bool{}, map[*bind.Source][]string{}}
	p.usage = u
	for _, q := range slices.Backward(p.Queries) {
		u.outputs[q] = u.usedOutputs(q)
		if q.From != nil {
			u.addBlock(q)
		}
	}
	return u
}

func (u *usage) usedOutputs(q *bind.Query) map[string]bool {
	used := map[string]bool{}
	switch {
	case q.Result != nil, q.Host != nil && q.Predicate.Kind != ast.Exists, q.Select != nil && q.Select.Distinct:
		used[anyColumn] = true
	case q.Parent != nil:
		for name := range u.outputs[q.Parent] {
			if name == anyColumn {
				used[name] = true
			} else if out, ok := q.Parent.Output(name); ok {
				out, _ = q.Parent.TermOutput(q, out)
				used[out.Name] = true
			}
		}
	}
	for i, s := range q.Readers {
		switch mine := u.usedBy(s); {
		case i == 0 && len(used) == 0, i > 0 && used[anyColumn]:
			used = mine
		case i > 0 && !mine[anyColumn]:
			maps.DeleteFunc(used, func(name string, _ bool) bool { return !mine[name] })
		}
	}
	delete(used, "")
	return used
}

// usedBy returns the outputs of a source's query that its FROM passes on or joins on.
func (u *usage) usedBy(s *bind.Source) map[string]bool {
	names := slices.Clone(u.passed[s])
	for _, c := range u.constants.Clauses(s.From) {
		for _, link := range c.Links {
			for _, side := range [...]props.Side{link.Left, link.Right} {
				if side.Source == s && side.Name != "" && u.varies(side.Column) {
					names = append(names, side.Name)
				}
			}
		}
	}
	used := map[string]bool{anyColumn: slices.Contains(names, anyColumn)}
	for _, name := range names {
		if out, ok := s.Column(name).Output(); ok {
			used[out.Name] = true
		}
	}
	maps.DeleteFunc(used, func(_ string, set bool) bool { return !set })
	return used
}

func (u *usage) varies(column bind.Column) bool {
	return !u.constants.column(column).mayHaveOneValue()
}

func (u *usage) pass(column bind.Column) {
	if s := column.Source; s != nil && (column.Name == anyColumn || u.varies(column)) {
		u.passed[s] = append(u.passed[s], column.Name)
	}
}

func (u *usage) addBlock(q *bind.Query) {
	passAll := func(e *ast.Expr) {
		ast.Walk(e, func(x *ast.Expr) bool {
			if x.Kind == ast.Column {
				column, _ := q.From.Scope().Root(x)
				u.pass(column)
			}
			return true
		})
	}
	used, stars := u.outputs[q], q.OpenStars()
	known, _ := q.Outputs()
	for _, out := range known {
		if used[anyColumn] || used[out.Name] {
			if u.pass(out.Column); out.Column.Source == nil && out.Expr != nil {
				passAll(out.Expr)
			}
		}
	}
	for _, s := range stars {
		for name := range used {
			if name == anyColumn || len(stars) == 1 && q.Has(name) != bind.Present {
				u.pass(s.Column(name))
			}
		}
	}
	if q.Select.GroupBy != nil {
		for _, key := range u.constants.GroupKeys(q, false) {
			passAll(key)
		}
	}
}

// OnlyJoinedOn reports whether no clause but ON can use the source's columns.
func OnlyJoinedOn(s *bind.Source) bool {
	used := false
	for _, q := range s.From.Queries {
		q.Exprs(func(e *ast.Expr) {
			used = used || ast.Find(e, func(x *ast.Expr) bool {
				if x.Kind == ast.Column {
					column, _ := s.From.Scope().Root(x)
					return column.Source == nil || column.Source == s
				}
				return x == e && (x.Kind == ast.Placeholder || x.Kind == ast.Star && (len(x.Parts) == 0 || x.Parts[len(x.Parts)-1].Text == s.Name.Text))
			}) != nil
		})
	}
	return !used
}
