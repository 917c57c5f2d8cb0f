package lsp

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

func TestSmallEdits(t *testing.T) {
	for _, row := range [][3]string{
		{"select a,b from t", "SELECT a, b\nFROM t", `[{0 6 "SELECT"} {9 9 " "} {10 15 "\nFROM"}]`},
		{"a ORDER BY b", "a SORT BY b", `[{2 7 "SORT"}]`},
		{"订单", "订購", `[{3 6 "購"}]`},
		{"a\r\nb", "a\nb", `[{1 3 "\n"}]`},
	} {
		var got []string
		for _, edit := range smallEdits(row[0], row[1]) {
			got = append(got, fmt.Sprintf("{%d %d %q}", edit.Start, edit.End, edit.Text))
		}
		if fmt.Sprint(got) != row[2] {
			t.Errorf("%q to %q: got %v, want %s", row[0], row[1], got, row[2])
		}
	}
}

func TestEditsGiveTheWantedText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "A", "select", "FROM", " ", "  ", "\n", "\r\n", "\t", ",", "'", "订", "单", "😀", "😁", "\ufeff", "é"}
	text := func() string {
		var b strings.Builder
		for range random.IntN(12) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		return b.String()
	}
	for range 5000 {
		head, old, middle, tail := text(), text(), text(), text()
		before := head + old + middle + tail
		at := len(before) - len(tail)
		edits := []rewrite.Edit{{Start: len(head), End: len(head + old), Text: text()}, {Start: at, End: at, Text: text()}}
		want := head + edits[0].Text + middle + edits[1].Text + tail
		if got := applied(t, before, editor{}.textEdits(position.NewUTF16(before), before, edits)); got != want {
			t.Fatalf("%q with %v: got %q, want %q", before, edits, got, want)
		}
		before, want = before+"x\n", want+"x\n"
		if got := applied(t, before, editor{wholeLines: true}.textEdits(position.NewUTF16(before), before, edits)); got != want {
			t.Fatalf("%q with %v in whole lines: got %q, want %q", before, edits, got, want)
		}
	}
}
