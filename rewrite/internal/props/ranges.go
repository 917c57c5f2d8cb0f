package props

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// A Limit is one end of a Range. Value is nil for an open end.
type Limit struct {
	Value  *ast.Expr
	Strict bool
}

// A Range is a comparison of Subject with constants.
type Range struct {
	Subject   *ast.Expr
	Low, High Limit
}

// RangeOf reads one comparison or BETWEEN of an exact filter as a range.
func RangeOf(e *ast.Expr) (Range, bool) {
	e = e.Bare()
	varies := func(x *ast.Expr) bool {
		return ast.Find(x, func(x *ast.Expr) bool { return x.Kind == ast.Column }) != nil
	}
	if e.Kind == ast.Between && !varies(e.Args[1]) && !varies(e.Args[2]) {
		return Range{e.Args[0].Bare(), Limit{Value: e.Args[1]}, Limit{Value: e.Args[2]}}, true
	}
	if e.Kind != ast.Compare {
		return Range{}, false
	}
	op, subject, value := e.Text, e.Args[0], e.Args[1]
	if varies(value) {
		op, subject, value = reversedOp(op), value, subject
	}
	r, limit := Range{Subject: subject.Bare()}, Limit{value, op == "<" || op == ">"}
	if op[0] != '<' {
		r.Low = limit
	}
	if op[0] != '>' {
		r.High = limit
	}
	return r, !varies(value)
}

// PlainRange reads an exact filter as a range on a bare column.
func PlainRange(f Filter) (Range, bool) {
	if !f.Exact {
		return Range{}, false
	}
	r, ok := RangeOf(f.Expr)
	return r, ok && r.Subject.Kind == ast.Column
}

// CompareLiterals orders two integers or two strings, and reports whether they are such.
func CompareLiterals(a, b *ast.Expr) (order int, known bool) {
	a, b = a.Bare(), b.Bare()
	x, errX := strconv.ParseInt(a.Text, 10, 64)
	y, errY := strconv.ParseInt(b.Text, 10, 64)
	switch {
	case a.Kind == ast.Number && b.Kind == ast.Number && errX == nil && errY == nil:
		return cmp.Compare(x, y), true
	case a.Kind == ast.String && b.Kind == ast.String && !script.HasPlaceholder(a.Text+b.Text):
		return cmp.Compare(a.Text, b.Text), true
	}
	return 0, false
}

// SomeDiffer reports whether a list is known to have two values.
func SomeDiffer(values []*ast.Expr) bool {
	var first *ast.Expr
	return slices.ContainsFunc(values, func(value *ast.Expr) bool {
		if _, literal := CompareLiterals(value, value); literal && first == nil {
			first = value
		}
		order, known := CompareLiterals(cmp.Or(first, value), value)
		return known && order != 0
	})
}

// NoTighter reports whether want is not known to exclude more than have. sign
// is 1 for lower limits and -1 for upper ones.
func NoTighter(want, have Limit, sign int) bool {
	if want.Value == nil || have.Value == nil {
		return want.Value == nil
	}
	order, _ := CompareLiterals(want.Value, have.Value)
	return sign*order <= 0
}

// Below reports whether all that passes an upper limit is known to fail a lower one.
func Below(high, low Limit) bool {
	if high.Value == nil || low.Value == nil {
		return false
	}
	order, known := CompareLiterals(high.Value, low.Value)
	return known && (order < 0 || order == 0 && (high.Strict || low.Strict))
}

// asText takes a literal date or time for its text.
func (l Limit) asText() Limit {
	if l.Value != nil {
		if e := l.Value.Bare(); (e.Kind == ast.Cast || e.Kind == ast.Typed) && (e.Text == "date" || e.Text == "timestamp") && len(e.Args) == 1 {
			l.Value = e.Args[0]
		}
	}
	return l
}

// choices returns the ranges of which a plain column must lie in one, or nil.
func choices(e *ast.Expr) []Range {
	var ranges []Range
	switch e = e.Bare(); {
	case e.Kind == ast.In && e.Args[0].Bare().Kind == ast.Column:
		for _, value := range e.Args[1:] {
			ranges = append(ranges, Range{e.Args[0].Bare(), Limit{Value: value}, Limit{Value: value}})
		}
	case e.Kind == ast.Or:
		for _, arg := range e.Args {
			more := choices(arg)
			if more == nil || ranges != nil && more[0].Subject.Ref != ranges[0].Subject.Ref {
				return nil
			}
			ranges = append(ranges, more...)
		}
	default:
		if r, ok := RangeOf(e); ok && r.Subject.Kind == ast.Column {
			return []Range{r}
		}
	}
	return ranges
}

// isPrefixOfColumn matches substr(column, 1, n), which keeps the order of texts, but for making some equal.
func isPrefixOfColumn(e *ast.Expr) bool {
	return e.Kind == ast.Call && (e.Text == "substr" || e.Text == "substring") && len(e.Args) == 3 && e.Args[0].Kind == ast.Column &&
		ast.IsDigits(e.Args[1]) && (e.Args[1].Text == "0" || e.Args[1].Text == "1") && ast.IsDigits(e.Args[2])
}

// rangeAround returns a range that holds all the values which a condition leaves: those of a plain column under a list or
// an OR of literals, and those of its first characters under LIKE.
func rangeAround(e *ast.Expr) (Range, bool) {
	if e = e.Bare(); e.Kind == ast.Like {
		prefix, open := strings.CutSuffix(e.Args[1].Text, "%")
		plain := e.Text == "like" && len(e.Args) == 2 && e.Args[1].Kind == ast.String && open && prefix != "" && strings.Trim(prefix, "0123456789-/") == ""
		number := func(n int) *ast.Expr { return &ast.Expr{Kind: ast.Number, Text: strconv.Itoa(n)} }
		start := &ast.Expr{Kind: ast.Call, Text: "substr", Args: []*ast.Expr{e.Args[0].Bare(), number(1), number(len(prefix))}}
		limit := Limit{Value: &ast.Expr{Kind: ast.String, Text: prefix}}
		return Range{start, limit, limit}, plain
	}
	list := choices(e)
	if len(list) == 0 {
		return Range{}, false
	}
	// wider returns the limit that lets more through. sign is 1 for lower limits and -1 for upper ones.
	wider := func(a, b Limit, sign int) Limit {
		if a.Value == nil || b.Value == nil {
			return Limit{}
		}
		switch order, known := CompareLiterals(a.Value, b.Value); {
		case !known:
			return Limit{}
		case sign*order < 0, order == 0 && b.Strict:
			return a
		}
		return b
	}
	// The first meets itself, since even a lone variable may hold a list.
	around := list[0]
	for _, r := range list {
		around.Low, around.High = wider(around.Low, r.Low, 1), wider(around.High, r.High, -1)
	}
	return around, true
}

// pinsAgainst reports whether f is IS NULL or a <=> that leaves a column one value, which another filter may rule out.
func (f Filter) pinsAgainst(other Filter) bool {
	if f.test != nullSafePin && f.test != nullTest || f.Idle || other.Idle || len(f.Columns) != 1 || !slices.Contains(other.Columns, f.Columns[0]) {
		return false
	}
	return other.Exact || other.inView != nil || other.test == negation || f.test == nullTest && other.Partner.Source != nil
}

// mayDiffer reports whether two filters each leave one value, and a variable hides whether that is the same.
func mayDiffer(a, b []Range) bool {
	single := func(list []Range) bool {
		return len(list) == 1 && list[0].Low.Value != nil && list[0].Low.Value == list[0].High.Value
	}
	if !single(a) || !single(b) {
		return false
	}
	x, y := a[0].Low.Value.Bare(), b[0].Low.Value.Bare()
	return x.Text != y.Text && script.HasPlaceholder(x.Text+y.Text)
}

func (r Range) mayMeet(other Range) bool {
	return !Below(r.High.asText(), other.Low.asText()) && !Below(other.High.asText(), r.Low.asText())
}

// mayLieInAGap reports whether one range misses some arms of an OR, and a variable hides whether it meets the others.
func mayLieInAGap(one, arms []Range) bool {
	hidden := func(r Range) bool {
		return slices.ContainsFunc([]*ast.Expr{r.Low.Value, r.High.Value}, func(e *ast.Expr) bool { return e != nil && script.HasPlaceholder(e.Bare().Text) })
	}
	if len(one) > 1 || len(arms) == 1 {
		return false
	}
	met := slices.DeleteFunc(slices.Clone(arms), func(arm Range) bool { return !one[0].mayMeet(arm) })
	return len(met) < len(arms) && !slices.ContainsFunc(met, func(arm Range) bool { return !hidden(arm) })
}

// mayEmpty reports whether the negations among some filters may leave a list of values only one, or none.
func mayEmpty(list []Range, filters []Filter) bool {
	values, literal, ruledOut := map[string]bool{}, true, 0
	for _, r := range list {
		if r.Low.Value.Kind == ast.String {
			values[r.Low.Value.Text] = true
		}
		literal = literal && r.Low.Value.Kind == ast.String && !script.HasPlaceholder(r.Low.Value.Text)
	}
	for _, f := range filters {
		if f.test != negation || !slices.Equal(f.Columns, only(list[0].Subject.Ref)) {
			continue
		}
		if f.ruledOut == nil {
			return true
		}
		for _, value := range f.ruledOut {
			if !literal || values[value.Text] || script.HasPlaceholder(value.Text) {
				ruledOut++
			}
		}
	}
	return ruledOut > 0 && len(values)-ruledOut < 2
}

// contradictory reports whether two of a source's filters are known to leave a column no
// value, or one may rule out the few partitions that another leaves.
func (p *Filters) contradictory(filters []Filter) bool {
	const longest = 100
	var lists [][]Range
	for _, f := range filters {
		if slices.ContainsFunc(filters, f.pinsAgainst) {
			return true
		}
		if !f.Exact && f.inView == nil {
			continue
		}
		if list := choices(cmp.Or(f.inView, f.Expr)); list != nil && len(list) <= longest {
			lists = append(lists, list)
		}
	}
	for i, a := range lists {
		listed := !slices.ContainsFunc(a, func(r Range) bool { return r.Low.Value != r.High.Value })
		if listed && p.Column(a[0].Subject.Ref).MayPartition() && mayEmpty(a, filters) {
			return true
		}
		for _, b := range lists[:i+1] {
			meets := func(x Range) bool { return slices.ContainsFunc(b, x.mayMeet) }
			if a[0].Subject.Ref == b[0].Subject.Ref && (!slices.ContainsFunc(a, meets) || mayDiffer(a, b) || mayLieInAGap(a, b) || mayLieInAGap(b, a)) {
				return true
			}
		}
	}
	return false
}
