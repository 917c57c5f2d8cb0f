// Package planner tells what Hive's planner does with a statement by itself: whether
// it uses its optimizer, which partitions it prunes, and what it folds to a constant.
package planner

import (
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/props"
)

// A Plan is a statement on a target. It is not safe for concurrent use.
type Plan struct {
	*props.Facts
	Target hive.Target

	scans     []Scan
	scanIndex map[*bind.Source]int
	constants *Constants
	usage     *usage
	optimized *bool
}

// For returns the plan of a statement.
func For(st *bind.Statement, target hive.Target) *Plan {
	return &Plan{Facts: props.Of(st), Target: target}
}

// Optimized reports whether the cost-based optimizer plans the statement, on a cluster that has it on.
func (p *Plan) Optimized() bool {
	if p.optimized == nil {
		p.optimized = new(!p.Target.NoOptimizer && !p.switchesOptimizerOff())
	}
	return *p.optimized
}

// Undefined returns a name that the statement reads and that has no definition, or nil.
func (p *Plan) Undefined() *bind.Table {
	return p.FindTable(func(t *bind.Table) bool { return !t.Defined || t.Opaque })
}

// FitsMapJoin reports whether a source is known to be small enough for Hive to hold it in memory.
func (p *Plan) FitsMapJoin(s *bind.Source) bool {
	return p.Target.MapJoinBytes > 0 && p.Size(s).Within(p.Target.MapJoinBytes)
}

// missedByAll are the ways of deriving a filter that no Hive takes in any plan.
const missedByAll = props.OutOfCorrelation | props.FromPreservedSide | props.OverInequality | props.FromFullJoinKey | props.FromBranches

// missedSteps returns the ways of deriving a filter that Hive does not take.
func (p *Plan) missedSteps(optimizer bool) props.Steps {
	missed := missedByAll
	if !optimizer {
		missed |= props.ValueOverInequality | props.OutOfSubquery | props.BelowOuterJoin | props.BelowWindow | props.PastRandom
	}
	// With no version, the optimizer counts as off beside a lateral view, but Hive 4.1 keeps it.
	if optimizer || !p.Target.NoOptimizer && !p.Target.Known() {
		missed |= props.OutOfLateralView
	}
	switch newer := p.Target.AtLeast(4, 1); {
	case !newer && !optimizer:
		return missed | props.IntoCorrelation | props.IntoCorrelatedIn | props.AlongOuterJoins | props.OverSecondJoin
	case !newer:
		return missed | props.IntoCorrelation | props.IntoCorrelatedIn | props.AlongOuterJoins
	case optimizer:
		return missed | props.AlongOuterJoins
	}
	return missed
}

// WhyMissed says why Hive does not derive a filter that needs a step.
func WhyMissed(step props.Steps) string {
	switch step {
	case props.OutOfCorrelation, props.IntoCorrelation:
		return "Hive does not carry a filter into or out of a correlated subquery"
	case props.IntoCorrelatedIn:
		return "Hive does not carry a filter into a correlated subquery"
	case props.FromPreservedSide:
		return "Hive does not carry a condition in ON from the preserved side"
	case props.OverInequality, props.ValueOverInequality:
		return "Hive does not carry a filter over an inequality"
	case props.AlongOuterJoins:
		return "Hive does not carry a filter along a chain of outer joins"
	case props.OutOfSubquery:
		return "with the optimizer off, Hive does not carry a filter out of a subquery"
	case props.OverSecondJoin:
		return "with the optimizer off, Hive carries a filter over one join only"
	case props.BelowOuterJoin:
		return "with the optimizer off, Hive filters a null-supplying side only after the join"
	case props.FromFullJoinKey:
		return "both sides of the FULL JOIN share the filtered key"
	case props.BelowWindow:
		return "with the optimizer off, Hive does not push a filter below a window"
	case props.OutOfLateralView:
		return "the optimizer of Hive 4.1 does not carry a filter out of a lateral view"
	case props.FromBranches:
		return "Hive does not push the filters of a multi-insert's branches below its join"
	}
	return "with the optimizer off, rand() keeps the whole WHERE above the join"
}
