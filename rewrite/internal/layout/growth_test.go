package layout

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// shapes make a script of about n parts.
var shapes = map[string]func(n int) string{
	"select list": func(n int) string { return "select " + strings.Repeat("a + 1 as b, ", n) + "c from t" },
	"constants":   func(n int) string { return "select 1 from t where a in (" + strings.Repeat("1,", n) + "1)" },
	"conditions":  func(n int) string { return "select 1 from t where " + strings.Repeat("a = 1 and b or ", n) + "c" },
	"operators":   func(n int) string { return "select " + strings.Repeat("a * b + ", n) + "c" },
	"unions":      func(n int) string { return strings.Repeat("select 1 union all ", n) + "select 1" },
	"joins":       func(n int) string { return "select 1 from t " + strings.Repeat("join u on a = b, v ", n) },
	"columns":     func(n int) string { return "create table t (" + strings.Repeat("a int comment '注', ", n) + "b int)" },
	"partitions":  func(n int) string { return "alter table t add " + strings.Repeat("partition (a = 1) ", n) },
	"remarks":     func(n int) string { return "select " + strings.Repeat("a, -- c\n", n) + "b" },
	"comments": func(n int) string {
		return "select a" + strings.Repeat("\n -- c", n) + strings.Repeat("\n", n) + "from t"
	},
	"fences": func(n int) string {
		return "select " + strings.Repeat("/* hiverewrite:off */ a, /* hiverewrite:on */ ", n) + "b"
	},
	"statements": func(n int) string { return strings.Repeat("use a; /* c */ set a=b;", n) },
	"subqueries": func(n int) string {
		return strings.Repeat("select a from (", 400) + "select " + strings.Repeat("a, ", n) + "b" + strings.Repeat(") t", 400)
	},
	"calls": func(n int) string {
		return "select " + strings.Repeat(strings.Repeat("f(a, ", 500)+"b"+strings.Repeat(")", 500)+", ", n/500) + "c"
	},
}

func format(t testing.TB, text string) string {
	out, err := Format(Read(text), Style{LineWidth: 100, Indent: 2}, func(int) bool { return false })
	if err != nil || out == text {
		t.Fatalf("not formatted: %v", err)
	}
	return out
}

func TestMemoryIsLinear(t *testing.T) {
	allocated := func(text string) uint64 {
		var before, after runtime.MemStats
		// Two collections empty the pools, so that no run gains from the buffers of another.
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&before)
		format(t, text)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	for name, shape := range shapes {
		if small, large := allocated(shape(1000)), allocated(shape(8000)); large > 20*small {
			t.Errorf("%s: %d bytes, and %d for 8 times the length", name, small, large)
		}
	}
}

func TestIndentationIsBounded(t *testing.T) {
	for line := range strings.Lines(format(t, shapes["calls"](500))) {
		if len(line)-len(strings.TrimLeft(line, " ")) > maxIndent {
			t.Fatalf("a line of %d bytes", len(line))
		}
	}
}

// BenchmarkGrowth shows linear time as a rate that stays level.
func BenchmarkGrowth(b *testing.B) {
	for name, shape := range shapes {
		for _, n := range []int{10_000, 100_000} {
			text := shape(n)
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					format(b, text)
				}
			})
		}
	}
}
