package engine

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/rules/all"
)

const (
	// IgnoreDirective starts the comment that switches rules off.
	IgnoreDirective = "hiverewrite:ignore"
	fileSuffix      = "-file"
)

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

// add reads the directives in some comments: those for the file, or those for a statement.
func (l ignoreList) add(text string, comments []ast.Span, forFile bool) ignoreList {
	for _, comment := range comments {
		body := strings.ToLower(strings.Trim(text[comment.Start:comment.End], "-/*{}# \t\r\n"))
		rest, ok := strings.CutPrefix(body, IgnoreDirective)
		rest, wholeFile := strings.CutPrefix(rest, fileSuffix)
		if !ok || wholeFile != forFile {
			continue
		}
		// Words after the names are the author's reason. With no known name, a
		// misspelt one included, the wish to be left alone counts for every rule.
		words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(", \t[]:;", r) })
		if end := slices.IndexFunc(words, isUnknownRule); end >= 0 {
			words = words[:end]
		}
		if len(words) == 0 {
			words = []string{"all"}
		}
		l = append(slices.Clip(l), words...)
	}
	return l
}

func isUnknownRule(word string) bool {
	return word != SyntaxRule && word != formatRule && word != TemplateRule &&
		!slices.ContainsFunc(all.Rules, func(rule *rules.Rule) bool { return word == rule.Name || word == rule.Group })
}
