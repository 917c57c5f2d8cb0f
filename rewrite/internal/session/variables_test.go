package session

import (
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/ast"
)

func TestExpand(t *testing.T) {
	for _, test := range []struct{ commands, text, want string }{
		{"", "${a} '${hivevar:a}' ${hiveconf:c} ${c} ${b", "1 '1' 2 ${c} ${b"},
		{"SET hivevar:b = ${a}0", "${b}", "10"},
		{"SET hivevar:x1=deep", "${x${a}}", "deep"},
		{"SET b=3", "${b} ${hiveconf:b}", "${b} 3"},
		{"?SET hivevar:a=9", "${a}", "${a}"},
		{"RESET", "${a} ${hiveconf:c}", "1 ${hiveconf:c}"},
		{"SET d=4;RESET d", "${hiveconf:c} ${hiveconf:d}", "2 ${hiveconf:d}"},
		{"SET hive.variable.substitute=FALSE", "${a}", "${a}"},
	} {
		v := NewVariables(map[string]string{"a": "1"}, map[string]string{"c": "2"})
		for command := range strings.SplitSeq(test.commands, ";") {
			command, doubtful := strings.CutPrefix(command, "?")
			v.Command(command, !doubtful)
		}
		if got := v.Expand(test.text).Text; got != test.want {
			t.Errorf("%s: %s gives %s, want %s", test.commands, test.text, got, test.want)
		}
	}
}

func TestExpandIsBounded(t *testing.T) {
	v := NewVariables(map[string]string{"a": "${a}${a}"}, nil)
	if got := v.Expand("${a}").Text; len(got) > 2*maxValue {
		t.Errorf("%d bytes", len(got))
	}
}

func TestOriginal(t *testing.T) {
	const written = "a ${long} b ${none}c"
	e := NewVariables(map[string]string{"long": "xyz", "none": ""}, nil).Expand(written)
	for part, want := range map[string]string{"a": "a", "xyz": "${long}", "xyz b": "${long} b", "c": "c", "yz b": "inexact ${long} b", "a x": "inexact a ${long}"} {
		start := strings.Index(e.Text, part)
		span, exact := e.Original(ast.Span{Start: start, End: start + len(part)})
		got := written[span.Start:span.End]
		if !exact {
			got = "inexact " + got
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", part, got, want)
		}
	}
}
