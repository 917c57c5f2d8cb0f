package syntax

import (
	"strings"
	"testing"

	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/script"
)

// A shape is a statement of any size: head, open n times, core, then close n times.
type shape struct{ head, open, core, close string }

func (s shape) text(n int) string {
	return s.head + strings.Repeat(s.open, n) + s.core + strings.Repeat(s.close, n)
}

var nestedShapes = map[string]shape{
	"parentheses": {"SELECT ", "(", "1", ")"},
	"calls":       {"SELECT ", "f(", "1", ")"},
	"subscripts":  {"SELECT ", "a[", "1", "]"},
	"case":        {"SELECT ", "CASE WHEN a THEN ", "1", " END"},
	"not":         {"SELECT ", "NOT ", "a", ""},
	"signs":       {"SELECT ", "- ", "1", ""},
	"types":       {"ALTER TABLE t CHANGE a a ", "ARRAY<", "INT", ">"},
	"terms":       {"", "(", "SELECT 1", ")"},
	"scalars":     {"SELECT ", "(", "SELECT 1", ")"},
	"subqueries":  {"SELECT * FROM ", "(SELECT * FROM ", "t", ") t"},
	"joins":       {"SELECT * FROM ", "(", "t", " JOIN u)"},
	"ctes":        {"", "WITH a AS (", "SELECT 1", ") SELECT 1"},
}

var longShapes = map[string]shape{
	"in":      {"SELECT a IN (", "1, ", "1)", ""},
	"union":   {"", "SELECT a FROM t UNION ALL ", "SELECT 1", ""},
	"or":      {"SELECT ", "a = 1 OR ", "b", ""},
	"sum":     {"SELECT ", "a + ", "b", ""},
	"cte":     {"WITH ", "a AS (SELECT 1), ", "b AS (SELECT 1) SELECT 1", ""},
	"join":    {"SELECT 1 FROM t ", "JOIN u ON a = b ", "", ""},
	"values":  {"INSERT INTO t VALUES ", "(1, 'a'), ", "(1, 'a')", ""},
	"when":    {"SELECT CASE ", "WHEN a THEN b ", "END", ""},
	"inserts": {"FROM t ", "INSERT INTO u SELECT a ", "", ""},
	"columns": {"CREATE TABLE t (", "a INT, ", "b INT)", ""},
	"views":   {"SELECT 1 FROM t ", "LATERAL VIEW f(a) v AS b, c, d, e ", "", ""},
	"strings": {"SELECT ", "'a' ", "", ""},
}

// checkLinear checks that the text parses on compiled lookahead alone, which reads a fixed number of tokens.
func checkLinear(t *testing.T, name, text string) {
	t.Helper()
	p := newParser()
	if _, err := p.parse(new(script.Lex(text))); err != nil || p.UsedRuntime() {
		t.Errorf("%s: error %v, runtime used %v", name, err, p.UsedRuntime())
	}
}

func TestNestingLimit(t *testing.T) {
	for name, s := range nestedShapes {
		checkLinear(t, name, s.text(base.MaxNesting))
		for _, depth := range []int{base.MaxNesting + 1, 100_000} {
			if _, err := parseText(s.text(depth)); err == nil || err.Message != "nested more than 1000 levels deep" {
				t.Errorf("%s at depth %d: got %v", name, depth, err)
			}
		}
	}
}

func TestLongStatements(t *testing.T) {
	for name, s := range longShapes {
		checkLinear(t, name, s.text(20_000))
	}
}

func TestRuntimeLookaheadIsBounded(t *testing.T) {
	// Only the end of each call tells whether LEADING is a function.
	s := shape{"SELECT ", "trim(leading(", "a", "))"}
	if _, err := parseText(s.text(2)); err != nil {
		t.Error(err)
	}
	if _, err := parseText(s.text(100)); err == nil || !strings.Contains(err.Message, "backticks") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkShapes(b *testing.B) {
	for name, s := range nestedShapes {
		b.Run(name, func(b *testing.B) { benchmarkScripts(b, s.text(base.MaxNesting)) })
	}
	for name, s := range longShapes {
		b.Run(name, func(b *testing.B) { benchmarkScripts(b, s.text(100_000)) })
	}
}
