package resolve

import "hiverewrite/rewrite/internal/ast"

// typicalRowBytes stands in for the width of a row where only a count is known.
const typicalRowBytes = 100

// A Size is how much a source holds before the filters of its reader. A zero
// field is not known.
type Size struct {
	Rows, Bytes float64
	// Estimate is set unless the figures are declared.
	Estimate bool
}

// Known reports whether there is any figure.
func (s Size) Known() bool { return s.Rows > 0 || s.Bytes > 0 }

// EstimatedBytes returns Bytes, or a guess from Rows.
func (s Size) EstimatedBytes() float64 {
	if s.Bytes > 0 {
		return s.Bytes
	}
	return s.Rows * typicalRowBytes
}

// Within reports whether the size is known to be at most that many bytes.
func (s Size) Within(bytes float64) bool { return s.Known() && s.EstimatedBytes() <= bytes }

// atMost cuts the size down to a number of rows; 0 leaves it.
func (s Size) atMost(rows float64) Size {
	switch {
	case rows == 0 || s.Rows > 0 && s.Rows <= rows:
		return s
	case s.Rows > 0:
		return Size{rows, s.Bytes * rows / s.Rows, true}
	case s.Bytes > 0 && s.Bytes < rows*typicalRowBytes:
		return s
	}
	return Size{Rows: rows, Estimate: true}
}

// Size returns the source's size.
func (s *Source) Size() Size {
	switch {
	case len(s.Operand.LateralViews) > 0:
	case s.Query != nil:
		return s.Query.Size()
	case s.Table == nil:
	case s.Table.Rows == 0 && s.Table.Bytes == 0 && s.Table.Contents != nil:
		return s.Table.Contents.Size()
	default:
		return Size{float64(s.Table.Rows), float64(s.Table.Bytes), s.Table.Estimated}
	}
	return Size{}
}

// Size estimates the query's result, as if its filters kept every row.
func (q *Query) Size() Size {
	if q.memo.size == nil {
		size := q.bodySize().atMost(q.limit())
		size.Estimate = true
		q.memo.size = &size
	}
	return *q.memo.size
}

func (q *Query) bodySize() Size {
	switch {
	case len(q.Terms) > 0:
		total := q.Terms[0].Size()
		for _, term := range q.Terms[1:] {
			size := term.Size()
			total = Size{Rows: bothKnown(total.Rows, size.Rows, total.Rows+size.Rows), Bytes: bothKnown(total.Bytes, size.Bytes, total.Bytes+size.Bytes)}
		}
		return total
	case q.Select == nil:
		return Size{Rows: float64(len(q.AST.Values))}
	case q.Select.Transform != nil:
		return Size{}
	case q.From == nil, q.aggregates && q.Select.GroupBy == nil:
		return Size{Rows: 1}
	}
	// A join on keys gives about as many rows as its largest operand.
	input := q.From.Sources[0].Size()
	for _, s := range q.From.Sources[1:] {
		size := s.Size()
		input = Size{Rows: bothKnown(input.Rows, size.Rows, max(input.Rows, size.Rows)), Bytes: bothKnown(input.Bytes, size.Bytes, input.Bytes+size.Bytes)}
	}
	return input.atMost(q.groups())
}

func bothKnown(a, b, result float64) float64 {
	if a == 0 || b == 0 {
		return 0
	}
	return result
}

// groups bounds the rows that GROUP BY or DISTINCT leaves, or is 0.
func (q *Query) groups() float64 {
	var keys []*ast.Expr
	switch group := q.Select.GroupBy; {
	case group != nil && !group.Sets:
		keys = q.groupKeys(false)
	case q.Select.Distinct:
		for _, item := range q.Select.Items {
			keys = append(keys, item.Expr)
		}
	default:
		return 0
	}
	groups := 1.0
	for _, key := range keys {
		column, _ := q.From.Scope().Column(key)
		groups *= column.distinct()
	}
	return groups
}

// distinct counts the column's values, or is 0.
func (c Column) distinct() float64 {
	if c.Source == nil {
		return 0
	}
	c = c.Origin()
	if !c.Source.IsScan() {
		return 0
	}
	t := c.Source.Table
	if t.Distinct[c.Name] == 0 && t.multiplicity(rowKey{columns: []string{c.Name}}).Unique() {
		return float64(t.Rows)
	}
	return float64(t.Distinct[c.Name])
}

// Scans counts the tables that the query reads, with CTEs and views expanded.
// It stops counting at a thousand.
func (q *Query) Scans() int {
	if q.memo.scans == 0 {
		count := 0
		q.Inputs(func(input *Query) { count += input.Scans() })
		if q.From != nil {
			for _, s := range q.From.Sources {
				if s.IsScan() {
					count++
				}
			}
		}
		q.memo.scans = min(count, 1000) + 1
	}
	return q.memo.scans - 1
}
