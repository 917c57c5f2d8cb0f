package rewrites

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/hive/planner"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/rules"
)

// timeUnits are the pattern letters that can be compared, largest unit first,
// with the width of each when padded.
const timeUnits = "yMdHm"

var (
	unitWidths  = [...]int{4, 2, 2, 2, 2}
	unitLayouts = [...]string{"2006", "01", "02", "15", "04"}
)

// A timeColumn is a partition column that holds some consecutive units of a time.
type timeColumn struct {
	id      bind.ColumnID
	pattern string
	family  props.Family
	// first and last index timeUnits.
	first, last int
	// separators has the text before each unit, and after the last.
	separators []string
	// unpadded marks a lone M, d or H, whose text does not sort as its value.
	unpadded bool
}

// parseTimeColumn reads a Java date pattern whose values sort in time order.
func parseTimeColumn(id bind.ColumnID, hiveType, pattern string) (timeColumn, bool) {
	column := timeColumn{id: id, pattern: pattern, family: props.FamilyOf(hiveType), first: -1, separators: []string{""}}
	for rest := pattern; rest != ""; {
		run := len(rest) - len(strings.TrimLeft(rest, rest[:1]))
		unit := strings.IndexByte(timeUnits, rest[0])
		switch {
		case unit < 0 && strings.ContainsAny(rest[:1], "-/_.: "):
			column.separators[len(column.separators)-1] += rest[:run]
		case unit < 0, column.first >= 0 && unit != column.last+1, run != unitWidths[unit] && len(pattern) > 1:
			return column, false
		default:
			if column.last, column.unpadded = unit, run != unitWidths[unit]; column.first < 0 {
				column.first = unit
			}
			column.separators = append(column.separators, "")
		}
		rest = rest[run:]
	}
	fits := column.family == props.Strings || column.family == props.Integers && column.digitsOnly() ||
		column.family == props.Dates && pattern == "yyyy-MM-dd"
	return column, fits && column.first >= 0
}

func (c timeColumn) digitsOnly() bool { return strings.Join(c.separators, "") == "" }

// timeColumns returns the partition columns that spell a time from its year down, as far as they can be read.
func timeColumns(s *bind.Source) []timeColumn {
	t := s.Table
	var all, chain []timeColumn
	for _, partition := range t.Partitions {
		if column, ok := parseTimeColumn(s.Column(partition.Name).ID, partition.Type, t.TimePartition.Formats[partition.Name]); ok {
			all = append(all, column)
		}
	}
	slices.SortStableFunc(all, func(a, b timeColumn) int { return cmp.Or(a.first-b.first, b.last-a.last) })
	next := 0
	for _, column := range all {
		if column.first == next {
			chain, next = append(chain, column), column.last+1
		}
	}
	return chain
}

func (c timeColumn) numeric() bool { return c.family == props.Integers || c.unpadded }

// subject returns the column in the form that sorts in time order.
func (c timeColumn) subject() *ast.Expr {
	column := props.ColumnNode(ast.Span{}, c.id)
	if c.numeric() && c.family != props.Integers {
		return cast(column, "int")
	}
	return column
}

func (c timeColumn) valueAt(at time.Time) *ast.Expr {
	text := c.separators[0]
	for unit := c.first; unit <= c.last; unit++ {
		text += at.Format(unitLayouts[unit]) + c.separators[unit-c.first+1]
	}
	if n, err := strconv.ParseInt(text, 10, 64); c.numeric() && err == nil {
		return number(n)
	}
	return &ast.Expr{Kind: ast.String, Text: text}
}

// timeFilters returns the conditions on partition columns that follow from the
// bounds on a table's time column, unless the query names its partitions itself.
func timeFilters(c *rules.Context, scan planner.Scan) []*ast.Expr {
	declared := scan.Table.TimePartition
	if declared == nil || scan.Table.IsPartition(declared.Column) {
		return nil
	}
	columns := timeColumns(scan.Source)
	var filtered []bind.ColumnID
	for _, f := range scan.Filters {
		if f.Applied() && scan.Prunes(f) {
			filtered = append(filtered, f.Columns...)
		}
	}
	if !slices.ContainsFunc(columns, func(column timeColumn) bool { return !slices.Contains(filtered, column.id) }) {
		return nil
	}
	timed := scan.Column(declared.Column)
	p := timeReader{c, timed.ID, declared, props.FamilyOf(timed.DeclaredType())}.period(scan)
	p.high = p.high.add(declared.Lag)
	if p.high.literal() && p.high.at.Year() > 9999 {
		p.high = moment{}
	}
	return slices.DeleteFunc(periodFilters(columns, p), func(e *ast.Expr) bool {
		return slices.ContainsFunc(scan.Filters, func(f props.Filter) bool { return f.Applied() && !f.Idle && f.Is(e) })
	})
}

func periodFilters(columns []timeColumn, p period) []*ast.Expr {
	var filters []*ast.Expr
	if p.low.literal() && p.high.literal() {
		for len(columns) > 0 && columns[0].valueAt(p.low.at).Text == columns[0].valueAt(p.high.at).Text {
			filters = append(filters, compare("=", columns[0].subject(), columns[0].valueAt(p.low.at)))
			columns = columns[1:]
		}
		if len(columns) == 1 {
			only := columns[0]
			return append(filters, &ast.Expr{Kind: ast.Between, Args: []*ast.Expr{only.subject(), only.valueAt(p.low.at), only.valueAt(p.high.at)}})
		}
	}
	for i, end := range [...]moment{p.low, p.high} {
		op := [...]string{">", "<"}[i]
		switch {
		case end.open() || len(columns) == 0:
		case end.literal():
			filters = append(filters, ast.Conjuncts(literalBound(columns, end.at, op))...)
		default:
			filters = append(filters, computedBound(columns, end, op+"="))
		}
	}
	return filters
}

// literalBound compares the columns with a time as a tuple: y >= 2023 AND (y > 2023 OR m >= 11).
// Two bounds in the usual form, y > 2023 OR (y = 2023 AND m >= 11), would stall Hive 4.1.
func literalBound(columns []timeColumn, at time.Time, op string) *ast.Expr {
	// Every value passes m >= 1, and none passes m > 12.
	lowest, highest := time.Date(1, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(1, 12, 31, 23, 59, 0, 0, time.UTC)
	loosest, tightest := lowest, highest
	if op == "<" {
		loosest, tightest = highest, lowest
	}
	is := func(column timeColumn, extreme time.Time) bool {
		return column.valueAt(at).Text == column.valueAt(extreme).Text
	}
	for len(columns) > 1 && is(columns[len(columns)-1], loosest) {
		columns = columns[:len(columns)-1]
	}
	first := columns[0]
	if len(columns) == 1 {
		return compare(op+"=", first.subject(), first.valueAt(at))
	}
	rest := literalBound(columns[1:], at, op)
	if is(first, tightest) {
		return &ast.Expr{Kind: ast.And, Args: slices.Insert(ast.Conjuncts(rest), 0, compare("=", first.subject(), first.valueAt(at)))}
	}
	beyond := &ast.Expr{Kind: ast.Or, Args: []*ast.Expr{compare(op, first.subject(), first.valueAt(at)), rest}}
	return &ast.Expr{Kind: ast.And, Args: []*ast.Expr{compare(op+"=", first.subject(), first.valueAt(at)), beyond}}
}

// computedBound compares the columns with a time that Hive will format.
func computedBound(columns []timeColumn, end moment, op string) *ast.Expr {
	at := end.expr
	if seconds := int64(end.shift.Abs()+time.Second-1) / int64(time.Second); seconds > 0 {
		sign := "+"
		if end.shift < 0 {
			sign = "-"
		}
		at = binary(sign, at, &ast.Expr{Kind: ast.Interval, Text: "second", Args: []*ast.Expr{{Kind: ast.String, Text: strconv.FormatInt(seconds, 10)}}})
	}
	formatted := func(pattern string) *ast.Expr {
		return &ast.Expr{Kind: ast.Call, Text: "date_format", Args: []*ast.Expr{at, {Kind: ast.String, Text: pattern}}}
	}
	first := columns[0]
	if !slices.ContainsFunc(columns, timeColumn.numeric) && len(columns) > 1 && first.family == props.Strings {
		joined, pattern := &ast.Expr{Kind: ast.Call, Text: "concat"}, ""
		for _, column := range columns {
			joined.Args, pattern = append(joined.Args, column.subject()), pattern+column.pattern
		}
		return compare(op, joined, formatted(pattern))
	}
	if !first.digitsOnly() || len(columns) == 1 && !first.numeric() {
		return compare(op, first.subject(), formatted(first.pattern))
	}
	// The columns make one number, such as year * 10000 + month * 100 + day.
	if end := slices.IndexFunc(columns, func(column timeColumn) bool { return !column.digitsOnly() }); end >= 0 {
		columns = columns[:end]
	}
	last := columns[len(columns)-1].last
	var sum *ast.Expr
	for _, column := range columns {
		term := column.subject()
		if !column.numeric() {
			term = cast(term, "bigint")
		}
		if scale := strings.Repeat("00", last-column.last); scale != "" {
			term = binary("*", term, &ast.Expr{Kind: ast.Number, Text: "1" + scale + "L"})
		}
		if sum != nil {
			term = binary("+", sum, term)
		}
		sum = term
	}
	return compare(op, sum, cast(formatted("yyyyMMddHHmm"[:4+2*last]), "bigint"))
}
