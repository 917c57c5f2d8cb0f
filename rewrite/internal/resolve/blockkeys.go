package resolve

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

// givenValues are the values of a block's row that a key fixes.
type givenValues struct {
	query *Query
	proof bool
	// spelled has each as Scope.key spells it.
	spelled map[string]bool
	columns map[*Source]*rowKey
	// computed is set when part of the key is not a plain column.
	computed bool
}

func (q *Query) newGiven(proof bool) *givenValues {
	return &givenValues{query: q, proof: proof, spelled: map[string]bool{}, columns: map[*Source]*rowKey{}}
}

func (g *givenValues) add(out Output, pinned bool) {
	g.spelled[g.query.outputKey(out)] = true
	if s := out.Column.Source; s != nil {
		g.keyOf(s).add(out.Column.Name, pinned)
	} else if !pinned && (out.Expr == nil || !g.query.isConstant(out.Expr)) {
		g.computed = true
	}
}

func (g *givenValues) addExpr(e *ast.Expr) {
	out := Output{Expr: e}
	if column, ok := g.query.From.Scope().Column(e); ok {
		out.Column = column
	}
	g.add(out, false)
}

func (g *givenValues) keyOf(s *Source) *rowKey {
	if g.columns[s] == nil {
		g.columns[s] = &rowKey{proof: g.proof}
	}
	return g.columns[s]
}

// fixes reports whether the key, or a condition of the block, leaves e one value.
func (g *givenValues) fixes(e *ast.Expr) bool {
	q := g.query
	if g.spelled[q.From.Scope().key(e)] {
		return true
	}
	if column, ok := q.From.Scope().Column(e); ok && column.Source.From == q.From {
		pins := rowKey{proof: g.proof}
		column.Source.addPins(&pins, q)
		return pins.holds(column.Name) && column.Source.NullSuppliedBy() == nil
	}
	// A number may be an ordinal, and a placeholder a list.
	return q.isConstant(e) && e.Kind != ast.Number && e.Kind != ast.Placeholder
}

func (g *givenValues) fixesAll(list []*ast.Expr) bool {
	return !slices.ContainsFunc(list, func(e *ast.Expr) bool { return !g.fixes(e) })
}

func (q *Query) blockMultiplicity(given []givenOutput, proof bool) Multiplicity {
	generates := slices.ContainsFunc(q.Select.Items, func(item ast.Item) bool {
		if item.Expr.Kind != ast.Call {
			return false
		}
		f := q.function(item.Expr)
		return f.is(generator) || !f.is(builtin) && len(q.Select.Items) == 1
	})
	switch {
	case q.Select.Transform != nil || generates || proof && q.Fragment != nil:
		return Multiplicity{}
	case q.From == nil, q.Select.Distinct && q.allGiven(given):
		return unique
	}
	g := q.newGiven(proof)
	var numbered []*ast.Expr
	for _, out := range given {
		g.add(out.Output, out.pinned)
		numbered = append(numbered, out.Expr)
	}
	if q.Select.Qualify != nil {
		for _, conjunct := range ast.Conjuncts(q.Select.Qualify.Expr) {
			subject, _ := q.pin(q.From.Scope(), conjunct)
			numbered = append(numbered, subject)
		}
	}
	// A row number and its window's partition are a key.
	for _, e := range numbered {
		if e != nil && e.Kind == ast.Call && e.Text == "row_number" && e.Over != nil && g.fixesAll(q.window(e).PartitionBy) {
			return unique
		}
	}
	m := g.multiplicity()
	if q.Select.Distinct && !m.Unique() {
		return Multiplicity{}
	}
	return m
}

// multiplicity counts the block's rows for each key, after grouping and before DISTINCT.
func (g *givenValues) multiplicity() Multiplicity {
	q := g.query
	group := q.Select.GroupBy
	switch {
	case q.From == nil, group == nil && q.aggregates:
		return unique
	case group != nil && group.Sets:
		return Multiplicity{}
	case group != nil && g.fixesAll(q.groupKeys(g.proof)):
		return unique
	}
	m := g.joined()
	switch {
	case m.Unique():
	case g.computed:
		return Multiplicity{}
	case group != nil && m.Known():
		// There is a row for each value of the other group keys, at most.
		groups := 1.0
		for _, key := range q.groupKeys(false) {
			if !g.fixes(key) {
				column, _ := q.From.Scope().Column(key)
				groups *= column.distinct()
			}
		}
		return Multiplicity{min(groups, m.Rows), true}
	}
	return m
}

// groupKeys returns the GROUP BY keys. Whether a number is an ordinal depends on
// a setting, so a proof leaves it as it is.
func (q *Query) groupKeys(proof bool) []*ast.Expr {
	keys := slices.Clone(q.Select.GroupBy.Keys)
	for i, key := range keys {
		if key.Kind == ast.Number && !proof {
			if out, ok := q.OutputFor(key, true); ok && out.Expr != nil {
				keys[i] = out.Expr
			}
		}
	}
	return keys
}

// window returns a call's window with the keys of the named one that it extends.
func (q *Query) window(call *ast.Expr) ast.Window {
	w := *call.Over
	for range q.Select.Windows {
		i := slices.IndexFunc(q.Select.Windows, func(n ast.NamedWindow) bool { return n.Name.Text == w.Base.Text })
		if i < 0 {
			break
		}
		base := q.Select.Windows[i].Window
		if w.Base = base.Base; len(w.PartitionBy) == 0 {
			w.PartitionBy = base.PartitionBy
		}
		if len(w.OrderBy) == 0 {
			w.OrderBy = base.OrderBy
		}
		if w.Frame.Empty() {
			w.Frame, w.Rows = base.Frame, base.Rows
		}
	}
	return w
}

// maxStarts bounds the sources from which a join's multiplicity is worked out.
const maxStarts = 4

// joined counts the rows of the FROM for each key. It starts at a source that
// holds part of the key, and multiplies by the matches of each further source.
func (g *givenValues) joined() Multiplicity {
	f := g.query.From
	if f.Obscure {
		return Multiplicity{}
	}
	var best Multiplicity
	starts := 0
	for _, s := range f.Operands() {
		if len(f.Sources) > 1 && (g.columns[s] == nil || s.NullSuppliedBy() != nil) || starts == maxStarts {
			continue
		}
		starts++
		if m := g.joinedFrom(s); m.Known() && (!best.Known() || m.Rows < best.Rows || m.Unique()) {
			best = m
		}
	}
	return best
}

func (g *givenValues) joinedFrom(start *Source) Multiplicity {
	q := g.query
	total := start.multiplicity(*g.keyOf(start), q)
	reached := map[*Source]bool{start: true}
	pending := slices.DeleteFunc(slices.Clone(q.From.Operands()), func(s *Source) bool {
		return s == start || !q.From.Scope().sees(s)
	})
	for len(pending) > 0 && total.Known() {
		next, factor := -1, Multiplicity{}
		for i, s := range pending {
			m := s.multiplicity(g.matchKey(s, reached), q)
			if m.Known() && (next < 0 || m.Rows < factor.Rows) {
				if next, factor = i, m; m.Unique() {
					break
				}
			}
		}
		if next < 0 {
			return Multiplicity{}
		}
		reached[pending[next]] = true
		pending = slices.Delete(pending, next, next+1)
		total = total.times(factor)
	}
	return total
}

// matchKey returns the columns of s that are fixed once the reached sources' rows are.
func (g *givenValues) matchKey(s *Source, reached map[*Source]bool) rowKey {
	key := *g.keyOf(s)
	for _, c := range s.From.ClausesOf(g.query) {
		if !c.Restricts(s) {
			continue
		}
		for _, link := range c.Links {
			if link.Left.Source == s {
				link = link.Reversed()
			}
			sameType := link.Left.Type != "" && link.Left.Type == link.Right.Type
			if link.Op == "=" && link.Right.Source == s && link.Right.Name != "" && reached[link.Left.Source] && (sameType || !g.proof) {
				key.add(link.Right.Name, false)
			}
		}
	}
	return key
}
