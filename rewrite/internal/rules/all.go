package rules

// The groups of rules.
const (
	groupRewrites = "rewrites"
	groupErrors   = "errors"
	groupAdvice   = "advice"
	groupTune     = "tune"
	groupUpgrade  = "upgrade"
)

// All lists the rules in the order in which their fixes are made.
var All = []*Rule{
	clauseOrder,
	joinOrder,
	orderBy,
	partitionFilter,
	partitionPolicy,
	fullScan,
	commentHazard,
}

// IsDefault reports whether the rule runs unless it is switched off.
func (r *Rule) IsDefault() bool { return r.Group == groupRewrites || r.Group == groupErrors }

// IsUpgrade reports whether the rule needs the version that the scripts were written for.
func (r *Rule) IsUpgrade() bool { return r.Group == groupUpgrade }
