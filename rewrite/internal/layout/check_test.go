package layout

import "testing"

func TestFaithful(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		want                bool
	}{
		{"white space and case", "select a ,b\nfrom t ; -- c\n", "SELECT a, b FROM t; -- c\n", true},
		{"a harmless comment moves to the first column", "select a\n -- c\nfrom t;", "select a\n-- c\nfrom t;", true},
		{"words joined", "select a b", "select ab", false},
		{"signs become a comment", "select 1 - -1", "select 1 --1", false},
		{"a comment takes code in", "select a -- c\n, b", "select a -- c , b\n", false},
		{"a comment passes a comma", "select a /* c */, b", "select a, /* c */ b", false},
		{"a space in a string", "select 'a b'", "select 'a  b'", false},
		{"the case of a string", "select 'a'", "select 'A'", false},
		{"the case of a placeholder", "select ${a}", "select ${A}", false},
		{"the case of a comment", "select 1; -- a", "select 1; -- A", false},
		{"a command", "set a = b;", "set a=b;", false},
		{"a tag is lost", "{% if a %} select 1;", "select 1;", false},
		{"a quote leaves the first column", "select a\n-- it's\nfrom t;", "select a\n  -- it's\nfrom t;", false},
		{"a semicolon moves behind code", "select a\n-- a; b\nfrom t;", "select a -- a; b\nfrom t;", false},
		{"one of two quotes enters the first column", "select a -- it's\n -- it's\nfrom t;", "select a -- it's\n-- it's\nfrom t;", false},
		{"a comment is joined to a command", "select 1;\n-- c\nset a=b;", "select 1; -- c\nset a=b;", false},
	} {
		if got := faithful(Read(c.before), Read(c.after)); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
