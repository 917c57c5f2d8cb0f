package errors

import (
	"regexp"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// A settingLine is a line that assigns a setting or a variable, with or without SET.
type settingLine struct {
	ast.Span
	key, value string
	hasSet     bool
}

// settingLines reads the lines that start the text for as long as each is a whole
// assignment. ok is set if they are all of it, or if a statement or command follows them.
func settingLines(p *rules.TextContext) (lines []settingLine, ok bool) {
	// Comments become blanks, which keeps every offset.
	blanked := []byte(p.Text)
	for _, comment := range p.Comments {
		for i := comment.Start; i < comment.End; i++ {
			if blanked[i] != '\n' && blanked[i] != '\r' {
				blanked[i] = ' '
			}
		}
	}
	// For the clients a lone CR ends a line too.
	text := strings.ReplaceAll(string(blanked), "\r", "\n")
	for end := 0; ; {
		rest := strings.TrimLeft(text[end:], " \t\n")
		if rest == "" {
			return lines, true
		}
		line, _, _ := strings.Cut(rest, "\n")
		line = strings.TrimRight(line, " \t")
		a, hasSet := script.ReadSet(line)
		if !hasSet {
			// Nothing tells where such a value ends, so it takes no more than a value plainly needs.
			a, _ = script.ReadAssignment(line, 0)
			a.Value = firstValue(a.Value)
			line = line[:a.ValueSpan.Start+len(a.Value)]
		}
		start := len(text) - len(rest)
		if !isWhole(a) || !hasSet && !isSettingKey(a.Key) {
			return lines, len(lines) > 0 && isStatement(substitute(p.Text[start:], lines))
		}
		end = start + len(line)
		lines = append(lines, settingLine{ast.Span{Start: start, End: end}, a.Key, a.Value, hasSet})
	}
}

// isWhole reports whether an assignment can end with its line. A variable may go on to hold a query.
func isWhole(a script.Assignment) bool {
	// One that names itself has no value by which to judge what follows.
	if strings.Contains(a.Value, strings.TrimPrefix(a.Key, "hivevar:")+"}") {
		return false
	}
	if a.Value == "" || strings.ContainsAny(a.Value[len(a.Value)-1:], ",(\\") || strings.Count(a.Value, "'")%2+strings.Count(a.Value, `"`)%2 > 0 {
		return false
	}
	return strings.Contains(a.Key, ".") || !strings.ContainsAny(a.Value, " \t(") && !strings.EqualFold(a.Value, "explain")
}

var valuePattern = regexp.MustCompile(`^(?:'[^']*'|"[^"]*"|,\s+|\s+[-,]|\S)*`)

// firstValue returns the word, list, quoted text or JVM options with which a text starts.
func firstValue(text string) string { return valuePattern.FindString(text) }

// isSettingKey tells a key from the start of a stray condition, such as t.id = 1.
func isSettingKey(key string) bool {
	return slices.ContainsFunc([]string{"hive.", "mapred.", "mapreduce.", "tez.", "yarn.", "dfs.", "fs.", "io.", "orc.", "parquet.", "avro.", "spark.", "hivevar:"},
		func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// substitute gives a text the values that some lines assign.
func substitute(text string, lines []settingLine) string {
	for _, line := range slices.Backward(lines) {
		name := strings.TrimPrefix(line.key, "hivevar:")
		text = strings.NewReplacer("${"+name+"}", line.value, "${hivevar:"+name+"}", line.value, "${hiveconf:"+name+"}", line.value).Replace(text)
	}
	return text
}

func isStatement(text string) bool {
	statements, _ := script.Split(text)
	if len(statements) != 1 || statements[0].Command {
		return len(statements) == 1
	}
	_, err := syntax.Parse(&statements[0])
	return err == nil
}

// separate returns the fix that makes a command of each line, or nil if a comment would become part of one.
func separate(p *rules.TextContext, lines []settingLine, risk string) *rules.Fix {
	var edits []edit.Edit
	for _, line := range lines {
		if slices.ContainsFunc(p.Comments, line.Contains) || line.End == len(p.Text) && len(p.Closing) > 0 {
			return nil
		}
		if !line.hasSet {
			edits = append(edits, edit.Insert(line.Start, edit.Text("SET ")))
		}
		if line.End < len(p.Text) {
			edits = append(edits, edit.Insert(line.End, edit.Text(";")))
		}
	}
	// A command and SQL differ on what is a comment. With no semicolon, the text runs to the end of the file.
	rest := p.Script.Text[p.Start+len(p.Text) : p.End]
	if rest == "" {
		rest = p.Script.Text[p.End:]
	}
	if text, _ := edit.Apply(p.Text, edits); !slices.Equal(commentsIn(text+rest), commentsIn(p.Text+rest)) {
		return nil
	}
	return &rules.Fix{Edits: edits, Risk: risk}
}

func commentsIn(text string) (comments []string) {
	statements, trailing := script.Split(text)
	for span := range script.Comments(statements, trailing) {
		comments = append(comments, strings.TrimSpace(text[span.Start:span.End]))
	}
	return comments
}

func checkSemicolon(p *rules.TextContext) {
	if p.Control || !strings.ContainsAny(p.Text, "\r\n") {
		return
	}
	if lines, ok := settingLines(p); ok && len(lines) > 0 && lines[0].End < len(p.Text) {
		p.Report(rules.Finding{
			Span:    lines[0].Span,
			Message: "this SET has no semicolon, so Hive takes what follows as part of the value of " + lines[0].key + ", and never runs it",
			Done:    "this SET now ends with a semicolon; Hive took what follows as part of the value of " + lines[0].key,
			Fix:     separate(p, lines, "what the SET swallowed then runs"),
		})
	}
}

func checkMissingSet(p *rules.TextContext) {
	first, _, _ := strings.Cut(p.Text, "\n")
	if a, _ := script.ReadAssignment(first, 0); p.Control || !isSettingKey(a.Key) {
		return
	}
	if lines, ok := settingLines(p); ok && len(lines) > 0 {
		p.Report(rules.Finding{
			Span:    lines[0].Span,
			Message: "Hive cannot parse an assignment to " + lines[0].key + " without SET",
			Done:    "the assignment to " + lines[0].key + " now starts with SET, without which Hive cannot parse it",
			Fix:     separate(p, lines, ""),
		})
	}
}
