package rewrites

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

// The gaps that count as evidence.
const (
	exactGap     = 2
	estimatedGap = 4
)

// joinEvidence is the two halves of a message: the operand that moves ahead, and the rest.
type joinEvidence struct{ mover, rest string }

// plan returns a better order for the run's operands, or nil.
func (r *joinRun) plan() ([]*bind.Source, joinEvidence) {
	var order []*bind.Source
	var evidence joinEvidence
	if r.c.Settings.LargestFirst {
		order, evidence = r.bySize()
	} else if order, evidence = r.byMultiplicity(r.sources); !r.outer {
		if chain, reason := r.byBufferedRows(order); chain != nil {
			order, evidence = chain, reason
		}
	}
	if slices.Equal(order, r.sources) {
		return nil, evidence
	}
	return order, evidence
}

// arrange orders members after placed. The earliest that fits goes next, unless
// one that also fits beats it; so operands move on evidence only, and ties stay.
func arrange(placed, members []*bind.Source, fits func(*bind.Source, []*bind.Source) bool, beats func(a, b *bind.Source) bool) []*bind.Source {
	order, left := slices.Clone(placed), slices.Clone(members)
	for len(left) > 0 {
		var next *bind.Source
		for _, s := range left {
			if (next == nil || beats(s, next)) && fits(s, order) {
				next = s
			}
		}
		if next == nil {
			return members
		}
		order = append(order, next)
		left = slices.DeleteFunc(left, func(s *bind.Source) bool { return s == next })
	}
	return order[len(placed):]
}

// overtaking returns an operand that order puts before one that it beats and used to follow.
func overtaking(written, order []*bind.Source, beats func(a, b *bind.Source) bool) (a, b *bind.Source) {
	for i, a := range order {
		for _, b := range written[:slices.Index(written, a)] {
			if slices.Index(order, b) > i && beats(a, b) {
				return a, b
			}
		}
	}
	return nil, nil
}

// byMultiplicity sorts each group of consecutive operands that join on one key.
func (r *joinRun) byMultiplicity(written []*bind.Source) (order []*bind.Source, evidence joinEvidence) {
	for start := 0; start < len(written); {
		end := start + 1
		if start == 0 && r.first == 0 {
			end++
		}
		classes := r.classesTo(written[end-1], written[:end-1])
		for end < len(written) && slices.Equal(r.classesTo(written[end], written[:end]), classes) {
			end++
		}
		group, reason := r.sortGroup(order, written[start:end], classes)
		if order = append(order, group...); evidence.mover == "" {
			evidence = reason
		}
		start = end
	}
	return order, evidence
}

func (r *joinRun) sortGroup(placed, group []*bind.Source, classes []int) ([]*bind.Source, joinEvidence) {
	if len(classes) == 0 || r.runsAsMapJoin(group) {
		return group, joinEvidence{}
	}
	m := map[*bind.Source]props.Multiplicity{}
	settled := true
	for i, s := range group {
		m[s] = r.multiplicity(s, classes)
		// Nothing can improve on unique operands followed by one other.
		settled = settled && (m[s].Unique() || i == len(group)-1)
	}
	for _, s := range group {
		if !settled && !m[s].Known() {
			r.lacksFigures(s, classes)
		}
	}
	beats := func(a, b *bind.Source) bool {
		if !m[b].Known() {
			return m[a].Unique() && !r.outer
		}
		return m[a].Known() && m[a].Rows*gap(m[a].Estimate || m[b].Estimate) <= m[b].Rows
	}
	order := arrange(placed, group, func(s *bind.Source, ahead []*bind.Source) bool {
		return r.first == 0 && len(ahead) == 0 || r.connected(s, ahead) && slices.Equal(r.classesTo(s, ahead), classes)
	}, beats)
	a, b := overtaking(group, order, beats)
	if a == nil {
		return group, joinEvidence{}
	}
	columns, _ := r.columnsIn(a, classes)
	evidence := joinEvidence{mover: fmt.Sprintf("%s (%s per %s)", a.DisplayName(), rules.RowCount(m[a].Rows, m[a].Estimate), keyName(columns))}
	if evidence.rest = b.DisplayName() + " (not known to be unique)"; m[b].Known() {
		pairs := m[a].Rows * m[b].Rows
		evidence.rest = fmt.Sprintf("%s (%s): %s -> %s reducer reads per key", b.DisplayName(),
			rules.Figure(m[b].Rows, m[b].Estimate), rules.Figure(m[b].Rows+pairs, false), rules.Figure(m[a].Rows+pairs, false))
	}
	return order, evidence
}

func gap(estimate bool) float64 {
	if estimate {
		return estimatedGap
	}
	return exactGap
}

// runsAsMapJoin reports whether Hive will hold all of the operands but one in memory.
func (r *joinRun) runsAsMapJoin(group []*bind.Source) bool {
	if r.outer {
		kind := group[1].Operand.Join
		return kind == ast.LeftJoin && r.c.FitsMapJoin(group[1]) || kind == ast.RightJoin && r.c.FitsMapJoin(group[0])
	}
	large := 0
	for _, s := range group {
		if !r.c.FitsMapJoin(s) {
			large++
		}
	}
	return large < 2
}

// bySize puts larger operands first.
func (r *joinRun) bySize() ([]*bind.Source, joinEvidence) {
	beats := func(a, b *bind.Source) bool {
		x, y := r.c.Size(a), r.c.Size(b)
		// Bytes are estimated from rows where need be, so that any two sizes compare.
		return x.Known() && y.Known() && y.EstimatedBytes()*gap(x.Estimate || y.Estimate || (x.Bytes > 0) != (y.Bytes > 0)) <= x.EstimatedBytes()
	}
	for _, s := range r.sources {
		if !r.c.Size(s).Known() {
			r.lacksFigures(s, r.classesTo(s, r.sources))
		}
	}
	order := arrange(nil, r.sources, r.connected, beats)
	a, b := overtaking(r.sources, order, beats)
	if a == nil {
		return r.sources, joinEvidence{}
	}
	return order, joinEvidence{r.sized(a), r.sized(b) + ": largest first"}
}

func (r *joinRun) sized(s *bind.Source) string {
	size := r.c.Size(s)
	if size.Bytes == 0 {
		return s.DisplayName() + " (" + rules.RowCount(size.Rows, size.Estimate) + ")"
	}
	unit := min(int(math.Log10(max(size.Bytes, 1))/3), 5)
	return fmt.Sprintf("%s (%s %s)", s.DisplayName(), rules.Figure(size.Bytes/math.Pow10(3*unit), size.Estimate), [...]string{"bytes", "KB", "MB", "GB", "TB", "PB"}[unit])
}

func keyName(key []bind.Column) string {
	var columns []string
	for _, column := range key {
		columns = append(columns, column.Name)
	}
	switch len(columns) {
	case 0:
		return "key"
	case 1:
		return columns[0]
	}
	return "(" + strings.Join(columns, ", ") + ")"
}
