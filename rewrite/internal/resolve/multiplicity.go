package resolve

import (
	"slices"
	"strconv"
	"strings"

	"hiverewrite/rewrite/internal/ast"
)

// A Multiplicity is the number of rows for each value of a key. Rows is 0 when
// that is not known.
type Multiplicity struct {
	Rows float64
	// Estimate is set unless the figure is declared or follows from the query.
	Estimate bool
}

var unique = Multiplicity{Rows: 1}

// Known reports whether there is a figure.
func (m Multiplicity) Known() bool { return m.Rows > 0 }

// Unique reports whether no two rows share a key.
func (m Multiplicity) Unique() bool { return m == unique }

func (m Multiplicity) times(other Multiplicity) Multiplicity {
	return Multiplicity{m.Rows * other.Rows, m.Estimate || other.Estimate || m.Rows > 1 && other.Rows > 1}
}

// A rowKey is a set of columns whose values are given.
type rowKey struct {
	// columns vary from one group of rows to the next; pinned ones are set to a constant.
	columns, pinned []string
	// proof asks for what follows from the query alone. Declared keys and
	// statistics may be wrong, so no claim about rows may rest on them.
	proof bool
}

func (k rowKey) holds(name string) bool {
	return slices.Contains(k.columns, name) || slices.Contains(k.pinned, name)
}

func (k *rowKey) add(name string, pinned bool) {
	switch {
	case k.holds(name):
	case pinned:
		k.pinned = append(slices.Clip(k.pinned), name)
	default:
		k.columns = append(slices.Clip(k.columns), name)
	}
}

// each calls visit for every column of the key.
func (k rowKey) each(visit func(name string, pinned bool)) {
	for _, name := range k.columns {
		visit(name, false)
	}
	for _, name := range k.pinned {
		visit(name, true)
	}
}

// Multiplicity returns the source's rows for each value of the columns, among
// the rows that its FROM and WHERE let through.
func (s *Source) Multiplicity(columns []string) Multiplicity {
	return s.multiplicity(rowKey{columns: columns}, nil)
}

func (s *Source) multiplicity(key rowKey, reader *Query) Multiplicity {
	if len(s.Operand.LateralViews) > 0 {
		return Multiplicity{}
	}
	filtered := s.addPins(&key, reader)
	var m Multiplicity
	switch {
	case s.Query != nil:
		m = s.Query.multiplicity(key, s.output)
	case s.Table != nil && !key.proof && len(s.renamed) == 0:
		m = s.Table.multiplicity(key)
	}
	m.Estimate = m.Estimate || filtered && m.Rows > 1
	return m
}

// addPins adds the columns that a condition sets to one value, and reports
// whether the source has any condition of its own.
func (s *Source) addPins(key *rowKey, reader *Query) (filtered bool) {
	for _, c := range s.From.ClausesOf(reader) {
		if !c.Restricts(s) {
			continue
		}
		for _, conjunct := range c.conjunctsOn(s) {
			filtered = true
			subject, value := c.query.pin(c.Scope, conjunct)
			if subject == nil {
				continue
			}
			// On a string, k = 1 matches '1' and '01'.
			column, ok := c.Scope.Column(subject)
			family := FamilyOf(column.Type())
			if ok && (!key.proof || family != OtherFamily && family == FamilyOf(c.query.TypeOf(c.Scope, value))) {
				key.add(column.Name, true)
			}
		}
	}
	return filtered
}

// Filtered reports whether a condition of its FROM or WHERE names the source alone.
func (s *Source) Filtered() bool { return s.addPins(&rowKey{}, nil) }

// pin matches a condition that leaves its subject one value: x = c, x IN (c),
// and rn <= 1 or rn < 2 on a row number.
func (q *Query) pin(sc Scope, e *ast.Expr) (subject, value *ast.Expr) {
	e = e.Bare()
	if len(e.Args) != 2 || e.Negated || e.Kind != ast.Compare && e.Kind != ast.In {
		return nil, nil
	}
	op, subject, value := e.Text, e.Args[0].Bare(), e.Args[1].Bare()
	if e.Kind == ast.Compare && q.isConstant(subject) {
		op, subject, value = reversedOp(op), value, subject
	}
	first := value.Kind == ast.Number && (op == "<=" && value.Text == "1" || op == "<" && value.Text == "2")
	equal := op == "=" || e.Kind == ast.In && value.Kind != ast.Placeholder
	if equal && q.isConstant(value) || first && isRowNumber(sc, subject) {
		return subject, value
	}
	return nil, nil
}

func isRowNumber(sc Scope, e *ast.Expr) bool {
	if column, ok := sc.Column(e); ok {
		if column = column.Origin(); column.Source.Query != nil && len(column.Source.Query.Terms) == 0 {
			if out, _ := column.Source.output(column.Name); out.Expr != nil {
				e = out.Expr.Bare()
			}
		}
	}
	return e.Kind == ast.Call && e.Text == "row_number"
}

func (t *Table) multiplicity(key rowKey) Multiplicity {
	for _, columns := range t.Unique {
		if !slices.ContainsFunc(columns, func(name string) bool { return !key.holds(name) }) {
			return unique
		}
	}
	if m := t.countedMultiplicity(key); m.Known() || t.Contents == nil {
		return m
	}
	return t.Contents.multiplicity(key, t.contentsOutput)
}

func (t *Table) contentsOutput(name string) (Output, bool) {
	if !t.Complete {
		return t.Contents.Output(name)
	}
	return t.Contents.OutputAt(columnIndex(t.Columns, name))
}

// countedMultiplicity divides rows by distinct values, taking columns to be independent.
func (t *Table) countedMultiplicity(key rowKey) Multiplicity {
	rows, counted, missing, whole := float64(t.Rows), 0, false, t.Rows == 1
	key.each(func(name string, pinned bool) {
		if distinct := t.Distinct[name]; distinct > 0 {
			rows /= float64(distinct)
			whole = whole || distinct == t.Rows && !t.Estimated
			counted++
		} else if !pinned {
			missing = true
		}
	})
	switch {
	case t.Rows == 0:
		return Multiplicity{}
	case whole:
		return unique
	case missing && rows >= 2:
		return Multiplicity{}
	}
	return Multiplicity{max(1, rows), t.Estimated || counted > 1 || missing}
}

// multiplicity returns the query's rows for each value of a key, whose columns lookup finds.
func (q *Query) multiplicity(key rowKey, lookup func(string) (Output, bool)) Multiplicity {
	var given []givenOutput
	lost := false
	key.each(func(name string, pinned bool) {
		if out, ok := lookup(name); ok {
			given = append(given, givenOutput{out, pinned})
		} else {
			lost = lost || !pinned
		}
	})
	m := q.multiplicityOn(given, key.proof)
	if lost && !m.Unique() {
		return Multiplicity{}
	}
	return m
}

type givenOutput struct {
	Output
	pinned bool
}

func (q *Query) multiplicityOn(given []givenOutput, proof bool) Multiplicity {
	parts := []string{strconv.FormatBool(proof)}
	for _, g := range given {
		parts = append(parts, g.Name+":"+strconv.Itoa(g.index)+strconv.FormatBool(g.pinned))
	}
	slices.Sort(parts)
	id := strings.Join(parts, ",")
	m, done := q.memo.multiplicity[id]
	if done {
		return m
	}
	switch {
	case q.limit() == 1:
		m = unique
	case len(q.Terms) > 0:
		m = q.setMultiplicity(given, proof)
	case q.Select != nil:
		m = q.blockMultiplicity(given, proof)
	}
	remember(&q.memo.multiplicity, id, m)
	return m
}

func (q *Query) setMultiplicity(given []givenOutput, proof bool) Multiplicity {
	ops := q.AST.Ops
	if len(ops) > 0 && ops[len(ops)-1] == ast.UnionDistinct && q.allGiven(given) {
		return unique
	}
	total := Multiplicity{Estimate: len(ops) > 0}
	for _, term := range q.Terms {
		var inner []givenOutput
		for _, g := range given {
			out, ok := q.termOutput(term, g.Output)
			if !ok {
				return Multiplicity{}
			}
			inner = append(inner, givenOutput{out, g.pinned})
		}
		m := term.multiplicityOn(inner, proof)
		if !m.Known() {
			return m
		}
		total = Multiplicity{total.Rows + m.Rows, total.Estimate || m.Estimate}
	}
	return total
}

// allGiven reports whether the columns are the whole row, constants aside.
func (q *Query) allGiven(given []givenOutput) bool {
	known, complete := q.Outputs()
	return complete && !slices.ContainsFunc(known, func(out Output) bool {
		if out.Expr != nil && q.isConstant(out.Expr) {
			return false
		}
		return !slices.ContainsFunc(given, func(g givenOutput) bool { return g.index == out.index })
	})
}

// limit returns the LIMIT's count, or 0 when there is none or it is not a number.
func (q *Query) limit() float64 {
	if q.AST.Limit == nil {
		return 0
	}
	n, _ := strconv.Atoi(q.AST.Limit.Count.Text)
	return float64(n)
}
