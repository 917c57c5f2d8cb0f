package diff

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hiverewrite/cmd/hiverewrite/internal/tooltest"
)

func TestUnified(t *testing.T) {
	before := "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12"
	after := "1\ntwo\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n"
	want := "--- a/x.sql\n+++ b/x.sql\n@@ -1,5 +1,5 @@\n 1\n-2\n+two\n 3\n 4\n 5\n" +
		"@@ -9,4 +9,4 @@\n 9\n 10\n 11\n-12\n\\ No newline at end of file\n+12\n"
	if got := Unified("x.sql", before, after, false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := Unified("x.sql", before, before, false); got != "" {
		t.Errorf("equal texts give %q", got)
	}
	if got := Unified("x.sql", "a\n", "b\n", true); !strings.HasSuffix(got, "\x1b[31m-a\x1b[0m\n\x1b[32m+b\x1b[0m\n") {
		t.Errorf("no colour in %q", got)
	}
}

func TestChangesRebuildTheNewText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var before, after, rebuilt []string
		alphabet, rarity := 1+random.IntN(500), 1+random.IntN(40)
		for range random.IntN(900) {
			item := fmt.Sprint(random.IntN(alphabet))
			if random.IntN(rarity) > 0 {
				before = append(before, item)
			}
			if random.IntN(rarity) > 0 {
				after = append(after, item)
			}
		}
		at := 0
		for _, c := range Changes(before, after) {
			rebuilt = append(append(rebuilt, before[at:c.OldStart]...), after[c.NewStart:c.NewEnd]...)
			at = c.OldEnd
		}
		if !slices.Equal(append(rebuilt, before[at:]...), after) {
			t.Fatalf("the changes do not turn %q into %q", before, after)
		}
	}
}

func TestChangesStaySmallAcrossWindows(t *testing.T) {
	var before, after []string
	for i := range 20_000 {
		before = append(before, fmt.Sprint("select ", i), "order by", "")
		after = append(after, fmt.Sprint("select ", i), "distribute by", "sort by", "")
	}
	for i, c := range Changes(before, after) {
		if want := (Change{3*i + 1, 3*i + 2, 4*i + 1, 4*i + 3}); c != want {
			t.Fatalf("change %d is %v, want %v", i, c, want)
		}
	}
}

func TestToolsApplyIt(t *testing.T) {
	type file struct{ name, before, after string }
	files := []file{
		{"crlf.sql", "a\r\nb\r\nc\r\n", "a\r\nB\r\nc\r\n"},
		{"mixed.sql", "a\nb\r\nc\rd\n", "a\nB\r\nc\rd\n"},
		{"unended.sql", "a\nb", "a\nB"},
		{"unended-context.sql", "a\nb", "A\nb"},
		{"bom.sql", "\ufeffa\n", "\ufeffb\n"},
		{"latin1.sql", "caf\xe9\n\xff\xfe\n", "caf\xe9\n\xff\xfd\n"},
		{"utf16.sql", "\xff\xfea\x00\n\x00b\x00\n\x00", "\xff\xfea\x00\n\x00c\x00\n\x00"},
		{"comment.sql", "-- a\n++ b\n", "-- b\n++ a\n"},
	}
	for _, name := range []string{"sub/two words.sql", "订单.sql", "tab\there.sql", `"q" \.sql`, "new\nline.sql", "caf\xe9.sql", "-dash.sql", "end "} {
		files = append(files, file{name, "a\n", "b\n"})
	}
	for _, tool := range [][]string{{"git", "apply"}, {"patch", "-p1"}} {
		t.Run(tool[0], func(t *testing.T) {
			tooltest.Need(t, tool[0])
			dir := t.TempDir()
			if err := os.Mkdir(filepath.Join(dir, "sub"), 0o777); err != nil {
				t.Fatal(err)
			}
			var patch string
			for _, f := range files {
				if err := os.WriteFile(filepath.Join(dir, f.name), []byte(f.before), 0o666); err != nil {
					t.Skipf("this file system refuses the name: %v", err)
				}
				patch += Unified(f.name, f.before, f.after, false)
			}
			apply := exec.Command(tool[0], tool[1:]...)
			apply.Dir, apply.Stdin = dir, strings.NewReader(patch)
			if out, err := apply.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			for _, f := range files {
				if got, err := os.ReadFile(filepath.Join(dir, f.name)); string(got) != f.after {
					t.Errorf("%q holds %q (%v), want %q", f.name, got, err, f.after)
				}
			}
		})
	}
}
