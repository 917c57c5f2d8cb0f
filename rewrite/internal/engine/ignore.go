package engine

import (
	"regexp"
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/rules/all"
	"hiverewrite/rewrite/internal/script"
)

// IgnoreDirective starts the comment that switches rules off.
const IgnoreDirective = "hiverewrite:ignore"

var ignorePattern = regexp.MustCompile(`(?s)^hiverewrite\s*:\s*ignore([-_]file)?(.*)`)

// An ignoreComment switches rules off.
type ignoreComment struct {
	wholeFile bool
	// names is never empty. unknown is a first word that names no rule.
	names   ignoreList
	unknown string
}

func readIgnore(comment string) (c ignoreComment, ok bool) {
	body := strings.Trim(comment, "-/*{}# \t\r\n")
	if body == "" || body[0]|0x20 != 'h' {
		return c, false
	}
	match := ignorePattern.FindStringSubmatch(strings.ToLower(body))
	if match == nil {
		return c, false
	}
	// Words after the names are the author's reason. With no known name, a
	// misspelt one included, the wish to be left alone counts for every rule.
	words := strings.FieldsFunc(match[2], func(r rune) bool { return strings.ContainsRune(", \t\r\n[]:;=", r) })
	end := slices.IndexFunc(words, isUnknownRule)
	if end == 0 && 'a' <= words[0][0] && words[0][0] <= 'z' {
		c.unknown = words[0]
	}
	if c.wholeFile, c.names = match[1] != "", words; end >= 0 {
		c.names = words[:end]
	}
	if len(c.names) == 0 {
		c.names = ignoreList{"all"}
	}
	return c, true
}

func isUnknownRule(word string) bool {
	return word != "all" && word != SyntaxRule && word != formatRule && word != TemplateRule &&
		!slices.ContainsFunc(all.Rules, func(rule *rules.Rule) bool { return word == rule.Name || word == rule.Group })
}

// An ignoreList has the rules and groups that comments switch off.
type ignoreList []string

func (l ignoreList) covers(rule, group string) bool { return rules.Named(l, rule, group) }

// leave returns the rules that are not switched off.
func (l ignoreList) leave(selected []*rules.Rule) []*rules.Rule {
	if len(l) == 0 {
		return selected
	}
	return slices.DeleteFunc(slices.Clone(selected), func(rule *rules.Rule) bool { return l.covers(rule.Name, rule.Group) })
}

// add reads the directives in some comments that are for a statement.
func (l ignoreList) add(text string, comments []ast.Span) ignoreList {
	for _, comment := range comments {
		if c, ok := readIgnore(text[comment.Start:comment.End]); ok && !c.wholeFile {
			l = l.with(c.names)
		}
	}
	return l
}

func (l ignoreList) with(names ignoreList) ignoreList {
	for _, name := range names {
		if !slices.Contains(l, name) {
			l = append(slices.Clip(l), name)
		}
	}
	return l
}

// ignoreLists returns what is switched off for the statement at each index, and past the last. A directive
// above client commands also covers the SQL after them, and one behind a statement covers that statement.
func ignoreLists(s *rules.Script) func(index int) ignoreList {
	var everywhere ignoreList
	found := false
	for comment := range script.Comments(s.Statements, s.Trailing) {
		c, ok := readIgnore(s.Text[comment.Start:comment.End])
		if found = found || ok; c.wholeFile {
			everywhere = everywhere.with(c.names)
		}
	}
	if !found {
		return func(int) ignoreList { return nil }
	}
	lists := make([]ignoreList, len(s.Statements), len(s.Statements)+1)
	inherited := everywhere
	for i := range s.Statements {
		st, above, following := &s.Statements[i], s.Statements[i].Leading, s.Trailing
		if i > 0 && strings.ContainsAny(s.Text[st.Lead:st.Start], "\r\n") {
			above = above[len(onLineOf(s.Text, st.Lead, above)):]
		}
		if i+1 < len(s.Statements) {
			following = s.Statements[i+1].Leading
		}
		own := inherited.add(s.Text, above).add(st.Text, st.Comments).add(s.Text, st.Closing)
		if lists[i], inherited = own.add(s.Text, onLineOf(s.Text, st.End, following)), everywhere; st.Command {
			inherited = lists[i]
		}
	}
	lists = append(lists, everywhere)
	return func(index int) ignoreList { return lists[index] }
}

// onLineOf returns those of the comments after an offset that start on its line.
func onLineOf(text string, offset int, comments []ast.Span) []ast.Span {
	for i, comment := range comments {
		if strings.ContainsAny(text[offset:comment.Start], "\r\n") {
			return comments[:i]
		}
		offset = comment.Start
	}
	return comments
}

// misnamedIgnores reports the ignore comments that switch off more than their authors may think.
func misnamedIgnores(s *rules.Script) (findings []Finding) {
	for comment := range script.Comments(s.Statements, s.Trailing) {
		if c, _ := readIgnore(s.Text[comment.Start:comment.End]); c.unknown != "" {
			findings = append(findings, Finding{
				Rule: ignoreRule, Severity: Warning, Start: comment.Start, End: comment.End,
				Message: "there is no rule " + c.unknown + ", so this comment switches all of them off; hiverewrite rules lists the names",
			})
		}
	}
	return findings
}
