package shell

import (
	"errors"
	"fmt"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// quoting is how the shell reads a stretch of a script.
type quoting uint8

const (
	bare quoting = iota
	singleQuoted
	doubleQuoted
	hereDocument
	quotedHereDocument
)

// special lists the characters that a backslash escapes.
func (q quoting) special() string {
	switch q {
	case bare, doubleQuoted:
		return "$`\\\""
	case hereDocument:
		return "$`\\"
	}
	return ""
}

// A cell says where one byte of SQL is spelled in the shell script. The bytes
// of a placeholder all share the place of its expansion.
type cell struct {
	start, end int32
	quoting    quoting
}

// An expansion is a $x, $(x) or the like, which the SQL sees as a placeholder.
type expansion struct {
	spelling string // as written
	safe     string // spelled so that no letter after it can extend its name
	// pure is false for one that runs a command or may differ each time.
	pure bool
}

const placeholderStart = "${shell:"

// A text is the SQL that the shell makes of a word or a here-document.
type text struct {
	script     string
	sql        []byte
	cells      []cell
	expansions map[string]expansion // by placeholder
	// backquoted text is inside `...`, which takes its own toll of backslashes.
	backquoted bool
	// rigid text has line continuations, or loses its leading tabs to <<-.
	rigid bool
}

func offset(p syntax.Pos) int { return int(p.Offset()) }

func (t *text) addWord(word *syntax.Word) error {
	for _, part := range word.Parts {
		var err error
		start, end := offset(part.Pos()), offset(part.End())
		switch part := part.(type) {
		case *syntax.SglQuoted:
			if part.Dollar {
				return errors.New("it is in $'...' quotes")
			}
			err = t.addLiteral(start+1, end-1, singleQuoted)
		case *syntax.DblQuoted:
			if part.Dollar {
				return errors.New(`it is in $"..." quotes`)
			}
			err = t.addParts(start+1, end-1, part.Parts, doubleQuoted)
		case *syntax.Lit:
			if strings.ContainsAny(part.Value, `*?[{~`) {
				return errors.New("part of it is not quoted")
			}
			err = t.addLiteral(start, end, bare)
		default:
			err = t.addExpansion(part, bare)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *text) addHereDocument(r *syntax.Redirect) error {
	if r.Hdoc == nil {
		return nil
	}
	if !r.ClosePos.IsValid() {
		return errors.New("its here-document has no end")
	}
	q := hereDocument
	t.rigid = r.Op == syntax.DashHdoc
	if strings.ContainsAny(t.script[offset(r.Word.Pos()):offset(r.Word.End())], `'"\`) {
		q = quotedHereDocument
	}
	lineStart := func(p syntax.Pos) int { return strings.LastIndexByte(t.script[:offset(p)], '\n') + 1 }
	return t.addParts(lineStart(r.Hdoc.Pos()), lineStart(r.ClosePos), r.Hdoc.Parts, q)
}

// addParts reads the literal stretches from the script itself, because the
// parser's values drop carriage returns and line continuations.
func (t *text) addParts(start, end int, parts []syntax.WordPart, q quoting) error {
	for _, part := range parts {
		if _, literal := part.(*syntax.Lit); literal {
			continue
		}
		if err := errors.Join(t.addLiteral(start, offset(part.Pos()), q), t.addExpansion(part, q)); err != nil {
			return err
		}
		start = offset(part.End())
	}
	return t.addLiteral(start, end, q)
}

func (t *text) addLiteral(start, end int, q quoting) error {
	raw := t.script[start:max(start, end)]
	switch {
	case t.backquoted && strings.Contains(raw, `\`):
		return errors.New("it has backslashes inside `...`; write $(...) instead")
	case strings.Contains(raw, placeholderStart):
		return fmt.Errorf("it holds %s", placeholderStart)
	}
	for i := 0; i < len(raw); i++ {
		from := i
		if next := raw[i+1:]; raw[i] == '\\' && next != "" && q.special() != "" {
			if next[0] == '\n' || strings.HasPrefix(next, "\r\n") {
				t.rigid = true
				i += 1 + strings.IndexByte(next, '\n')
				continue
			}
			if q == bare || strings.IndexByte(q.special(), next[0]) >= 0 {
				i++
			}
		}
		t.sql = append(t.sql, raw[i])
		t.cells = append(t.cells, cell{int32(start + from), int32(start + i + 1), q})
	}
	return nil
}

func (t *text) addExpansion(part syntax.WordPart, q quoting) error {
	start, end := offset(part.Pos()), offset(part.End())
	e := expansion{spelling: t.script[start:end], safe: t.script[start:end]}
	// Other expansions are numbered, since two calls of one command may differ.
	name := fmt.Sprintf("%d_", len(t.expansions))
	switch part := part.(type) {
	case *syntax.ParamExp:
		if variable := plainVariable(part); variable == "@" || variable == "*" {
			return errors.New("it holds $" + variable)
		} else if variable != "" && !isVolatile(variable) {
			name, e.safe, e.pure = variable, "${"+variable+"}", true
		}
	case *syntax.CmdSubst, *syntax.ArithmExp:
	default:
		return errors.New("it is not a plain string")
	}
	placeholder := placeholderStart + name + "}"
	if t.expansions == nil {
		t.expansions = make(map[string]expansion)
	}
	t.expansions[placeholder] = e
	t.sql = append(t.sql, placeholder...)
	for range len(placeholder) {
		t.cells = append(t.cells, cell{int32(start), int32(end), q})
	}
	return nil
}

// plainVariable returns the x of $x or ${x}, and "" for any other expansion.
func plainVariable(p *syntax.ParamExp) string {
	if p.Param == nil {
		return ""
	}
	length := offset(p.End()) - offset(p.Pos())
	if p.Short && length == len("$")+len(p.Param.Value) || !p.Short && length == len("${}")+len(p.Param.Value) {
		return p.Param.Value
	}
	return ""
}

func isVolatile(variable string) bool {
	switch variable {
	case "RANDOM", "SRANDOM", "SECONDS", "EPOCHSECONDS", "EPOCHREALTIME", "LINENO", "?":
		return true
	}
	return false
}
