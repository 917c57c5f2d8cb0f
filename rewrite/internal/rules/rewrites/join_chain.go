package rewrites

import (
	"fmt"
	"math"
	"slices"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/rules"
)

// selectivities are the shares of rows that a filter is taken to keep. No one
// knows the true one, so a new order must win under both.
var selectivities = [...]float64{1, 0.01}

// A chainCost estimates joins on different keys. Each is a job of its own, which
// buffers the result of those before it.
type chainCost struct {
	run  *joinRun
	rows map[*bind.Source]float64
	// kept is the share of each operand's rows that pass its filters.
	kept map[*bind.Source]float64
}

// byBufferedRows returns an order that buffers a quarter of the rows that current does, or nil.
func (r *joinRun) byBufferedRows(current []*bind.Source) ([]*bind.Source, joinEvidence) {
	if r.first > 0 || len(r.sources) < 3 || slices.ContainsFunc(r.sources, func(s *bind.Source) bool { return r.c.Size(s).Rows == 0 }) {
		return nil, joinEvidence{}
	}
	var costs []chainCost
	for _, selectivity := range selectivities {
		cost := chainCost{r, map[*bind.Source]float64{}, map[*bind.Source]float64{}}
		for _, s := range r.sources {
			if cost.rows[s], cost.kept[s] = r.c.Size(s).Rows, 1; s.Query != nil || r.c.Filtered(s) {
				cost.kept[s] = selectivity
			}
		}
		costs = append(costs, cost)
	}
	var best []*bind.Source
	before := costs[0].buffered(current)
	least := before
	for _, start := range r.sources {
		if order := costs[0].greedy(start); order != nil {
			if buffered := costs[0].buffered(order); buffered < least {
				best, least = order, buffered
			}
		}
	}
	if best == nil || math.IsInf(before, 1) {
		return nil, joinEvidence{}
	}
	unjudged := r.unjudged
	best, _ = r.byMultiplicity(best)
	r.unjudged = unjudged
	for _, cost := range costs {
		if after := cost.buffered(best); after*estimatedGap > cost.buffered(current) || cost.buffered(current) == 0 {
			return nil, joinEvidence{}
		}
	}
	a, b := overtaking(r.sources, best, func(_, _ *bind.Source) bool { return true })
	if a == nil {
		return nil, joinEvidence{}
	}
	return best, joinEvidence{a.DisplayName(), fmt.Sprintf("%s: %s -> %s buffered rows", b.DisplayName(), rules.Figure(before, true), rules.Figure(costs[0].buffered(best), false))}
}

// growth returns the rows that joining s gives for each row so far, or +Inf if that is not known.
func (c chainCost) growth(s *bind.Source, placed []*bind.Source) float64 {
	classes := c.run.classesTo(s, placed)
	if m := c.run.multiplicity(s, classes); len(classes) > 0 && m.Known() {
		return m.Rows * c.kept[s]
	}
	return math.Inf(1)
}

// greedy extends start with the operand that grows the result least, each time.
func (c chainCost) greedy(start *bind.Source) []*bind.Source {
	order := []*bind.Source{start}
	for len(order) < len(c.run.sources) {
		var next *bind.Source
		least := math.Inf(1)
		for _, s := range c.run.sources {
			if !slices.Contains(order, s) && c.run.connected(s, order) {
				if growth := c.growth(s, order); growth < least {
					next, least = s, growth
				}
			}
		}
		if next == nil {
			return nil
		}
		order = append(order, next)
	}
	return order
}

// buffered sums the left sides of the joins that are not map joins.
func (c chainCost) buffered(order []*bind.Source) float64 {
	rows, total := c.rows[order[0]]*c.kept[order[0]], 0.0
	for i := 1; i < len(order); i++ {
		if !c.run.c.FitsMapJoin(order[i]) && (i > 1 || !c.run.c.FitsMapJoin(order[0])) {
			total += rows
		}
		if rows *= c.growth(order[i], order[:i]); math.IsInf(rows, 1) {
			return rows
		}
	}
	return total
}
