package props

// Steps is a set of the ways in which one filter follows from another. All of them
// are sound. An engine takes some by itself, and misses the rest.
type Steps uint16

// The steps. Where a filter takes several at once, the first counts.
const (
	// OutOfCorrelation leads out of a correlated subquery, or into one over an inequality.
	OutOfCorrelation Steps = 1 << iota
	// IntoCorrelation leads into a correlated subquery over an equality, and IntoCorrelatedIn to the column of its IN.
	IntoCorrelation
	IntoCorrelatedIn
	// FromPreservedSide leads from a condition in ON on the preserved side to the other side.
	FromPreservedSide
	// OverInequality turns a <= x and b <= a into b <= x. ValueOverInequality does so for a = x in an inner join.
	OverInequality
	ValueOverInequality
	// AlongOuterJoins leads from one null-supplying side to the next.
	AlongOuterJoins
	// OutOfSubquery leads from the rows of a subquery to what it is joined with.
	OutOfSubquery
	// OverSecondJoin carries a filter further that a join has carried already.
	OverSecondJoin
	// BelowOuterJoin applies a filter to a null-supplying side before the join.
	BelowOuterJoin
	// FromFullJoinKey leads from coalesce(a.k, b.k) to both sides of a FULL JOIN.
	FromFullJoinKey
	// BelowWindow applies a filter on a window's partition before the window.
	BelowWindow
	// FromBranches leads from all the branches of a multi-insert to the join below them.
	FromBranches
	// PastRandom applies a filter before a join, though its WHERE also calls rand().
	PastRandom
	// OutOfLateralView leads from rows that a lateral view has multiplied to what they are joined with.
	OutOfLateralView
)
