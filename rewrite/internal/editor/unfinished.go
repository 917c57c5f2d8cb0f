package editor

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/engine"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// maxTrials bounds the lines that one search tries as the start of a statement.
const maxTrials = 64

// An unfinished statement is one being typed. With no ';' yet it swallows the next
// statement, and with an open quote several.
type unfinished struct {
	ast.Span
	finding engine.Finding
}

// stubIn replaces the statement by letters and a ';', which keep its comments from the next. No offset or line moves.
func (u unfinished) stubIn(text string) string {
	stub := []byte(text[u.Start : u.End-1])
	for i, b := range stub {
		if b != '\n' {
			stub[i] = 'x'
		}
	}
	return text[:u.Start] + string(stub) + ";" + text[u.End:]
}

// findUnfinished returns the first such statement after an offset.
func findUnfinished(text string, from int, findings []engine.Finding) (unfinished, bool) {
	failures := slices.DeleteFunc(slices.Clone(findings), func(f engine.Finding) bool { return !f.Unreadable() })
	statements, _ := script.Split(text)
	search := unfinishedSearch{text: text}
	for i := range statements {
		st := &statements[i]
		var failure *engine.Finding
		at := sort.Search(len(failures), func(i int) bool { return failures[i].Start >= st.Start })
		if at < len(failures) && failures[at].Start <= st.Start+len(st.Text) {
			failure = &failures[at]
		}
		if st.Start < from || failure == nil && (!st.Command || holdsQuery(st.Text)) {
			continue
		}
		if half, found := search.cut(st, failure); found {
			return half, true
		}
	}
	return unfinished{}, false
}

// holdsQuery reports whether a command may set a variable to SQL, whose lines are then its own.
func holdsQuery(command string) bool {
	line, _, _ := strings.Cut(command, "\n")
	key, value, assigns := strings.Cut(line, "=")
	value = strings.TrimLeft(value, " \t\r('\"")
	return assigns && !strings.Contains(key, ".") && (value == "" || startsStatement(firstWord(value)))
}

type unfinishedSearch struct {
	text   string
	trials int
}

// openAt returns a test of whether a statement that was cut at a file offset would leave a quote, a comment or a placeholder open.
func openAt(st *script.Statement) func(offset int) bool {
	unclosed := slices.IndexFunc(st.Tokens, func(t script.Token) bool { return isUnclosed(st, t) })
	return func(offset int) bool {
		offset -= st.Start
		token := sort.Search(len(st.Tokens), func(i int) bool { return int(st.Tokens[i].Start) >= offset }) - 1
		comment := sort.Search(len(st.Comments), func(i int) bool { return st.Comments[i].Start >= offset }) - 1
		return token >= 0 && (unclosed >= 0 && unclosed <= token || int(st.Tokens[token].End) > offset) || comment >= 0 && st.Comments[comment].End > offset
	}
}

// cut looks for the first line of st, indented no further than st, at which a sound
// statement starts. A command has no failure.
func (s *unfinishedSearch) cut(st *script.Statement, failure *engine.Finding) (unfinished, bool) {
	margin := st.Start - strings.LastIndexByte(s.text[:st.Start], '\n') - 1
	head, at := ast.Span{Start: st.Start, End: st.Start}, st.Start
	isOpen := openAt(st)
	for line := range strings.Lines(st.Text) {
		code := strings.TrimLeft(line, " \t")
		indent := len(line) - len(code)
		if at > st.Start && indent <= margin && s.endsBefore(head, firstWord(code), failure, isOpen(head.End)) && s.isSound(at+indent) {
			return unfinished{head, s.blame(head, at+len(line), failure)}, true
		}
		if code = strings.TrimRight(code, " \t\r\n"); code != "" && !strings.HasPrefix(code, "--") {
			head.End = at + len(strings.TrimRight(line, "\r\n"))
		}
		at += len(line)
	}
	return unfinished{}, false
}

// endsBefore reports whether a line that starts with word seems to be no part of the statement above it.
func (s *unfinishedSearch) endsBefore(head ast.Span, word string, failure *engine.Finding, isOpen bool) bool {
	if !startsStatement(word) {
		return false
	}
	text := strings.TrimSpace(s.text[head.Start:head.End])
	startsWith := func(verbs ...string) bool { return slices.Contains(verbs, firstWord(text)) }
	// A mistake further up says nothing of where the statement ends.
	soundSoFar := failure == nil || failure.End > head.Start+strings.LastIndexAny(text, " \t\n") || isOpen
	switch word {
	case "select", "with", "from":
		holdsNone := startsWith("add", "drop", "load", "use", "show", "describe", "analyze", "msck", "truncate")
		return holdsNone || soundSoFar && !strings.HasSuffix(text, "%}")
	case "insert":
		return soundSoFar || !startsWith("with", "from", "explain", "merge")
	case "set", "add":
		// Any text passes for a command.
		return !startsWith("update", "merge", "alter", "explain")
	}
	return true
}

func (s *unfinishedSearch) isSound(at int) bool {
	if s.trials++; s.trials > maxTrials {
		return false
	}
	rest, _ := script.Split(s.text[at:])
	if rest[0].Command {
		return true
	}
	_, err := syntax.Parse(&rest[0])
	return err == nil
}

// blame makes the finding of an unfinished statement, whose failure may lie in
// the first line of the next one, which ends at lineEnd.
func (s *unfinishedSearch) blame(head ast.Span, lineEnd int, failure *engine.Finding) engine.Finding {
	text := s.text[head.Start:head.End]
	finding := engine.Finding{Rule: engine.SyntaxRule, Severity: engine.Error, Start: head.Start, End: head.End}
	if failure == nil {
		finding.Severity, finding.Message = engine.Warning, "this command has no ';', so it takes in the next statement"
		return finding
	}
	alone := script.Lex(text)
	if !openAt(&alone)(len(text)) && (failure.End <= head.End || failure.Start >= lineEnd) {
		return *failure
	}
	_, err := syntax.Parse(&alone)
	switch {
	case err == nil:
		last := alone.Tokens[len(alone.Tokens)-1]
		finding.Start, finding.End = head.Start+int(last.Start), head.Start+int(last.End)
		finding.Message = "expected a ';' before the next statement"
	case alone.Placeholders && failure.Rule == engine.TemplateRule:
		finding.Rule, finding.Severity, finding.Message = failure.Rule, failure.Severity, failure.Message
	default:
		finding.Start, finding.End, finding.Message = head.Start+err.Span.Start, head.Start+err.Span.End, err.Message
	}
	return finding
}

func isUnclosed(st *script.Statement, t script.Token) bool {
	return t.Kind == script.Unclosed || t.Kind == script.Invalid && st.Text[t.Start] == '{'
}

func firstWord(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }); end >= 0 {
		text = text[:end]
	}
	return strings.ToLower(text)
}

func startsStatement(word string) bool {
	switch word {
	case "select", "with", "from", "insert", "update", "delete", "merge", "create", "alter", "drop", "truncate",
		"load", "export", "import", "analyze", "msck", "use", "explain", "show", "describe", "set", "add":
		return true
	}
	return false
}
