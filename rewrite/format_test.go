package rewrite_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hiverewrite/rewrite"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

var styles = []rewrite.Style{
	{},
	{LineWidth: 20, Indent: 1, KeywordCase: "lower"},
	{LineWidth: 40, Indent: 4, KeywordCase: "preserve"},
	{LineWidth: 1000, Indent: 8},
}

// formatters have a style each, and no rules.
func formatters(t testing.TB) []*rewrite.Rewriter {
	var list []*rewrite.Rewriter
	for _, style := range styles {
		r, err := rewrite.New(rewrite.Options{Select: []string{}, Format: true, Style: style})
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, r)
	}
	return list
}

// essence lists what formatting must keep: each comment and token in order, with only the keywords in one case.
func essence(text string) []string {
	var all []string
	statements, trailing := script.Split(text)
	for i := range statements {
		st := &statements[i]
		for _, c := range st.Leading {
			all = append(all, text[c.Start:c.End])
		}
		if tree, err := syntax.ParseTree(st); st.Command || err != nil {
			all = append(all, st.Text)
		} else {
			all = append(all, tokensOf(st, tree)...)
		}
		for _, c := range st.Closing {
			all = append(all, text[c.Start:c.End])
		}
		all = append(all, "end")
	}
	for _, c := range trailing {
		all = append(all, text[c.Start:c.End])
	}
	return all
}

func tokensOf(st *script.Statement, tree *syntax.Tree) (all []string) {
	comments := st.Comments
	for i, token := range st.Tokens {
		for ; len(comments) > 0 && comments[0].Start < int(token.Start); comments = comments[1:] {
			all = append(all, st.Text[comments[0].Start:comments[0].End])
		}
		if all = append(all, st.Text[token.Start:token.End]); tree.Roles[i] == syntax.Keyword {
			all[len(all)-1] = strings.ToUpper(all[len(all)-1])
		}
	}
	return all
}

var (
	droppedLine = regexp.MustCompile(`(^\x{feff}?|[\r\n])--[^\r\n]*`)
	cliLexeme   = regexp.MustCompile(`(?s)\\[^\r\n]|'(?:\\[^\r\n]|[^'])*'?|"(?:\\[^\r\n]|[^"])*"?|;`)
)

// cliSemicolons lists the quoted texts and the semicolons that the Hive CLI sees, roughly: each ';' says whether it cuts.
func cliSemicolons(text string) (cuts []bool) {
	text = droppedLine.ReplaceAllStringFunc(text, func(line string) string { return "\n" + strings.Repeat(`\;`, strings.Count(line, ";")) })
	for _, lexeme := range cliLexeme.FindAllString(text, -1) {
		cuts = append(cuts, slices.Repeat([]bool{lexeme == ";"}, strings.Count(lexeme, ";"))...)
	}
	return cuts
}

// checkFormat holds a formatter with no rules to what is promised of any input, and returns its output.
func checkFormat(t *testing.T, r *rewrite.Rewriter, text string) string {
	t.Helper()
	first := rewriteText(r, text)
	fail := func(problem string) {
		t.Helper()
		t.Fatalf("%s\n-- input\n%.3000s\n-- output\n%.3000s", problem, text, first.Text)
	}
	at := slices.IndexFunc(first.Findings, func(f rewrite.Finding) bool { return f.Rule == "format" })
	switch {
	case (at >= 0) != (first.Text != text):
		fail(fmt.Sprintf("the findings do not account for the change: %+v", first.Findings))
	case at < 0:
		return text
	}
	if edit := first.Findings[at].Edits[0]; text[:edit.Start]+edit.Text+text[edit.End:] != first.Text {
		fail("the finding's edit gives another text")
	}
	if before, after := essence(text), essence(first.Text); !slices.Equal(before, after) {
		fail("the tokens or comments changed:\n" + cmp.Diff(before, after))
	}
	if !slices.Equal(cliSemicolons(text), cliSemicolons(first.Text)) {
		fail("the Hive CLI would cut it elsewhere")
	}
	if len(droppedLine.FindAllStringIndex(first.Text, -1)) < len(droppedLine.FindAllStringIndex(text, -1)) {
		fail("a comment left the first column")
	}
	if second := rewriteText(r, first.Text); second.Text != first.Text {
		fail("a second run changes it:\n" + cmp.Diff(first.Text, second.Text))
	}
	return first.Text
}

func FuzzFormat(f *testing.F) {
	rewriters := formatters(f)
	for i, text := range goldenScripts(f, "format", "script", "reported") {
		f.Add(text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, style uint8) {
		checkFormat(t, rewriters[int(style)%len(rewriters)], text)
	})
}

var (
	blanks   = []string{" ", " ", "\n", "\n\n", "\t", "\n      ", "  \n  "}
	comments = []string{
		" -- note\n", "-- 注释\n  ", "\n-- first column\n", "\n    -- indented\n", "\n\n  -- apart\n\n", " -- it's\n", "\n-- it's; fine\n", "\n  -- a; b\n",
		" /* inline */ ", "/**/", "\n/* leading */ ", " /* trailing */\n", "\n  /* two\n     lines */\n", "{# jinja #}", " {# jinja #}\n", "\n -- ${v}\n  ",
		"\n  -- hiverewrite:off\n", " /* hiverewrite:on */ ", "\n-- hiverewrite:on\n",
	}
)

// respace gives about one in so many gaps inside and after the statements one of some fillers.
func respace(random *rand.Rand, text string, oneIn int, fillers []string) string {
	var out strings.Builder
	copied := 0
	statements, _ := script.Split(text)
	for _, st := range statements {
		for i, token := range st.Tokens {
			end, next := st.Start+int(token.End), st.Start+int(token.End)
			if i+1 < len(st.Tokens) {
				next = st.Start + int(st.Tokens[i+1].Start)
			}
			if random.IntN(oneIn) == 0 && strings.TrimSpace(text[end:next]) == "" {
				out.WriteString(text[copied:end] + fillers[random.IntN(len(fillers))])
				copied = next
			}
		}
		if !st.Command && random.IntN(oneIn) == 0 {
			out.WriteString(text[copied:st.End] + fillers[random.IntN(len(fillers))])
			copied = st.End
		}
	}
	return out.String() + text[copied:]
}

// plainStatements returns the statements of some scripts that parse and have no comment.
func plainStatements(scripts []string) (list []string) {
	for _, text := range scripts {
		statements, _ := script.Split(text)
		for i := range statements {
			st := &statements[i]
			if _, err := syntax.Parse(st); err == nil && !st.Command && st.Comments == nil && !st.StandardQuotes {
				list = append(list, st.Text)
			}
		}
	}
	return list
}

func TestFormatWithCommentsAnywhere(t *testing.T) {
	rewriters, scripts := formatters(t), goldenScripts(t, "format", "script")
	statements := plainStatements(slices.Concat(goldenScripts(t), syntaxExamples(t)))
	for n := range *mutations {
		random := rand.New(rand.NewPCG(*mutationSeed, uint64(n)))
		text := statements[random.IntN(len(statements))] + ";\nSET a=b;" + statements[random.IntN(len(statements))]
		if n%20 == 0 {
			text = scripts[random.IntN(len(scripts))]
		}
		text = respace(random, respace(random, text, 4, blanks), 2+random.IntN(20), comments)
		if n%7 == 0 {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		checkFormat(t, rewriters[random.IntN(len(rewriters))], text)
	}
}

// syntaxExamples returns the parser's own examples, which have every kind of statement.
func syntaxExamples(t testing.TB) (examples []string) {
	for line := range strings.Lines(readText(t, "internal/syntax/testdata/statements.txt")) {
		examples = append(examples, line)
	}
	return examples
}

// Beside a dot or a sign, a space can keep two tokens apart, and so it stays. A bare date gains none.
// Nor does text that is glued to a variable, and a line stays as it is behind a variable that may hold --.
var needsItsSpace = regexp.MustCompile(`\d{4}[-/]\d|\.\d|\d\.|[-+~!]\s*[\w.]*(\$\{|\{\{)|\n.*['"]|\}[-+\d]|\$\{off\}`)

func TestFormatIgnoresTheOldLayout(t *testing.T) {
	rewriters, random := formatters(t), rand.New(rand.NewPCG(*mutationSeed, 0))
	compared := 0
	for i, text := range plainStatements(slices.Concat(goldenScripts(t), syntaxExamples(t))) {
		r := rewriters[i%len(rewriters)]
		if needsItsSpace.MatchString(strings.ReplaceAll(text, "\n", " ")) || strings.Contains(text, "\r") {
			continue
		}
		compared++
		// Only the blank lines in lists are the author's.
		format := func(text string) string { return strings.ReplaceAll(checkFormat(t, r, text), "\n\n", "\n") }
		if got, want := format(respace(random, text+";", 1, blanks)), format(text+";"); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	}
	if compared < 300 {
		t.Errorf("only %d statements could be compared", compared)
	}
}

func TestFormatSettlesWithTheFixes(t *testing.T) {
	var options []rewrite.Options
	for i, opts := range slices.Concat(boldOptions, []rewrite.Options{{}}) {
		opts.Format, opts.Style = true, styles[i%len(styles)]
		options = append(options, opts)
	}
	rewriters, scripts := goldenRewriters(t, options...)[1:], goldenScripts(t)
	for n := range *mutations / 2 {
		random := rand.New(rand.NewPCG(*mutationSeed, uint64(n)))
		r, text := rewriters[random.IntN(len(rewriters))], scripts[n%len(scripts)]
		if n >= len(scripts) {
			text = respace(random, text, 5+random.IntN(40), comments)
		}
		checkPromises(t, r, text)
	}
}

func TestFormatHidesNoFinding(t *testing.T) {
	formatter, checker := formatters(t)[0], goldenRewriters(t, rewrite.Options{Select: []string{"all"}})[1]
	findings := func(text string) (list []string) {
		for _, f := range rewriteText(checker, text).Findings {
			list = append(list, f.Rule+" "+string(f.Fix))
		}
		return slices.Sorted(slices.Values(list))
	}
	for _, text := range goldenScripts(t) {
		if before, after := findings(text), findings(rewriteText(formatter, text).Text); !slices.Equal(before, after) {
			t.Errorf("%s\n%s", text, cmp.Diff(before, after))
		}
	}
}

func TestFormatKeepsLineEndsAndBOM(t *testing.T) {
	r := formatters(t)[0]
	for _, text := range goldenScripts(t, "format") {
		if strings.ContainsAny(text, "\r\ufeff") {
			continue
		}
		clean := rewriteText(r, text).Text
		for _, eol := range []string{"\n", "\r\n", "\r"} {
			save := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", eol) }
			if got := rewriteText(r, save(text)).Text; got != save(clean) {
				t.Errorf("with %q:\n%s", eol, cmp.Diff(save(clean), got))
			}
		}
	}
}

func TestFormatEdges(t *testing.T) {
	r := formatters(t)[0]
	for text, want := range map[string]string{
		"":                 "",
		" \n\n":            "",
		"\ufeff":           "\ufeff",
		"\n\nselect 1":     "SELECT 1\n",
		"select  (a desc)": "select  (a desc)",
		"-- hiverewrite:ignore syntax\nselect  (a desc);\n": "-- hiverewrite:ignore syntax\nselect  (a desc);\n",
		"-- only":                            "-- only\n",
		"select 'open":                       "select 'open",
		"select 1; /* open;":                 "SELECT 1; /* open;",
		"select 1 . a, t . 2b, t . c":        "SELECT 1 .a, t. 2b, t.c\n",
		"select t . 2b, t . c, - - 1":        "SELECT t. 2b, t.c, - -1\n",
		"select 2024-02-01, 2024-1":          "SELECT 2024-02-01, 2024 - 1\n",
		"select a{# joined #}b":              "SELECT a{# joined #}b\n",
		"select 'caf\xe9'  -- \xff\n":        "SELECT 'caf\xe9' -- \xff\n",
		"use  a;\nselect\r\n1;\r\nuse  b;\n": "USE a;\nSELECT 1;\r\nUSE b;\n",
	} {
		if got := checkFormat(t, r, text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestStyleIsChecked(t *testing.T) {
	for style, want := range map[rewrite.Style]string{
		{LineWidth: 19}:        "line width 19 is out of range",
		{LineWidth: 1001}:      "line width 1001 is out of range",
		{Indent: -1}:           "indent -1 is out of range",
		{Indent: 9}:            "indent 9 is out of range",
		{KeywordCase: "title"}: `unknown keyword case "title"`,
	} {
		if _, err := rewrite.New(rewrite.Options{Style: style}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", style, err, want)
		}
	}
}
