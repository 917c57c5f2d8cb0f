package rules

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// A Script is a file cut into statements.
type Script struct {
	Text       string
	Statements []script.Statement
	// Trailing has the comments after the last statement.
	Trailing []ast.Span
	// At is the index of the statement or command that is being checked.
	At int
	// Survey returns what this script, and the whole run, do with their tables.
	Survey func() (own, all *Usage)

	// keys has the settings that the script assigns anywhere, or that a fix has claimed.
	keys map[string]bool
	// firstSourced is the index of the first command that runs another file, or past the last.
	firstSourced int
}

func (s *Script) readCommands() {
	if s.keys != nil {
		return
	}
	s.keys, s.firstSourced = map[string]bool{}, len(s.Statements)
	for i := range s.Statements {
		if st := &s.Statements[i]; !st.Command {
			continue
		} else if a, ok := script.ReadSet(st.Text); ok {
			s.keys[a.Key] = true
		} else if script.RunsScript(st.Text) {
			s.firstSourced = min(s.firstSourced, i)
		}
	}
}

// Claim notes that a fix sets some keys. It reports false if another has one of them.
func (s *Script) Claim(sets []Set) bool {
	s.readCommands()
	if slices.ContainsFunc(sets, func(set Set) bool { return s.keys[set.Key] }) {
		return false
	}
	for _, set := range sets {
		s.keys[set.Key] = true
	}
	return true
}

// mayAdd reports whether a SET ahead of the current statement would be sure to
// run, and to override nothing that the script or a file that it runs has chosen.
func (s *Script) mayAdd(key string) bool {
	return !s.afterAnotherFile() && !s.keys[key] && !s.Statements[s.At].Conditional
}

func (s *Script) afterAnotherFile() bool {
	s.readCommands()
	return s.firstSourced < s.At
}

// value returns what a setting is at this point, by the script, --hiveconf or the
// version's default. It is "" where that is not known.
func (s *Surroundings) value(key string) string {
	if value, ok := s.Session.Setting(key); ok {
		return strings.ToLower(value)
	}
	return s.Session.Version.Default(key)
}

// lacking returns those of the settings that may not hold yet, and that a fix may add.
func (s *Surroundings) lacking(wanted ...Set) []Set {
	return slices.DeleteFunc(wanted, func(set Set) bool {
		lacks := strings.HasPrefix(set.Key, "hive.") && !s.Session.Version.Defines(set.Key)
		return lacks || s.value(set.Key) == strings.ToLower(set.Value) || !s.Script.mayAdd(set.Key)
	})
}

// suggest reports the settings that are lacking, with the fix that adds them.
// The finding's Message is the reason for them.
func (s *Surroundings) suggest(f Finding, risk string, wanted ...Set) {
	sets := s.lacking(wanted...)
	if len(sets) == 0 {
		return
	}
	var texts []string
	for _, set := range sets {
		texts = append(texts, set.String())
	}
	list := strings.Join(texts, ", ")
	f.Message, f.Done, f.Fix = f.Message+"; set "+list, f.Message+"; the script now sets "+list, &Fix{Sets: sets, Risk: risk}
	s.report(f)
}

// assignment returns the command's key and value, if it is a SET of one line.
func (p *Passage) assignment() (script.Assignment, bool) {
	a, ok := script.ReadSet(p.Text)
	return a, ok && !p.Control && !script.HasPlaceholder(a.Key) && !strings.Contains(p.Text[a.KeySpan.End:], "\n")
}
