package resolve

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
)

// A Clause is the ON or USING of a join, or the WHERE of a block.
type Clause struct {
	// Join is the operand that the clause belongs to, or nil for WHERE.
	Join  *Source
	Scope Scope
	// Conjuncts is empty when a placeholder might put an OR between them.
	Conjuncts []*ast.Expr
	// Links are the conjuncts that compare two sources.
	Links []Link
	// Unclear is set when a placeholder stands for a condition in it.
	Unclear bool

	query *Query
	alone map[*Source][]*ast.Expr
}

// conjunctsOn returns the conjuncts that name s and no other source.
func (c *Clause) conjunctsOn(s *Source) []*ast.Expr {
	if c.alone == nil {
		c.alone = map[*Source][]*ast.Expr{}
		for _, conjunct := range c.Conjuncts {
			if sources, _ := c.Scope.Sources(conjunct); len(sources) == 1 {
				c.alone[sources[0]] = append(c.alone[sources[0]], conjunct)
			}
		}
	}
	return c.alone[s]
}

// A Link is a comparison of a value of one source with a value of another.
type Link struct {
	// Conjunct is nil for USING.
	Conjunct *ast.Expr
	// Op is one of = < <= > >= <=>.
	Op          string
	Left, Right Side
}

// A Side is half of a Link: an expression over one source. Name is set when it
// is a plain column.
type Side struct {
	Column
	Expr *ast.Expr
	Type string
}

// Reversed returns the same link read from right to left.
func (l Link) Reversed() Link {
	return Link{l.Conjunct, reversedOp(l.Op), l.Right, l.Left}
}

func reversedOp(op string) string {
	switch op {
	case "<", "<=":
		return ">" + op[1:]
	case ">", ">=":
		return "<" + op[1:]
	}
	return op
}

// Equates reports whether the link can be a join key.
func (l Link) Equates() bool { return l.Op == "=" || l.Op == "<=>" }

// Key spells the side so that equal spellings mean the same value.
func (s Side) Key() string {
	if s.Name != "" {
		return s.key()
	}
	return s.Source.Name.Text + ":" + s.Source.From.ScopeOfJoin(s.Source.Index).key(s.Expr)
}

// Clauses returns the FROM's ON and USING clauses in order, then the WHERE of
// each block that reads it.
func (f *From) Clauses() []*Clause {
	if f.clauses != nil || len(f.Queries) == 0 {
		return f.clauses
	}
	f.clauses = []*Clause{}
	for _, s := range f.Operands() {
		if s.Operand.On != nil || len(s.Operand.Using) > 0 {
			c := newClause(f.Queries[0], f.ScopeOfJoin(s.Index), s.Operand.On)
			c.Join = s
			c.addUsing()
			f.clauses = append(f.clauses, c)
		}
	}
	for _, q := range f.Queries {
		if q.Select.Where != nil {
			f.clauses = append(f.clauses, newClause(q, f.Scope(), q.Select.Where))
		}
	}
	return f.clauses
}

// ClausesOf returns the clauses that apply to the rows of one block. With nil,
// they are those that apply to the rows of every block.
func (f *From) ClausesOf(q *Query) []*Clause {
	clauses := f.Clauses()
	if len(f.Queries) == 1 {
		return clauses
	}
	return slices.DeleteFunc(slices.Clone(clauses), func(c *Clause) bool { return c.Join == nil && c.query != q })
}

func newClause(q *Query, scope Scope, condition *ast.Condition) *Clause {
	c := &Clause{Scope: scope, query: q}
	if condition == nil {
		return c
	}
	c.Unclear = predicateFragment(condition.Expr, true) != nil
	if predicateFragment(condition.Expr, false) == nil {
		c.addConjuncts(condition.Expr)
	}
	return c
}

func (c *Clause) addConjuncts(e *ast.Expr) {
	bare := e.Bare()
	if bare.Kind == ast.And && predicateFragment(bare, false) == nil {
		for _, arg := range bare.Args {
			c.addConjuncts(arg)
		}
		return
	}
	c.Conjuncts = append(c.Conjuncts, e)
	if bare.Kind != ast.Compare || bare.Negated || bare.Text == "<>" {
		return
	}
	if left, ok := c.side(bare.Args[0]); ok {
		if right, ok := c.side(bare.Args[1]); ok && left.Source != right.Source {
			c.Links = append(c.Links, Link{e, bare.Text, left, right})
		}
	}
}

func (c *Clause) side(e *ast.Expr) (Side, bool) {
	side := Side{Expr: e}
	if column, ok := c.Scope.Column(e); ok {
		side.Column = column
	} else if sources, bound := c.Scope.Sources(e); bound && len(sources) == 1 {
		side.Source = sources[0]
	} else {
		return side, false
	}
	side.Type = c.query.TypeOf(c.Scope, e)
	return side, true
}

func (c *Clause) addUsing() {
	for _, name := range c.Join.Operand.Using {
		right := Column{c.Join, name.Text}
		var holders []*Source
		for _, s := range c.Join.From.Operands()[:c.Join.Index] {
			if s.has(name.Text) != absent {
				holders = append(holders, s)
			}
		}
		if len(holders) != 1 {
			c.Unclear = true
			continue
		}
		left := Column{holders[0], name.Text}
		c.Links = append(c.Links, Link{Op: "=", Left: Side{Column: left, Type: left.Type()}, Right: Side{Column: right, Type: right.Type()}})
	}
}

// Sources returns the sources that e reads, and whether all its columns were
// bound and it holds no subquery.
func (sc Scope) Sources(e *ast.Expr) (sources []*Source, bound bool) {
	bound = true
	ast.Walk(e, func(x *ast.Expr) bool {
		if x.Kind == ast.Column {
			if column, _ := sc.Root(x); column.Source == nil {
				bound = false
			} else if !slices.Contains(sources, column.Source) {
				sources = append(sources, column.Source)
			}
		}
		bound = bound && x.Query == nil && x.Kind != ast.Star
		return true
	})
	return sources, bound
}

// Restricts reports whether rows of s that fail the clause are of no use: it is
// a WHERE, or the ON of a join that does not preserve s.
func (c *Clause) Restricts(s *Source) bool {
	if s.From != c.Scope.from {
		return false
	}
	if c.Join == nil {
		return true
	}
	switch c.Join.Operand.Join {
	case ast.LeftJoin, ast.AntiJoin:
		return s.Index == c.Join.Index
	case ast.RightJoin:
		return s.Index < c.Join.Index
	case ast.FullJoin:
		return false
	}
	return true
}

func (c *Clause) isKey(conjunct *ast.Expr) bool {
	return slices.ContainsFunc(c.Links, func(link Link) bool { return link.Conjunct == conjunct && link.Op == "=" })
}

// residualSources returns the sources of the conditions that span several and are no key.
func (c *Clause) residualSources() (all []*Source) {
	for _, conjunct := range c.Conjuncts {
		if sources, _ := c.Scope.Sources(conjunct); len(sources) > 1 && !c.isKey(conjunct) {
			all = append(all, sources...)
		}
	}
	return all
}

// TagsRows reports whether an ON has a condition, other than a key, on a side whose
// rows stay whatever it says. Hive carries its result along with each row.
func (c *Clause) TagsRows() bool {
	return slices.ContainsFunc(c.Conjuncts, func(conjunct *ast.Expr) bool {
		sources, bound := c.Scope.Sources(conjunct)
		return !c.isKey(conjunct) && (!bound || slices.ContainsFunc(sources, func(s *Source) bool { return !c.Restricts(s) }))
	})
}

// SelectsAColumnTwice reports whether a select list over a join may come down to plain columns, two of them the same.
// The optimizer of Hive 2.3 can take that for a permutation, and return another column: any change of plan may change the rows.
func (f *From) SelectsAColumnTwice() bool {
	return len(f.AST.Operands) > 1 && slices.ContainsFunc(f.Queries, func(q *Query) bool {
		seen, twice := map[Column]bool{}, false
		for _, item := range q.Select.Items {
			column, plain := f.Scope().Column(item.Expr)
			// Only a subquery's other items can be pruned away.
			if !plain && q.Result != nil {
				return false
			}
			twice, seen[column] = twice || plain && seen[column], true
		}
		return twice && !q.session.HiveVersion().AtLeast(4, 0)
	})
}

// NullSuppliedBy returns the first outer join that fills the source's columns
// with NULL for rows that it does not match, or nil.
func (s *Source) NullSuppliedBy() *Source {
	operands := s.From.Operands()
	if kind := s.Operand.Join; kind == ast.LeftJoin || kind == ast.FullJoin {
		return operands[s.Index]
	}
	for _, later := range operands[s.Index+1:] {
		if kind := later.Operand.Join; kind == ast.RightJoin || kind == ast.FullJoin {
			return later
		}
	}
	return nil
}

// behindOuterJoin reports whether an outer join stands between s and the clause
// and may have filled its columns with NULL.
func (c *Clause) behindOuterJoin(s *Source) bool {
	join := s.NullSuppliedBy()
	return join != nil && (c.Join == nil || join.Index < c.Join.Index)
}

// IsInner reports whether a join keeps only the pairs that match.
func IsInner(kind ast.JoinKind) bool {
	return kind == ast.InnerJoin || kind == ast.CommaJoin || kind == ast.CrossJoin
}

// HasNullSafeKey reports whether two sources are joined with <=>.
func (f *From) HasNullSafeKey() bool {
	return slices.ContainsFunc(f.Clauses(), func(c *Clause) bool {
		return slices.ContainsFunc(c.Links, func(l Link) bool { return l.Op == "<=>" })
	})
}

// MixedKeyTypes reports whether the two sides of some join key are known to differ in type.
func (f *From) MixedKeyTypes() bool {
	// A side of unknown type may stand between two known ones, so types spread along the keys.
	types := map[string]string{}
	for changed := true; changed; {
		changed = false
		for _, c := range f.Clauses() {
			for _, link := range c.Links {
				if !link.Equates() {
					continue
				}
				left, right := link.Left.Key(), link.Right.Key()
				known := slices.DeleteFunc([]string{link.Left.Type, link.Right.Type, types[left], types[right]},
					func(t string) bool { return t == "" })
				if len(slices.Compact(known)) > 1 {
					return true
				}
				if len(known) > 0 && (types[left] == "" || types[right] == "") {
					types[left], types[right], changed = known[0], known[0], true
				}
			}
		}
	}
	return false
}
