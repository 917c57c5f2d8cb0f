package props

import (
	"strconv"
	"time"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// shareRead estimates the share of a table that lies in the partitions which the statement's filters leave.
func (f *Facts) shareRead(s *bind.Source) float64 {
	share := 1.0
	for _, column := range s.Table.Partitions {
		all := float64(s.Table.Distinct[column.Name])
		if all == 0 {
			continue
		}
		filters, _ := f.Filters(0).Reaching(s)
		if left := valuesLeft(filters, s.Column(column.Name).ID); left > 0 {
			share *= min(1, left/all)
		}
	}
	return share
}

// valuesLeft bounds the number of a column's values that pass some filters, or is 0.
func valuesLeft(filters []Filter, column bind.ColumnID) (fewest float64) {
	note := func(n float64) {
		if n > 0 && (fewest == 0 || n < fewest) {
			fewest = n
		}
	}
	var lows, highs []*ast.Expr
	for _, f := range filters {
		if !f.Exact || f.Idle {
			continue
		}
		ranges := choices(f.Expr)
		if ranges == nil || ranges[0].Subject.Ref != column {
			continue
		}
		total := 0.0
		for _, r := range ranges {
			n := valuesBetween(r.Low.Value, r.High.Value)
			if total += n; n == 0 {
				total = 0
				break
			}
		}
		if note(total); len(ranges) == 1 && len(lows) < 8 {
			lows, highs = append(lows, ranges[0].Low.Value), append(highs, ranges[0].High.Value)
		}
	}
	for _, low := range lows {
		for _, high := range highs {
			note(valuesBetween(low, high))
		}
	}
	return fewest
}

// valuesBetween counts the days or integers from one literal to another, or is 0.
func valuesBetween(low, high *ast.Expr) float64 {
	if low == nil || high == nil {
		return 0
	}
	if low == high {
		return 1
	}
	from, to := Limit{Value: low}.asText().Value.Bare(), Limit{Value: high}.asText().Value.Bare()
	for _, layout := range [...]string{time.DateOnly, "20060102"} {
		first, errFirst := time.Parse(layout, from.Text)
		last, errLast := time.Parse(layout, to.Text)
		if errFirst == nil && errLast == nil {
			return max(0, last.Sub(first).Hours()/24+1)
		}
	}
	first, errFirst := strconv.Atoi(from.Text)
	last, errLast := strconv.Atoi(to.Text)
	if errFirst != nil || errLast != nil {
		return 0
	}
	return max(0, float64(last)-float64(first)+1)
}
