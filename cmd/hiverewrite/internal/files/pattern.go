package files

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Pattern is a line of a .gitignore file, or a value of --exclude or
// --include, which are written the same way.
type Pattern struct {
	base       string // an absolute folder, ending in a separator
	glob       string
	anchored   bool // matches the path from base, not just the name
	negated    bool
	folderOnly bool
}

// ParsePattern reads a pattern that is relative to the absolute folder base.
func ParsePattern(base, text string) (Pattern, error) {
	p := Pattern{base: folderPrefix(base)}
	glob := text
	glob, p.negated = strings.CutPrefix(glob, "!")
	glob, p.folderOnly = strings.CutSuffix(glob, "/")
	p.anchored = strings.Contains(glob, "/")
	glob = strings.TrimPrefix(glob, filepath.ToSlash(p.base))
	p.glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
	// In git, a/** matches what is in a, but not a itself.
	if strings.HasSuffix(p.glob, "/**") {
		p.glob += "/*"
	}
	if p.glob == "" || !doublestar.ValidatePattern(p.glob) {
		return Pattern{}, fmt.Errorf("%q is not a valid pattern", text)
	}
	return p, nil
}

// From returns the pattern made relative to another absolute folder.
func (p Pattern) From(base string) Pattern {
	p.base = folderPrefix(base)
	return p
}

func folderPrefix(folder string) string {
	return strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator)
}

func (p Pattern) matches(path string, isFolder bool) bool {
	relative, inside := strings.CutPrefix(path, p.base)
	if !p.anchored {
		relative, inside = filepath.Base(path), true
	}
	return inside && (isFolder || !p.folderOnly) && doublestar.MatchUnvalidated(p.glob, filepath.ToSlash(relative))
}

// match reports whether patterns select the absolute path. The last one that fits decides.
func match(patterns []Pattern, path string, isFolder bool) bool {
	for i := len(patterns) - 1; i >= 0; i-- {
		if patterns[i].matches(path, isFolder) {
			return !patterns[i].negated
		}
	}
	return false
}

// readIgnores returns the patterns of the ignore file name, which is in or below
// folder. As in git, an unreadable file or a bad line ignores nothing.
func readIgnores(folder, name string) []Pattern {
	path := filepath.Join(folder, name)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := os.ReadFile(path)
	var patterns []Pattern
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		line = strings.TrimRight(line, "\r\n ")
		if strings.HasSuffix(line, `\`) {
			line += " "
		}
		// Git has no {a,b}.
		line = strings.ReplaceAll(strings.ReplaceAll(line, "{", `\{`), "}", `\}`)
		if pattern, err := ParsePattern(folder, line); err == nil && line[0] != '#' {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

// WorkTree returns the top of the git work tree that holds an absolute folder, or "".
func WorkTree(folder string) string {
	if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
		return folder
	}
	if parent := filepath.Dir(folder); parent != folder {
		return WorkTree(parent)
	}
	return ""
}

// inheritedIgnores returns the patterns that folder gets from the git
// repository around it, outermost first, and whether there is a repository.
func inheritedIgnores(folder string) ([]Pattern, bool) {
	if _, err := os.Lstat(filepath.Join(folder, ".git")); err == nil {
		return readIgnores(folder, ".git/info/exclude"), true
	}
	parent := filepath.Dir(folder)
	if parent == folder {
		return nil, false
	}
	patterns, inRepository := inheritedIgnores(parent)
	if !inRepository {
		return nil, false
	}
	return append(patterns, readIgnores(parent, ".gitignore")...), true
}
