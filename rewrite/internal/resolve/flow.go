package resolve

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

// A flow works out the filters that reach each source of one block.
//
// An exact filter is sound by three steps. A condition that NULL fails, in a
// clause that restricts a source, can be applied to that source first. Once it
// has been, every value of the column that is not NULL passes it. So a link from
// that column implies the same condition on the other side, in the link's clause.
type flow struct {
	planner
	query   *Query
	clauses []*Clause
	filters map[*Source][]Filter
}

func newFlow(q *Query, hive planner) *flow {
	return &flow{planner: hive, query: q, clauses: q.From.ClausesOf(q), filters: map[*Source][]Filter{}}
}

func (fl *flow) add(s *Source, f Filter) bool {
	list := fl.filters[s]
	added := addFilter(&list, f)
	fl.filters[s] = list
	return added
}

// addAt adds a filter that stands in a clause.
func (fl *flow) addAt(c *Clause, s *Source, f Filter) bool {
	if f.ByHive && !fl.optimizer && c.behindOuterJoin(s) {
		f.ByHive, f.Reason = false, "with the optimizer off, Hive filters a null-supplying side only after the join"
	}
	return fl.add(s, f)
}

// where stands for the block's WHERE, written or not.
func (fl *flow) where() *Clause { return &Clause{Scope: fl.query.From.Scope(), query: fl.query} }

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
		if s.From != fl.query.From || s.Lateral != nil {
			continue
		}
		f := Filter{ByHive: true, Idle: !c.Restricts(s)}
		if f.Idle {
			f.within = c
		}
		merged := false
		nameOf := func(e *ast.Expr) string {
			if column, ok := c.Scope.Column(e); ok && e.Kind == ast.Column && column.Source == s {
				return column.Name
			}
			name := fullJoinKey(c, e, s)
			merged = merged || name != ""
			return name
		}
		if copyable && c.query.isBound(conjunct, func(e *ast.Expr) bool { return nameOf(e) != "" }) {
			f.Exact = true
			f = f.withExpr(replaceColumns(conjunct.Bare(), func(e *ast.Expr) *ast.Expr {
				if name := nameOf(e); name != "" {
					return columnNode(e.Span, name)
				}
				return nil
			}))
			if merged {
				f.ByHive, f.Reason = false, fullJoinReason
			}
		} else {
			f = f.withExpr(outline(conjunct, func(leaf *ast.Expr) []string { return fl.leafColumns(c, leaf, s) }))
			f.Partner, f.Equated = partnerOf(c, conjunct, s)
			f.negates = ast.Find(conjunct, isNegation) != nil
		}
		fl.addAt(c, s, f)
	}
}

func isNegation(e *ast.Expr) bool {
	return e.Negated || e.Kind == ast.Not || e.Kind == ast.Compare && e.Text == "<>"
}

const fullJoinReason = "both sides of the FULL JOIN share the filtered key"

// seedUnbound allows for a column whose source is in doubt.
func (fl *flow) seedUnbound(c *Clause, conjunct *ast.Expr) {
	ast.Walk(conjunct, func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return true
		}
		if column, _ := c.Scope.Root(e); column.Source == nil {
			last := e.Parts[len(e.Parts)-1]
			for _, s := range fl.query.From.Operands() {
				if last.Variable || len(e.Parts) != 2 && s.has(last.Text) == present {
					fl.add(s, Filter{})
				}
			}
		}
		return true
	})
}

// leafColumns lists the columns of s in one comparison, and "" if it also
// depends on something that Hive cannot know from the partition.
func (fl *flow) leafColumns(c *Clause, leaf *ast.Expr, s *Source) []string {
	var names []string
	if leaf.Kind == ast.Is && leaf.Negated && leaf.Text == "null" {
		names = append(names, "")
	}
	nullable := c.behindOuterJoin(s)
	ast.Walk(leaf, func(e *ast.Expr) bool {
		if e.Kind == ast.Column {
			column, _ := c.Scope.Root(e)
			if column.Source != s {
				column.Name = ""
			}
			names = append(names, column.Name)
		}
		varies := e.Kind == ast.Call && e.Text != "unix_timestamp" && c.query.function(e).is(volatile|aggregate)
		if varies || e.Query != nil || nullable && (e.Kind == ast.Is || Branches(e) != nil) {
			names = append(names, "")
		}
		return true
	})
	return names
}

func partnerOf(c *Clause, conjunct *ast.Expr, s *Source) (partner Column, equated bool) {
	for _, link := range c.Links {
		if link.Conjunct == conjunct {
			if link.Left.Source == s {
				return link.Right.Column, link.Equates()
			}
			return link.Left.Column, link.Equates()
		}
	}
	return Column{}, false
}

// fullJoinKey returns the column of s when e is coalesce(a.k, b.k), in a WHERE,
// over a FULL JOIN b ON a.k = b.k. That is each side's own k wherever it has a row.
func fullJoinKey(c *Clause, e *ast.Expr, s *Source) string {
	from := s.From
	if c.Join != nil || e.Kind != ast.Call || e.Text != "coalesce" && e.Text != "nvl" || len(e.Args) != 2 ||
		!c.query.IsBuiltin(e) || s.Index > 1 || len(from.AST.Operands) < 2 || from.AST.Operands[1].Join != ast.FullJoin {
		return ""
	}
	a, _ := c.Scope.Column(e.Args[0])
	b, _ := c.Scope.Column(e.Args[1])
	if b.Source == s {
		a, b = b, a
	}
	join := from.Clauses()[0]
	if a.Source != s || join.Join != from.Sources[1] || b.Source != from.Sources[1-s.Index] {
		return ""
	}
	for _, link := range join.Links {
		if link.Right.Source == s {
			link = link.Reversed()
		}
		if link.Op == "=" && link.Left.Column == a && link.Right.Column == b && link.copies() {
			return a.Name
		}
	}
	return ""
}

// copies reports whether a condition on one side means the same on the other.
func (l Link) copies() bool {
	family := FamilyOf(l.Left.Type)
	return l.Left.Name != "" && l.Right.Name != "" && l.Left.Type == l.Right.Type && family != OtherFamily && family != Fractions
}

// spread carries filters over links until nothing new arrives.
func (fl *flow) spread() {
	for changed := true; changed; {
		changed = false
		for _, c := range fl.clauses {
			for _, written := range c.Links {
				for _, link := range [...]Link{written, written.Reversed()} {
					if !c.Restricts(link.Right.Source) || link.Right.Source.Lateral != nil {
						continue
					}
					for _, f := range fl.filters[link.Left.Source] {
						if carried, ok := fl.carry(c, link, f); ok && fl.addAt(c, link.Right.Source, carried) {
							changed = true
						}
					}
				}
			}
		}
	}
}

// carry restates a filter on the left of a link for its right.
func (fl *flow) carry(c *Clause, link Link, f Filter) (Filter, bool) {
	if f.Idle && f.within != c || f.Partner.Source != nil || link.Left.Name == "" || link.Right.Name == "" {
		return f, false
	}
	if f.Expr == nil {
		return f, link.Op == "=" && link.Right.MayPartition()
	}
	if !slices.Contains(f.Columns(), link.Left.Name) {
		return f, false
	}
	if reason := fl.missedOver(c, link, f); reason != "" && (f.ByHive || f.Idle) {
		f.ByHive, f.Reason = false, reason
	}
	f.Idle, f.within, f.held, f.carried = false, nil, false, true
	ok := false
	switch link.Op {
	case "=":
		f, ok = f.translate(func(name string) ([]string, bool) { return equalColumn(c, link, name) })
		ok = ok && !slices.Contains(f.Columns(), "")
	case "<", "<=", ">", ">=":
		f, ok = fl.carryRange(link, f)
	}
	return f, ok && (f.Exact || f.ByHive)
}

// MayPartition reports whether the column is, or may be, a table's partition column.
func (c Column) MayPartition() bool {
	c = c.Origin()
	return c.Source.IsScan() && (c.Source.Table.IsPartition(c.Name) || !c.Source.Table.Defined)
}

// equalColumn finds the column on the right of a link that the clause equates with one on its left.
func equalColumn(c *Clause, link Link, name string) (names []string, same bool) {
	if name == link.Left.Name {
		return []string{link.Right.Name}, link.copies()
	}
	for _, other := range c.Links {
		if other.Left.Source != link.Left.Source {
			other = other.Reversed()
		}
		if other.Op == "=" && other.Left.Column == (Column{link.Left.Source, name}) && other.Right.Source == link.Right.Source && other.Right.Name != "" {
			return []string{other.Right.Name}, other.copies()
		}
	}
	return nil, false
}

// carryRange turns a <= x and a >= b into b <= x, and the reverse.
func (fl *flow) carryRange(link Link, f Filter) (Filter, bool) {
	r, ok := RangeOf(f.Expr)
	if !f.Exact || !ok || r.Subject.Kind != ast.Column || !link.copies() {
		return f, false
	}
	limit, op := r.High, "<"
	if link.Op[0] == '<' {
		limit, op = r.Low, ">"
	}
	if limit.Value == nil || !fl.query.comparesAs(limit.Value, link.Left.Type) {
		return f, false
	}
	if !limit.Strict && len(link.Op) == 2 {
		op += "="
	}
	return f.withExpr(&ast.Expr{Kind: ast.Compare, Text: op, Args: []*ast.Expr{columnNode(ast.Span{}, link.Right.Name), limit.Value}}), true
}

// comparesAs reports whether a column of the type is compared with a constant
// in the column's own order. A string is compared with a number as a number.
func (q *Query) comparesAs(value *ast.Expr, columnType string) bool {
	column, constant := FamilyOf(columnType), FamilyOf(q.TypeOf(Scope{}, value))
	switch column {
	case Integers:
		return constant == Integers || value.Bare().Kind == ast.Placeholder
	case Dates, Timestamps:
		return constant == column || constant == Strings
	}
	return constant == column
}

// missedOver says why Hive does not carry a filter over a link, or is "" if it does.
func (fl *flow) missedOver(c *Clause, link Link, f Filter) string {
	from, inner := link.Left.Source, c.Join == nil || IsInner(c.Join.Operand.Join)
	outward := c.Scope.from == from.From && link.Right.Source.From != from.From
	r, _ := plainRange(f)
	pinned := r.Low.Value != nil && r.Low.Value == r.High.Value
	switch {
	case from.From != link.Right.Source.From && (outward || link.Op != "=" || !fl.carriesFurther()):
		return "Hive does not carry a filter into or out of a correlated subquery"
	case f.Idle:
		return "Hive does not carry a condition in ON from the preserved side"
	// The optimizer puts a column's one value in its place.
	case link.Op != "=" && (!pinned || !inner || !fl.optimizer || f.held || f.carried):
		return "Hive does not carry a filter over an inequality"
	case !inner && c.behindOuterJoin(from) && (fl.optimizer || !fl.carriesFurther()):
		return "Hive does not carry a filter along a chain of outer joins"
	case fl.optimizer:
	case f.held:
		return "with the optimizer off, Hive does not carry a filter out of a subquery"
	case (f.carried || c.behindOuterJoin(from)) && !fl.carriesFurther():
		return "with the optimizer off, Hive carries a filter over one join only"
	}
	return ""
}
