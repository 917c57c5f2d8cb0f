package rewrite_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	variants := map[string]func(string) string{
		"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"BOM":              func(text string) string { return "\ufeff" + text },
		"no final newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"Latin-1 and CJK":  func(text string) string { return text + "-- caf\xe9 注释\n" },
	}
	for _, r := range goldenRewriters(t, boldOptions...) {
		for _, script := range goldenScripts(t) {
			if strings.ContainsAny(script, "\r\ufeff") || strings.Count(script, "\n") < 2 || !strings.HasSuffix(script, ";\n") {
				continue
			}
			clean := rewriteText(r, script)
			for name, save := range variants {
				got := rewriteText(r, save(script))
				if want := save(clean.Text); got.Text != want || len(got.Findings) != len(clean.Findings) {
					t.Fatalf("%s: got %d findings and\n%q\nwant %d and\n%q", name, len(got.Findings), got.Text, len(clean.Findings), want)
				}
			}
		}
	}
}

var rewriteTopics = []string{"join-order", "order-by", "clause-order", "partition-filter", "time-partition", "partition-policy"}

// code returns a script's tokens in lower case, and its comments sorted.
func code(script string) (tokens string, comments []string) {
	var kept []string
	for _, p := range piece.FindAllString(script, -1) {
		if strings.HasPrefix(p, "--") {
			comments = append(comments, strings.TrimSpace(p))
		} else if strings.TrimSpace(p) != "" {
			kept = append(kept, strings.ToLower(p))
		}
	}
	slices.Sort(comments)
	return strings.Join(kept, " "), comments
}

// Letter case, white space and comments may hold a fix back, but never make it another one.
func TestLayoutDoesNotChangeTheFix(t *testing.T) {
	rewriters := goldenRewriters(t, boldOptions[:2]...)
	random := rand.New(rand.NewPCG(*mutationSeed, 0))
	scripts := slices.DeleteFunc(goldenScripts(t, rewriteTopics...), func(script string) bool {
		return strings.Contains(script, "SET ") || strings.Contains(script, "/*") || strings.Contains(script, "{{")
	})
	compared := 0
	for n := range *mutations / 2 {
		r, script := rewriters[n%len(rewriters)], scripts[random.IntN(len(scripts))]
		text := scramble(random, script)
		got, clean := checkPromises(t, r, text), rewriteText(r, script)
		tokens, comments := code(got.Text)
		if _, want := code(text); !slices.Equal(comments, want) {
			t.Fatalf("the comments changed:\n%s\n-- output\n%s", text, got.Text)
		}
		if strings.Contains(fmt.Sprint(got.Findings, clean.Findings), "a comment") {
			continue
		}
		compared++
		if want, _ := code(clean.Text); tokens != want {
			t.Fatalf("got\n%s\nwant the tokens of\n%s\n-- input\n%s", got.Text, clean.Text, text)
		}
	}
	if compared < *mutations/4 {
		t.Errorf("only %d scripts could be compared", compared)
	}
}

func scramble(random *rand.Rand, script string) string {
	pieces := piece.FindAllString(script, -1)
	for i, p := range pieces {
		switch {
		case strings.TrimSpace(p) == "" && (i == 0 || !strings.HasPrefix(pieces[i-1], "--")) && random.IntN(6) == 0:
			pieces[i] = []string{"\n", "\n    ", "\t", fmt.Sprintf(" -- note %d\n", i), fmt.Sprintf("\n-- line %d\n  ", i)}[random.IntN(5)]
		case !strings.ContainsAny(p, "'$-") && random.IntN(4) == 0:
			pieces[i] = []func(string) string{strings.ToUpper, strings.ToLower}[random.IntN(2)](p)
		}
	}
	return strings.Join(pieces, "")
}
