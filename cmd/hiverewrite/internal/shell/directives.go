package shell

import (
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

var ignoreComment = regexp.MustCompile(`(?i)^[#\s]*hiverewrite\s*:\s*ignore([-_]file)?(.*)`)

// A directive is a # hiverewrite:ignore comment, with the stretch of the script that it covers.
type directive struct {
	start, end int
	// rest is the rules and the reason.
	rest string
}

type directives []directive

// directivesIn finds the comments above or behind a command, and those for the whole file.
func directivesIn(file *syntax.File, script string) (found directives) {
	add := func(comment syntax.Comment, start, end int, wholeFile bool) {
		if match := ignoreComment.FindStringSubmatch(comment.Text); match != nil && (match[1] != "") == wholeFile {
			found = append(found, directive{start, end, strings.TrimSpace(match[2])})
		}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Comment:
			add(*node, 0, len(script), true)
		case *syntax.Stmt:
			for _, comment := range node.Comments {
				add(comment, offset(node.Pos()), offset(node.End()), false)
			}
		}
		return true
	})
	return found
}

// covering returns, as SQL comments, the directives for a snippet or for a command that runs it.
func (list directives) covering(s *snippet) (comments string) {
	for _, d := range list {
		holds := func(at int) bool { return d.start <= at && at < d.end }
		if holds(s.offset) || slices.ContainsFunc(s.callers, holds) {
			comments += "-- hiverewrite:ignore-file " + d.rest + "\n"
		}
	}
	return comments
}
