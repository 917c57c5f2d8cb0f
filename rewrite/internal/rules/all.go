package rules

import (
	"slices"
	"strings"
)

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
	reservedWord,
	clauseOrder,
	partitionSpec,
	partitionLiteral,
	setting,
	tableProperty,

	joinOrder,
	orderBy,
	partitionFilter,
	partitionPolicy,
	fullScan,

	strictMode,
	commentHazard,

	unpartitionedTable,
	rowUpdate,
	storageFormat,
	smallFiles,
	sortOnInsert,
	singleReducer,
	skew,

	sessionSettings,
	memorySettings,

	nullOrder,
	dottedName,
	removedSetting,
	timestampCast,
	subqueryOrder,
	orderByPosition,
	changedFunction,
	removedIndex,
	tableType,
}

// IsDefault reports whether the rule runs unless it is switched off.
func (r *Rule) IsDefault() bool { return r.Group == groupRewrites || r.Group == groupErrors }

// NeedsOldVersion reports whether the rule needs the version that the scripts were written for.
func (r *Rule) NeedsOldVersion() bool { return r.Group == groupUpgrade }

// AlsoSelectedBy returns another group that is incomplete without the rule, or "".
func (r *Rule) AlsoSelectedBy() string {
	if r == reservedWord {
		return groupUpgrade
	}
	return ""
}

// Named reports whether a user's list names a rule, its group or all rules.
func Named(list []string, rule, group string) bool {
	return slices.ContainsFunc(list, func(name string) bool {
		name = strings.ToLower(strings.TrimSpace(name))
		return name == rule || name == group && group != "" || name == "all"
	})
}
