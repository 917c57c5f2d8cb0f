package props

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
)

// A flow works out the filters that reach each source of one block.
//
// An exact filter is sound by three steps. A condition that NULL fails, in a
// clause that restricts a source, can be applied to that source first. Once it
// has been, every value of the column that is not NULL passes it. So a link from
// that column implies the same condition on the other side, in the link's clause.
type flow struct {
	*Facts
	scope
	query   *bind.Query
	clauses []*Clause
	filters map[*bind.Source][]Filter
}

func (p *Filters) newFlow(q *bind.Query) *flow {
	return &flow{Facts: p.Facts, scope: p.scope, query: q, clauses: p.ClausesOf(q.From, q), filters: map[*bind.Source][]Filter{}}
}

func (fl *flow) add(s *bind.Source, f Filter) bool {
	list := fl.filters[s]
	added := addFilter(&list, f)
	fl.filters[s] = list
	return added
}

// addAt adds a filter that stands in a clause.
func (fl *flow) addAt(c *Clause, s *bind.Source, f Filter) bool {
	if c.behindOuterJoin(s) {
		f.miss(fl.missed & BelowOuterJoin)
	}
	return fl.add(s, f)
}

// where stands for the block's WHERE, written or not.
func (fl *flow) where() *Clause { return &Clause{Scope: fl.query.From.Scope(), facts: fl.Facts} }

// seed adds the conditions that the block itself holds.
func (fl *flow) seed() {
	fl.seedClauses()
	if having := fl.query.Select.Having; having != nil {
		for _, conjunct := range ast.Conjuncts(having.Expr) {
			fl.seedConjunct(fl.where(), conjunct, false)
		}
	}
}

func (fl *flow) seedClauses() {
	for _, c := range fl.clauses {
		for _, s := range fl.query.From.Operands() {
			if c.Unclear && c.Restricts(s) {
				fl.add(s, Filter{Placeholder: c.Join == nil || c.Join.Operand.On != nil})
			}
		}
		for _, conjunct := range c.Conjuncts {
			fl.seedConjunct(c, conjunct, fl.query.View == nil)
		}
	}
}

func (fl *flow) seedConjunct(c *Clause, conjunct *ast.Expr, copyable bool) {
	sources, bound := c.Scope.Sources(conjunct)
	if !bound {
		fl.seedUnbound(c, conjunct)
	}
	for _, s := range sources {
		if s.From != fl.query.From || s.Lateral != nil || !fl.whole && !fl.mayBearOnPartitions(c, conjunct, s) {
			continue
		}
		f := Filter{Idle: !c.Restricts(s)}
		if f.Idle {
			f.within = c
		}
		merged := false
		idOf := func(e *ast.Expr) bind.ColumnID {
			if column, ok := c.Scope.Column(e); ok && e.Kind == ast.Column && column.Source == s {
				return column.ID
			}
			id := fl.fullJoinKey(c, e, s)
			merged = merged || id != 0
			return id
		}
		isBound := (copyable || fl.query.View != nil) && fl.isBound(conjunct, func(e *ast.Expr) bool { return idOf(e) != 0 })
		if copyable && isBound {
			f.Exact = true
			f = f.withExpr(withRefs(conjunct.Bare(), idOf))
			if merged {
				f.miss(fl.missed & FromFullJoinKey)
			}
		} else {
			f = f.withExpr(outline(conjunct, func(leaf *ast.Expr) []bind.ColumnID { return fl.leafColumns(c, leaf, s) }))
			if isBound {
				f.inView = withRefs(conjunct.Bare(), idOf)
				f.key += string(spellDerived(nil, f.inView))
			}
			f.Partner, f.Equated = partnerOf(c, conjunct, s)
			f.test, f.ruledOut = fl.testKind(conjunct.Bare()), valuesRuledOut(conjunct.Bare())
			if column := fl.BoundBesideNull(conjunct); column != nil {
				f.BesideNull = &ast.Expr{Kind: ast.Compare, Text: conjunct.Bare().Text, Args: []*ast.Expr{ColumnNode(column.Span, idOf(column)), conjunct.Bare().Args[1]}}
				f.key += string(spellDerived(nil, f.BesideNull))
			}
		}
		fl.addAt(c, s, f)
	}
}

// mayBearOnPartitions reports whether a condition on a source names a partition or time column of it, or can travel on from it.
func (fl *flow) mayBearOnPartitions(c *Clause, conjunct *ast.Expr, s *bind.Source) bool {
	if !s.IsScan() || len(s.Renamed) > 0 {
		return true
	}
	q := fl.query
	partner, _ := partnerOf(c, conjunct, s)
	return ast.Find(conjunct, func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return false
		}
		column, _ := c.Scope.Root(e)
		switch timed := s.Table.TimePartition; {
		case column.Source != s:
			return false
		case column.IsPartition() || timed != nil && timed.Column == column.Name:
			return true
		// A comparison of two sources stays where it is.
		case partner.Source != nil:
			return false
		case len(q.Subqueries) > 0 || q.Host != nil || len(q.From.Queries) > 1:
			return true
		}
		if q.Result == nil {
			if _, passed := outputOf(q, column); passed {
				return true
			}
		}
		return slices.ContainsFunc(fl.clauses, func(other *Clause) bool { return other.links(column.ID) })
	}) != nil
}

func (c *Clause) links(id bind.ColumnID) bool {
	for i := range c.Links {
		if c.Links[i].Left.ID == id || c.Links[i].Right.ID == id {
			return true
		}
	}
	return false
}

func (f *Facts) testKind(e *ast.Expr) testKind {
	switch {
	case ast.Find(e, isNegation) != nil:
		return negation
	case e.Kind == ast.Is && e.Text == "null":
		return nullTest
	case e.Kind == ast.Compare && e.Text == "<=>" && slices.ContainsFunc(e.Args, f.IsConstant):
		return nullSafePin
	}
	return otherTest
}

// valuesRuledOut returns the literals of column <> literal or column NOT IN (literals). It is nil for any other condition.
func valuesRuledOut(e *ast.Expr) []*ast.Expr {
	listed := e.Kind == ast.In && e.Negated && e.Query == nil || e.Kind == ast.Compare && e.Text == "<>" && !e.Negated
	if !listed || e.Args[0].Bare().Kind != ast.Column || slices.ContainsFunc(e.Args[1:], func(value *ast.Expr) bool { return value.Kind != ast.String }) {
		return nil
	}
	return e.Args[1:]
}

func isNegation(e *ast.Expr) bool {
	return e.Negated || e.Kind == ast.Not || e.Kind == ast.Compare && e.Text == "<>"
}

// seedUnbound allows for a column whose source is in doubt.
func (fl *flow) seedUnbound(c *Clause, conjunct *ast.Expr) {
	ast.Walk(conjunct, func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return true
		}
		if column, _ := c.Scope.Root(e); column.Source == nil {
			last := e.Parts[len(e.Parts)-1]
			for _, s := range fl.query.From.Operands() {
				if last.Variable || len(e.Parts) != 2 && s.Has(last.Text) == bind.Present {
					fl.add(s, Filter{})
				}
			}
		}
		return true
	})
}

// leafColumns lists the columns of s in one comparison, and 0 if it also
// depends on something that a partition's values do not tell.
func (fl *flow) leafColumns(c *Clause, leaf *ast.Expr, s *bind.Source) []bind.ColumnID {
	var ids []bind.ColumnID
	if leaf.Kind == ast.Is && leaf.Negated && leaf.Text == "null" {
		ids = append(ids, 0)
	}
	nullable := c.behindOuterJoin(s)
	ast.Walk(leaf, func(e *ast.Expr) bool {
		if e.Kind == ast.Column {
			column, _ := c.Scope.Root(e)
			if column.Source != s {
				column.ID = 0
			}
			ids = append(ids, column.ID)
		}
		varies := e.Kind == ast.Call && e.Text != "unix_timestamp" && fl.Function(e).Is(hive.Volatile|hive.Aggregate)
		if varies || e.Query != nil || nullable && (e.Kind == ast.Is || Branches(e) != nil) {
			ids = append(ids, 0)
		}
		return true
	})
	return ids
}

func partnerOf(c *Clause, conjunct *ast.Expr, s *bind.Source) (partner bind.Column, equated bool) {
	for i := range c.Links {
		if link := &c.Links[i]; link.Conjunct == conjunct {
			if link.Left.Source == s {
				return link.Right.Column, link.Equates()
			}
			return link.Left.Column, link.Equates()
		}
	}
	return bind.Column{}, false
}

// fullJoinKey returns the column of s when e is coalesce(a.k, b.k), in a WHERE,
// over a FULL JOIN b ON a.k = b.k. That is each side's own k wherever it has a row.
func (f *Facts) fullJoinKey(c *Clause, e *ast.Expr, s *bind.Source) bind.ColumnID {
	if c.Join != nil || e.Kind != ast.Call || e.Text != "coalesce" && e.Text != "nvl" || len(e.Args) != 2 || !f.Function(e).Is(hive.Known) {
		return 0
	}
	a, _ := c.Scope.Column(e.Args[0])
	b, _ := c.Scope.Column(e.Args[1])
	if b.Source == s {
		a, b = b, a
	}
	if a.Source != s || b.Source == nil || b.Source == s || b.Source.From != s.From || b.Source.Lateral != nil {
		return 0
	}
	later := s.From.Sources[max(s.Index, b.Source.Index)]
	clauses := f.Clauses(s.From)
	at := slices.IndexFunc(clauses, func(join *Clause) bool { return join.Join == later })
	if at < 0 || later.Operand.Join != ast.FullJoin {
		return 0
	}
	for _, link := range clauses[at].Links {
		if link.Right.Source == s {
			link = link.Reversed()
		}
		if link.Op == "=" && link.Left.Column == a && link.Right.Column == b && link.copies() {
			return a.ID
		}
	}
	return 0
}

// copies reports whether a condition on one side means the same on the other.
func (l Link) copies() bool {
	family := FamilyOf(l.Left.Type)
	return l.Left.ID != 0 && l.Right.ID != 0 && l.Left.Type == l.Right.Type && family != OtherFamily && family != Fractions
}

// spread carries filters over links until nothing new arrives.
func (fl *flow) spread() {
	for changed := true; changed; {
		changed = false
		for _, c := range fl.clauses {
			for i := range c.Links {
				written := &c.Links[i]
				if len(fl.filters[written.Left.Source])+len(fl.filters[written.Right.Source]) == 0 {
					continue
				}
				for _, link := range [...]Link{*written, written.Reversed()} {
					preserved := !c.Restricts(link.Right.Source)
					if link.Right.Source.Lateral != nil || preserved && !fl.dropsUnmatched(c, link) {
						continue
					}
					for _, f := range fl.filters[link.Left.Source] {
						if preserved {
							f.miss(fl.missed & BelowOuterJoin)
						}
						if carried, ok := fl.carry(c, link, f); ok && fl.addAt(c, link.Right.Source, carried) {
							changed = true
						}
					}
				}
			}
		}
	}
}

// dropsUnmatched reports whether WHERE drops the rows in which an outer join has kept the right of a link with no match for its left.
// Those rows are then of no more use than in an inner join.
func (fl *flow) dropsUnmatched(join *Clause, link Link) bool {
	left, right := link.Left.Source, link.Right.Source
	if join.Join == nil || !join.Join.Operand.Join.IsOuter() || left.From != right.From || (left.Index == join.Join.Index) == (right.Index == join.Join.Index) {
		return false
	}
	where := fl.clauses[len(fl.clauses)-1]
	return where.Join == nil && !where.Unclear && slices.ContainsFunc(where.conjunctsOn(left), func(conjunct *ast.Expr) bool {
		return slices.ContainsFunc(RejectedIfNull(conjunct), func(e *ast.Expr) bool { return e.Bare().Kind == ast.Column })
	})
}

// carry restates a filter on the left of a link for its right.
func (fl *flow) carry(c *Clause, link Link, f Filter) (Filter, bool) {
	if f.Idle && f.within != c || f.Partner.Source != nil || link.Left.ID == 0 || link.Right.ID == 0 {
		return f, false
	}
	if f.Expr == nil {
		return f, link.Op == "=" && link.Right.MayPartition()
	}
	if !slices.Contains(f.Columns, link.Left.ID) {
		return f, false
	}
	if steps := fl.missed & fl.stepsOver(c, link, f); f.Idle && steps != 0 {
		f.Missed = steps & -steps
	} else {
		f.miss(steps)
	}
	f.Idle, f.within, f.held, f.carried = false, nil, false, true
	ok := false
	switch link.Op {
	case "=":
		f, ok = f.translate(func(id bind.ColumnID) ([]bind.ColumnID, bool) { return equalColumn(c, link, id) })
		ok = ok && !slices.Contains(f.Columns, 0)
	case "<", "<=", ">", ">=":
		f, ok = fl.carryRange(link, f)
	}
	return f, ok && (f.Exact || f.Applied())
}

// equalColumn finds the column on the right of a link that the clause equates with one on its left.
func equalColumn(c *Clause, link Link, id bind.ColumnID) (ids []bind.ColumnID, same bool) {
	if id == link.Left.ID {
		return only(link.Right.ID), link.copies()
	}
	for _, other := range c.Links {
		if other.Left.Source != link.Left.Source {
			other = other.Reversed()
		}
		if other.Op == "=" && other.Left.ID == id && other.Right.Source == link.Right.Source && other.Right.ID != 0 {
			return only(other.Right.ID), other.copies()
		}
	}
	return nil, false
}

// carryRange turns a <= x and a >= b into b <= x, and the reverse.
func (fl *flow) carryRange(link Link, f Filter) (Filter, bool) {
	if !f.Exact || !link.copies() {
		return f, false
	}
	r, ok := RangeOf(f.Expr)
	// Dates do not compare as the literals that spell them do.
	if family := FamilyOf(link.Left.Type); !ok && (family == Strings || family == Integers) {
		r, ok = rangeAround(f.Expr)
	}
	prefix := ok && link.Left.Type == "string" && isPrefixOfColumn(r.Subject)
	if !ok || r.Subject.Kind != ast.Column && !prefix {
		return f, false
	}
	subject, limit, op, strict := ColumnNode(ast.Span{}, link.Right.ID), r.High, "<", len(link.Op) == 1
	if link.Op[0] == '<' {
		limit, op = r.Low, ">"
	} else if prefix {
		// A text is never below its own start, but may be above it.
		subject, strict = &ast.Expr{Kind: ast.Call, Text: r.Subject.Text, Args: append([]*ast.Expr{subject}, r.Subject.Args[1:]...)}, false
	}
	if limit.Value == nil || !fl.comparesAs(limit.Value, link.Left.Type) {
		return f, false
	}
	if !limit.Strict && !strict {
		op += "="
	}
	return f.withExpr(&ast.Expr{Kind: ast.Compare, Text: op, Args: []*ast.Expr{subject, limit.Value}}), true
}

// comparesAs reports whether a column of the type is compared with a constant
// in the column's own order. A string is compared with a number as a number.
func (f *Facts) comparesAs(value *ast.Expr, columnType string) bool {
	column, constant := FamilyOf(columnType), FamilyOf(f.TypeOf(bind.Scope{}, value))
	switch column {
	case Integers:
		return constant == Integers || value.Bare().Kind == ast.Placeholder
	case Dates, Timestamps:
		return constant == column || constant == Strings
	}
	return constant == column
}

// stepsOver returns the steps that a filter takes in crossing a link.
func (fl *flow) stepsOver(c *Clause, link Link, f Filter) (steps Steps) {
	from, inner := link.Left.Source, c.Join == nil || c.Join.Operand.Join.IsInner()
	correlated := from.From != link.Right.Source.From
	r, plain := PlainRange(f)
	pinned := plain && r.Low.Value != nil && r.Low.Value == r.High.Value
	for _, s := range [...]struct {
		step  Steps
		taken bool
	}{
		{OutOfCorrelation, correlated && (c.Scope.From == from.From || link.Op != "=")},
		{IntoCorrelation, correlated},
		{FromPreservedSide, f.Idle},
		{OverInequality, link.Op != "=" && (!pinned || !inner || f.held || f.carried)},
		{ValueOverInequality, link.Op != "="},
		{AlongOuterJoins, !inner && c.behindOuterJoin(from)},
		{OutOfSubquery, f.held},
		{OverSecondJoin, f.carried || c.behindOuterJoin(from)},
		{OutOfLateralView, fl.HasLateralView && !f.carried && fl.passesLateralView(link.Left.Column)},
	} {
		if s.taken {
			steps |= s.step
		}
	}
	return steps
}

// passesLateralView reports whether a column's values come through an operand that has a lateral view.
func (f *Facts) passesLateralView(column bind.Column) bool {
	out, passed := column.Output()
	return len(column.Source.Operand.LateralViews) > 0 || passed && f.outputPassesLateralView(column.Source.Query, out)
}

func (f *Facts) outputPassesLateralView(q *bind.Query, out bind.Output) bool {
	if passes, known := f.lateral[out.ID]; known {
		return passes
	}
	return remember(&f.lateral, out.ID, len(q.Terms) == 0 && out.Column.Source != nil && f.passesLateralView(out.Column) ||
		slices.ContainsFunc(q.Terms, func(term *bind.Query) bool {
			own, known := q.TermOutput(term, out)
			return known && f.outputPassesLateralView(term, own)
		}))
}
