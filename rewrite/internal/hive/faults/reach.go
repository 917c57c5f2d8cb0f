package faults

import (
	"maps"
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
)

// setOtherBranchesAside finds, in a statement that ends in a UNION ALL, the branches with no new condition or order of operands.
func (c *Change) setOtherBranchesAside() {
	changed := map[*bind.From]bool{}
	for _, from := range c.reorderings {
		changed[from] = true
	}
	for _, n := range c.narrowings {
		changed[n.From] = true
	}
	if len(changed) == 0 || len(c.After.Results) != 1 {
		return
	}
	union := c.After.Results[0].Query
	if slices.ContainsFunc(union.AST.Ops, func(op ast.SetOp) bool { return op != ast.UnionAll }) {
		return
	}
	aside, reached := map[*bind.From]bool{}, map[*bind.From]bool{}
	for _, term := range union.Terms {
		froms, into := map[*bind.From]bool{}, aside
		for s := range sourcesOf(term) {
			if froms[s.From] = true; changed[s.From] {
				into = reached
			}
		}
		maps.Copy(into, froms)
	}
	// Branches may share a CTE or a view.
	maps.DeleteFunc(aside, func(from *bind.From, _ bool) bool { return reached[from] })
	c.aside = aside
}

// someFrom reports whether a FROM that the change may reach passes a test. Those of views count.
func (c *Change) someFrom(test func(*bind.From) bool) bool {
	return slices.ContainsFunc(c.After.Froms, func(from *bind.From) bool { return !c.aside[from] && test(from) })
}

// someQuery is someFrom for queries.
func (c *Change) someQuery(test func(*bind.Query) bool) bool {
	return slices.ContainsFunc(c.After.Queries, func(q *bind.Query) bool { return !c.aside[q.From] && test(q) })
}

// someClause is someFrom for each ON and WHERE.
func (c *Change) someClause(test func(*props.Clause) bool) bool {
	return c.someFrom(func(from *bind.From) bool { return slices.ContainsFunc(c.After.Clauses(from), test) })
}

// joinCount counts the joins and subquery predicates that the change may reach.
func (c *Change) joinCount() (count int) {
	c.someFrom(func(from *bind.From) bool {
		count += len(from.AST.Operands) - 1
		for _, q := range from.Queries {
			count += len(q.Subqueries)
		}
		return false
	})
	return count
}

// below returns the sources, and those that their rows are made from.
func below(sources []*bind.Source) map[*bind.Source]bool {
	queries := make([]*bind.Query, len(sources))
	for i, s := range sources {
		queries[i] = s.Query
	}
	found := sourcesOf(queries...)
	for _, s := range sources {
		found[s] = true
	}
	return found
}

// sourcesOf returns all the sources that the rows of some queries are made from.
func sourcesOf(queries ...*bind.Query) map[*bind.Source]bool {
	found := map[*bind.Source]bool{}
	for seen := map[*bind.Query]bool{nil: true}; len(queries) > 0; queries = queries[1:] {
		q := queries[0]
		if seen[q] {
			continue
		}
		seen[q] = true
		q.Inputs(func(input *bind.Query) { queries = append(queries, input) })
		if q.From != nil {
			for _, s := range q.From.Sources {
				found[s] = true
			}
		}
	}
	return found
}

// passesThrough reports whether a column passes a test, or one of a subquery that it only hands on does.
func passesThrough(column bind.Column, test func(bind.Column) bool) bool {
	for column.Source != nil {
		if test(column) {
			return true
		}
		out, _ := column.Output()
		column = out.Column
	}
	return false
}

// testsASubquery reports whether some block over a FROM has a subquery in an expression.
func testsASubquery(from *bind.From) bool {
	return slices.ContainsFunc(from.Queries, func(q *bind.Query) bool { return len(q.Subqueries) > 0 })
}

func subqueriesOf(from *bind.From) (subqueries []*bind.Query) {
	for _, q := range from.Queries {
		subqueries = append(subqueries, q.Subqueries...)
	}
	return subqueries
}

// joinsBelow reports whether a FROM has a join or a subquery predicate, or reads a subquery or a view that does.
func joinsBelow(from *bind.From) bool { return joinsIn(below(from.Sources)) }

func joinsIn(sources map[*bind.Source]bool) bool {
	for s := range sources {
		if isJoined(s.From) {
			return true
		}
	}
	return false
}

// hasLink tries each link of a FROM both ways round.
func (c *Change) hasLink(from *bind.From, test func(props.Link) bool) bool {
	return slices.ContainsFunc(c.After.Clauses(from), func(clause *props.Clause) bool {
		return slices.ContainsFunc(clause.Links, func(link props.Link) bool { return test(link) || test(link.Reversed()) })
	})
}

// isJoined reports whether Hive joins the rows of a FROM's first operand to others.
func isJoined(from *bind.From) bool { return len(from.AST.Operands) > 1 || testsASubquery(from) }
