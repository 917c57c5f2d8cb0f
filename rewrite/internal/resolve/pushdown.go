package resolve

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hiverewrite/rewrite/internal/ast"
)

// A pushdown follows filters between the queries of a statement: up from a
// subquery's own conditions, and down from its readers. Between queries a
// filter names its columns by Output.id.
type pushdown struct {
	planner
	// own has each block's flow from its own conditions and those below it; full
	// adds those from above, and lacks the queries that nothing reads.
	own, full map[*Query]*flow
	held      map[*Query][]Filter
	asked     map[*Query][]Filter
	// These are worked out once, and only when there is a filter to add.
	contradicts, semiJoinCompares func() bool
	unpinnable                    func() map[*Source]bool
}

func (out Output) id() string {
	if out.index < 0 {
		return "?" + out.Name
	}
	return strconv.Itoa(out.index)
}

func (q *Query) outputByID(id string) (Output, bool) {
	if name, ok := strings.CutPrefix(id, "?"); ok {
		return q.Output(name)
	}
	index, _ := strconv.Atoi(id)
	return q.OutputAt(index)
}

func newPushdown(st *Statement, hive planner) *pushdown {
	p := &pushdown{planner: hive, own: map[*Query]*flow{}, full: map[*Query]*flow{}, held: map[*Query][]Filter{}, asked: map[*Query][]Filter{}}
	p.contradicts, p.unpinnable = sync.OnceValue(p.findContradiction), sync.OnceValue(st.UnpinnableSources)
	p.semiJoinCompares = sync.OnceValue(st.semiJoinCompares)
	for _, q := range st.Queries {
		p.up(q)
	}
	for _, q := range slices.Backward(st.Queries) {
		p.down(q)
	}
	return p
}

func (p *pushdown) findContradiction() bool {
	for _, fl := range p.full {
		for s, filters := range fl.filters {
			if contradictory(s, filters) {
				return true
			}
		}
	}
	return false
}

// up records the filters that q's own conditions, and those below it, put on its sources and outputs.
func (p *pushdown) up(q *Query) {
	if len(q.Terms) > 0 {
		p.held[q] = p.heldByTerms(q)
	}
	if q.From == nil {
		return
	}
	fl := newFlow(q, p.planner)
	fl.seed()
	for _, s := range q.From.Operands() {
		for _, f := range p.held[s.Query] {
			if f, ok := f.translate(s.nameOfOutput); ok {
				f.held = true
				fl.add(s, f)
			}
		}
	}
	for _, subquery := range q.Subqueries {
		if joined, positive := subquery.joinsHost(); joined && positive && subquery.From != nil && !subquery.aggregates {
			p.fromSubquery(fl, p.own[subquery])
		}
	}
	fl.spread()
	p.own[q] = fl

	var held []Filter
	for _, s := range q.From.Operands() {
		for _, f := range fl.filters[s] {
			if f.Expr == nil || f.Idle || f.Partner.Source != nil {
				continue
			}
			f, ok := f.translate(func(name string) ([]string, bool) { return q.idOfColumn(Column{s, name}) })
			if ok && !slices.Contains(f.Columns(), "") && (f.Exact || f.ByHive) {
				f.held, f.carried = false, false
				addFilter(&held, f)
			}
		}
	}
	p.held[q] = condense(held)
}

func (p *pushdown) heldByTerms(q *Query) []Filter {
	var lists [][]Filter
	for _, term := range q.Terms {
		var list []Filter
		for _, f := range p.held[term] {
			f, ok := f.translate(func(id string) ([]string, bool) {
				out, ok := q.outputByID(id)
				if !ok {
					return nil, false
				}
				return []string{id}, out.index >= 0 && q.OutputType(out) != ""
			})
			if ok {
				list = append(list, f)
			}
		}
		lists = append(lists, list)
	}
	return slices.DeleteFunc(either(lists), func(f Filter) bool { return f.Expr == nil })
}

// nameOfOutput returns the name under which the source shows an output of its query.
func (s *Source) nameOfOutput(id string) ([]string, bool) {
	out, ok := s.Query.outputByID(id)
	name := out.Name
	if len(s.renamed) > 0 {
		if ok = ok && out.index >= 0 && out.index < len(s.renamed); ok {
			name = s.renamed[out.index].Text
		}
	}
	if back, found := s.output(name); !ok || !found || back.id() != id {
		return nil, false
	}
	return []string{name}, true
}

// idOfColumn returns the output that passes a source's column on unchanged.
func (q *Query) idOfColumn(column Column) ([]string, bool) {
	known, _ := q.Outputs()
	if i := slices.IndexFunc(known, func(out Output) bool { return out.Column == column }); i >= 0 {
		return []string{known[i].id()}, true
	}
	if out, ok := q.Output(column.Name); ok && out.Column == column {
		return []string{out.id()}, true
	}
	return nil, false
}

// joinsHost reports whether the query is that of an EXISTS, NOT EXISTS or IN
// that stands as a conjunct of its host's WHERE. NOT IN is left out: one NULL
// among the rows that a filter would remove decides it.
func (q *Query) joinsHost() (joined, positive bool) {
	if q.Host == nil || q.Host.From == nil {
		return false, false
	}
	for _, c := range q.Host.From.ClausesOf(q.Host) {
		for _, conjunct := range c.Conjuncts {
			e := conjunct.Bare()
			negated := e.Kind == ast.Not
			if negated {
				e = e.Args[0].Bare()
			}
			if c.Join == nil && e == q.Predicate {
				return e.Kind == ast.Exists || e.Kind == ast.In && !e.Negated && !negated, !negated
			}
		}
	}
	return false, false
}

// fromSubquery carries the filters of an EXISTS or IN subquery out to its host.
func (p *pushdown) fromSubquery(host, inner *flow) {
	if inner.query.Volatile() != nil {
		return
	}
	for _, c := range inner.clauses {
		for _, link := range c.Links {
			if link.Left.Source.From == host.query.From {
				link = link.Reversed()
			}
			if c.Join != nil || link.Left.Source.From != inner.query.From || link.Right.Source.From != host.query.From || link.Right.Source.Lateral != nil {
				continue
			}
			for _, f := range inner.filters[link.Left.Source] {
				if f, ok := inner.carry(c, link, f); ok && f.Exact {
					host.add(link.Right.Source, f)
				}
			}
		}
	}
}

// down records what q's readers ask of it, and adds that to its own filters.
func (p *pushdown) down(q *Query) {
	asked, live := p.askedOf(q)
	if !live {
		return
	}
	if q.AST.Limit != nil || q.Select != nil && q.Select.Transform != nil {
		asked = nil
	}
	asked = condense(asked)
	p.asked[q] = asked
	if q.From == nil {
		return
	}
	fl := newFlow(q, p.planner)
	for s, list := range p.own[q].filters {
		fl.filters[s] = slices.Clone(list)
	}
	for _, f := range asked {
		fl.pushInto(f)
	}
	if joined, _ := q.joinsHost(); joined {
		maps.Copy(fl.filters, p.full[q.Host].ownSources())
	}
	fl.spread()
	p.full[q] = fl
}

func (fl *flow) ownSources() map[*Source][]Filter {
	own := maps.Clone(fl.filters)
	maps.DeleteFunc(own, func(s *Source, _ []Filter) bool { return s.From != fl.query.From })
	return own
}

// askedOf returns the filters that every reader puts on q's outputs, and whether it has a reader.
func (p *pushdown) askedOf(q *Query) (asked []Filter, live bool) {
	switch {
	case q.Result != nil:
		return nil, true
	case q.Parent != nil:
		if asked, live = p.asked[q.Parent]; live {
			asked = translateAll(asked, func(id string) ([]string, bool) { return q.Parent.idInTerm(q, id) })
		}
		return asked, live
	case q.Host != nil:
		if _, live = p.asked[q.Host]; live {
			asked = p.askedByIn(q)
		}
		return asked, live
	}
	var lists [][]Filter
	for _, s := range q.Readers {
		if filters, live := p.reaching(s); live {
			lists = append(lists, translateAll(filters, func(name string) ([]string, bool) {
				out, ok := s.output(name)
				if !ok {
					return nil, false
				}
				return []string{out.id()}, !s.Operand.Sampled
			}))
		}
	}
	if len(lists) == 0 {
		return nil, false
	}
	return either(lists), true
}

// translateAll translates the filters that remove rows, and keeps those with a column left.
func translateAll(filters []Filter, to func(string) ([]string, bool)) []Filter {
	var result []Filter
	for _, f := range filters {
		if f.held || f.Idle {
			continue
		}
		if f, ok := f.translate(to); ok {
			f.carried = false
			result = append(result, f)
		}
	}
	return result
}

func (q *Query) idInTerm(term *Query, id string) ([]string, bool) {
	out, ok := q.outputByID(id)
	if !ok {
		return nil, false
	}
	if inner, ok := q.termOutput(term, out); ok {
		return []string{inner.id()}, len(q.Terms) == 1 || q.OutputType(out) != ""
	}
	// With the columns unknown, the same name most likely means the same place.
	if inner, ok := term.Output(out.Name); ok {
		return []string{inner.id()}, false
	}
	return nil, false
}

// askedByIn carries the filters on x in x IN (query) to the query's column.
func (p *pushdown) askedByIn(q *Query) []Filter {
	if joined, _ := q.joinsHost(); !joined || q.Predicate.Kind != ast.In {
		return nil
	}
	column, bound := q.Host.From.Scope().Column(q.Predicate.Args[0])
	out, known := q.OutputAt(0)
	if !bound || !known {
		return nil
	}
	link := Link{Left: Side{Column: column, Type: column.Type()}, Right: Side{Column: column, Type: q.OutputType(out)}}
	asked := translateAll(p.full[q.Host].filters[column.Source], func(name string) ([]string, bool) {
		if name != column.Name {
			return nil, false
		}
		return []string{out.id()}, link.copies()
	})
	if q.isCorrelated() && !p.carriesFurther() {
		for i := range asked {
			asked[i].ByHive, asked[i].Reason = false, "Hive does not carry a filter into a correlated subquery"
		}
	}
	return asked
}

func (q *Query) isCorrelated() bool {
	return q.From != nil && q.Find(func(e *ast.Expr) bool {
		if e.Kind != ast.Column {
			return false
		}
		column, _ := q.From.Scope().Root(e)
		return column.Source != nil && column.Source.From != q.From
	}) != nil
}

// reaching returns the filters on a source that hold for every block that reads its FROM.
func (p *pushdown) reaching(s *Source) (filters []Filter, live bool) {
	var lists [][]Filter
	for _, q := range s.From.Queries {
		if fl := p.full[q]; fl != nil {
			lists = append(lists, fl.filters[s])
		}
	}
	switch {
	case len(lists) == 0:
		return nil, false
	case s.From.Obscure:
		return []Filter{{}}, true
	case len(lists) == 1 || len(s.From.AST.Operands) == 1:
		return either(lists), true
	}
	// Over a join, Hive applies none of the branches' filters, only those of the FROM.
	shared := newFlow(s.From.Queries[0], p.planner)
	shared.clauses = s.From.ClausesOf(nil)
	shared.seedClauses()
	for source, list := range p.own[shared.query].filters {
		for _, f := range list {
			if f.held {
				shared.add(source, f)
			}
		}
	}
	shared.spread()
	for _, f := range either(lists) {
		f.ByHive, f.Reason = false, "Hive does not push the filters of a multi-insert's branches below its join"
		shared.add(s, f)
	}
	return shared.filters[s], true
}

// pushInto adds a filter on the block's outputs to the sources that they come from.
func (fl *flow) pushInto(f Filter) {
	q := fl.query
	if group := q.Select.GroupBy; group != nil && group.Sets || q.Volatile() != nil || q.Fragment != nil {
		f = f.inexact()
	}
	for _, s := range q.From.Operands() {
		windowed, merged := false, false
		pushed, ok := f.translate(func(id string) ([]string, bool) {
			out, ok := q.outputByID(id)
			passes, crossed := q.passesWindows(out)
			if !ok || !passes {
				return nil, false
			}
			windowed = windowed || crossed
			if out.Column.Source == s {
				return []string{out.Column.Name}, true
			}
			if out.Expr == nil {
				return nil, false
			}
			if name := fullJoinKey(fl.where(), out.Expr.Bare(), s); name != "" {
				merged = true
				return []string{name}, true
			}
			return fl.leafColumns(fl.where(), out.Expr, s), false
		})
		switch {
		case !ok:
			continue
		case merged && pushed.ByHive:
			pushed.ByHive, pushed.Reason = false, fullJoinReason
		case windowed && pushed.ByHive && !fl.optimizer:
			pushed.ByHive, pushed.Reason = false, "with the optimizer off, Hive does not push a filter below a window"
		}
		fl.addAt(fl.where(), s, pushed)
	}
}

// passesWindows reports whether each window of the block is partitioned by the
// output, and whether there is any.
func (q *Query) passesWindows(out Output) (passes, some bool) {
	for _, call := range q.Calls {
		if call.Over == nil {
			continue
		}
		some = true
		key := q.outputKey(out)
		if !slices.ContainsFunc(q.window(call).PartitionBy, func(e *ast.Expr) bool { return q.From.Scope().key(e) == key }) {
			return false, true
		}
	}
	return true, some
}
