package rewrites

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
)

// holds evaluates a filter of literal bounds on a partition whose values are all digits.
func holds(t *testing.T, e *ast.Expr, partition map[bind.ColumnID]string) bool {
	value := func(e *ast.Expr) int {
		if e.Kind == ast.Cast {
			e = e.Args[0]
		}
		text := e.Text
		if e.Kind == ast.Column {
			text = partition[e.Ref]
		}
		n, err := strconv.Atoi(text)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	switch e.Kind {
	case ast.And:
		return !slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return !holds(t, arg, partition) })
	case ast.Or:
		return slices.ContainsFunc(e.Args, func(arg *ast.Expr) bool { return holds(t, arg, partition) })
	case ast.Between:
		return value(e.Args[1]) <= value(e.Args[0]) && value(e.Args[0]) <= value(e.Args[2])
	}
	order := cmp.Compare(value(e.Args[0]), value(e.Args[1]))
	return map[string]bool{"=": order == 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0}[e.Text]
}

func TestPeriodFiltersKeepJustThePeriodsHours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// The ends of years, months and days are where a bound takes another form.
	anyHour := func() time.Time {
		pick := func(values ...int) int { return values[random.IntN(len(values))] }
		return time.Date(pick(2023, 2024, 2025), time.Month(pick(1, 2, 11, 12)), pick(1, 2, 30, 31), pick(0, 1, 22, 23), 0, 0, 0, time.UTC)
	}
	for _, layout := range [][]struct{ hiveType, pattern string }{
		{{"int", "yyyy"}, {"int", "M"}, {"int", "d"}, {"int", "H"}},
		{{"string", "yyyy"}, {"string", "MM"}, {"string", "d"}, {"string", "HH"}},
		{{"string", "yyyyMMdd"}, {"string", "HH"}},
	} {
		var columns []timeColumn
		for i, c := range layout {
			column, ok := parseTimeColumn(bind.ColumnID(i+1), c.hiveType, c.pattern)
			if !ok {
				t.Fatalf("%s is not read", c.pattern)
			}
			columns = append(columns, column)
		}
		for range 500 {
			low, high := anyHour(), anyHour()
			if high.Before(low) {
				low, high = high, low
			}
			filter := &ast.Expr{Kind: ast.And, Args: periodFilters(columns, period{moment{at: low}, moment{at: high}})}
			for _, at := range []time.Time{low.Add(-time.Hour), low, high, high.Add(time.Hour), anyHour(), anyHour(), anyHour(), anyHour()} {
				partition := map[bind.ColumnID]string{}
				for _, column := range columns {
					partition[column.id] = column.valueAt(at).Text
				}
				if want := !at.Before(low) && !at.After(high); holds(t, filter, partition) != want {
					t.Fatalf("%v from %s to %s: want %t for %s", layout, low, high, want, at)
				}
			}
		}
	}
}
