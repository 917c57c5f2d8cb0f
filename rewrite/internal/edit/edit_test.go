package edit

import (
	"slices"
	"strings"
	"testing"

	"hiverewrite/rewrite/internal/ast"
)

const query = "FROM (SELECT a FROM x) l JOIN (SELECT b FROM y) r"

func spanOf(part string) ast.Span {
	start := strings.Index(query, part)
	return ast.Span{Start: start, End: start + len(part)}
}

var (
	left, right = spanOf("(SELECT a FROM x) l"), spanOf("(SELECT b FROM y) r")
	swap        = Replace(ast.Span{Start: left.Start, End: right.End}, Copy(right), Text(" JOIN "), Copy(left))
	filter      = Insert(spanOf("FROM x").End, Text(" WHERE p"))
)

func TestAnEditMovesWithTheTextAroundIt(t *testing.T) {
	got, origin := Apply(query, []Edit{filter, swap})
	if want := "FROM (SELECT b FROM y) r JOIN (SELECT a FROM x WHERE p) l"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	for part, want := range map[string]int{"SELECT b": spanOf("SELECT b").Start, "JOIN": left.Start, "WHERE": filter.Start} {
		if old, _ := origin.Old(strings.Index(got, part)); old != want {
			t.Errorf("%s comes from offset %d, want %d", part, old, want)
		}
	}
}

func TestWordsThatMeetStayApart(t *testing.T) {
	if got, _ := Apply("FROM(q)", []Edit{Replace(ast.Span{Start: 4, End: 7}, Text("t"))}); got != "FROM t" {
		t.Errorf("got %q", got)
	}
}

func TestOfTwoEditsThatTouchTheEarlierListWins(t *testing.T) {
	lists := [][]Edit{{swap}, {filter}, {Replace(spanOf("JOIN"), Text("INNER JOIN"))}, {Insert(len(query), Text(" ON c"))}}
	if got, want := Compatible(lists), []bool{true, true, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
