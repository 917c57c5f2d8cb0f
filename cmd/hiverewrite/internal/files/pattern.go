package files

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Pattern is a value of --exclude or --include, written like a line of .gitignore.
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
