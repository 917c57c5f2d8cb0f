package rewrite_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hiverewrite/rewrite"
	"hiverewrite/rewrite/catalog"
)

var (
	mutations    = flag.Int("mutations", 4000, "how many mutated scripts TestMutatedScripts tries")
	mutationSeed = flag.Uint64("seed", 1, "the seed of the mutations")
)

const goldenFolder = "../golden/testdata"

func readText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// goldenScripts returns the inputs of the golden cases on some topics, or on all.
func goldenScripts(t testing.TB, topics ...string) []string {
	paths, _ := filepath.Glob(goldenFolder + "/*/*.hql")
	var scripts []string
	for _, path := range paths {
		if !strings.HasSuffix(path, ".want.hql") && (topics == nil || slices.Contains(topics, filepath.Base(filepath.Dir(path)))) {
			scripts = append(scripts, readText(t, path))
		}
	}
	if len(scripts) == 0 {
		t.Fatal("no golden cases")
	}
	return scripts
}

// goldenRewriters know the tables of the golden cases. The first has the default options.
func goldenRewriters(t testing.TB, options ...rewrite.Options) []*rewrite.Rewriter {
	_, facts, _ := strings.Cut(readText(t, goldenFolder+"/hiverewrite.toml"), "\n[tables")
	tables, err := catalog.Parse("hiverewrite.toml", []byte("[tables"+facts))
	if err != nil {
		t.Fatal(err)
	}
	var rewriters []*rewrite.Rewriter
	for _, opts := range append([]rewrite.Options{{}}, options...) {
		opts.Tables, opts.Schema = tables, []rewrite.Source{{Name: "schema.hql", Text: readText(t, goldenFolder+"/schema.hql")}}
		r, err := rewrite.New(opts)
		if err != nil {
			t.Fatal(err)
		}
		rewriters = append(rewriters, r)
	}
	return rewriters
}

var boldOptions = []rewrite.Options{
	{Unsafe: true, PartitionFilters: []string{"dt = '${day}'"}},
	{Unsafe: true, JoinStrategy: "largest-first", HiveVersion: "4.1", HiveVars: map[string]string{"day": "2024-02-01", "cond": "1 = 1 OR 2 = 2"}},
	{Unsafe: true, Select: []string{"all"}, HiveVersion: "2.3"},
}

func rewriteText(r *rewrite.Rewriter, text string) rewrite.Result {
	return r.Rewrite(rewrite.Source{Name: "case.hql", Text: text})
}

func unreadStatements(result rewrite.Result) (n int) {
	for _, f := range result.Findings {
		if f.Rule == "syntax" || f.Rule == "template" {
			n++
		}
	}
	return n
}

// checkPromises holds a rewrite to what is promised of any input, and returns it.
func checkPromises(t *testing.T, r *rewrite.Rewriter, text string) rewrite.Result {
	t.Helper()
	first := rewriteText(r, text)
	fail := func(format string, args ...any) {
		t.Helper()
		t.Fatalf(format+"\n-- input\n%s\n-- output\n%s", append(args, text, first.Text)...)
	}
	second := rewriteText(r, first.Text)
	if second.Text != first.Text {
		fail("a second run gives\n%s", second.Text)
	}
	if unreadStatements(second) > unreadStatements(first) {
		fail("the output does not parse: %+v", second.Findings)
	}
	applied, unread := false, unreadStatements(first)
	for _, f := range first.Findings {
		// Another fix alone need not make a statement readable that takes backticks to be read.
		if f.Rule == "reserved-word" && f.Applied {
			unread++
		}
	}
	for _, f := range first.Findings {
		applied = applied || f.Applied
		if strings.Contains(f.Message, "please report this") || f.Start < 0 || f.Start > f.End || f.End > len(text) || (f.Fix == rewrite.NoFix) != (f.Edits == nil) {
			fail("a bad finding: %+v", f)
		}
		if f.Edits == nil {
			continue
		}
		fixed := text
		for _, edit := range slices.Backward(f.Edits) {
			fixed = fixed[:edit.Start] + edit.Text + fixed[edit.End:]
		}
		if fixed == text || unreadStatements(rewriteText(r, fixed)) > unread {
			fail("the %s fix alone gives\n%s", f.Rule, fixed)
		}
	}
	if applied != (first.Text != text) {
		fail("the findings do not account for the change: %+v", first.Findings)
	}
	return first
}

func FuzzRewrite(f *testing.F) {
	rewriters := goldenRewriters(f, boldOptions...)
	for i, script := range goldenScripts(f) {
		f.Add(script, uint8(i))
	}
	f.Fuzz(func(t *testing.T, script string, options uint8) {
		checkPromises(t, rewriters[int(options)%len(rewriters)], script)
	})
}

// piece matches a token, a comment or a run of white space, roughly.
var piece = regexp.MustCompile(`--.*|'[^']*'|\$\{[^}]*\}|[\w.]+|\s+|[<>=]+|(?s:.)`)

// TestMutatedScripts splices whole tokens, which reaches the rules far more often than the fuzzer's bytes do.
func TestMutatedScripts(t *testing.T) {
	rewriters := goldenRewriters(t, boldOptions...)
	var scripts [][]string
	for _, script := range goldenScripts(t) {
		scripts = append(scripts, piece.FindAllString(script, -1))
	}
	changed := 0
	for n := range *mutations {
		random := rand.New(rand.NewPCG(*mutationSeed, uint64(n)))
		pieces := slices.Clone(scripts[random.IntN(len(scripts))])
		for range 1 + random.IntN(3) {
			pieces = mutate(random, pieces, scripts[random.IntN(len(scripts))])
		}
		text := strings.Join(pieces, "")
		if checkPromises(t, rewriters[n%len(rewriters)], text).Text != text {
			changed++
		}
	}
	if changed < *mutations/5 {
		t.Errorf("only %d of %d scripts were rewritten", changed, *mutations)
	}
}

// mutate replaces the text between two tokens with what a donor has between the same two, or else one token with another.
func mutate(random *rand.Rand, pieces, donor []string) []string {
	if len(pieces) == 0 || len(donor) == 0 {
		return pieces
	}
	for range 20 {
		from, at := random.IntN(len(donor)), random.IntN(len(pieces))
		to := min(from+2+random.IntN(30), len(donor)-1)
		start := slices.Index(pieces[at:], donor[from])
		if start < 0 || strings.TrimSpace(donor[from]) == "" || strings.TrimSpace(donor[to]) == "" {
			continue
		}
		if end := slices.Index(pieces[at+start:], donor[to]); end >= 0 {
			return slices.Replace(pieces, at+start, at+start+end, donor[from:to]...)
		}
	}
	pieces[random.IntN(len(pieces))] = pieces[random.IntN(len(pieces))]
	return pieces
}
