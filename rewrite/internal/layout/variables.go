package layout

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// keepAroundVariables keeps the text whose meaning a variable may change, since Hive replaces one before it reads any token.
func (p *plan) keepAroundVariables() {
	// opened has, by name, the last variable that may have opened a quote.
	opened := map[string]int{}
	trials, kept := 0, 0
	for i, t := range p.Tokens {
		if t.Kind != script.Placeholder && t.Kind != script.Glued {
			continue
		}
		first, last := i, i
		if i >= kept {
			for p.joined(first) {
				first--
			}
			for p.joined(last + 1) {
				last++
			}
			kept = last + 1
		}
		text := p.text(i)
		if from, open := opened[lastVariable(text)]; open && (t.Kind == script.Glued || p.joined(i)) {
			first = min(first, from)
			delete(opened, lastVariable(text))
		} else if name := firstVariable(text); name != "" && !strings.Contains(text[len(name):], name) && p.mayOpenQuote(i, name) {
			opened[name] = i
		}
		if t.Kind == script.Placeholder && p.mayStartComment(i, &trials) {
			for last+1 < len(p.Tokens) && !hasLineEnd(p.gap(last+1)) {
				last++
			}
			if last+1 < len(p.Tokens) && !p.slots[last+1].has(split) {
				p.slots[last+1].flags |= fenced | split
			}
		}
		p.keep(first, last)
	}
}

// joined reports whether a token touches the one before it, and neither parts two values.
func (p *plan) joined(i int) bool {
	parts := func(i int) bool {
		return p.Tokens[i].Kind == script.Operator && strings.ContainsAny(p.text(i), ",()[]=<>")
	}
	return i > 0 && i < len(p.Tokens) && p.gap(i) == "" && !parts(i-1) && !parts(i)
}

func firstVariable(text string) string {
	if end := strings.IndexByte(text, '}'); end > 0 && (text[0] == '$' || text[0] == '{') {
		return text[:end+1]
	}
	return ""
}

func lastVariable(text string) string {
	if start := strings.LastIndex(text, "${"); start >= 0 {
		return text[start:]
	}
	return ""
}

// mayOpenQuote reports whether text follows a variable with nothing between, other than the rest of a name.
func (p *plan) mayOpenQuote(i int, name string) bool {
	if rest := p.text(i)[len(name):]; rest != "" {
		return rest[0] != '_'
	}
	return p.joined(i+1) && p.text(i+1) != "."
}

// maxTrials bounds how often one statement is parsed again.
const maxTrials = 50

// mayStartComment reports whether the statement would parse both if a variable held -- and if it were empty.
func (p *plan) mayStartComment(i int, trials *int) bool {
	t := p.Tokens[i]
	isOperand := i > 0 && p.Tokens[i-1].Kind == script.Operator && !strings.ContainsAny(p.text(i-1), ",()")
	isTable := i > 0 && slices.Contains([]string{"FROM", "JOIN", "TABLE", "INTO"}, p.tree.Symbol(i-1))
	if isOperand || isTable || !hasLineEnd(p.Text[t.End:]) || p.tree.Symbol(i+1) == "." {
		return false
	}
	if *trials++; *trials > maxTrials {
		return true
	}
	parsesWith := func(value string) bool {
		_, err := syntax.Parse(new(p.Relex(p.Text[:t.Start] + value + p.Text[t.End:])))
		return err == nil
	}
	return parsesWith("--") && parsesWith(" ")
}

// commentVariables has the names to which a script gives a value with -- in it.
type commentVariables map[string]bool

// bareName leaves out a variable's namespace.
func bareName(name string) string { return name[strings.LastIndexByte(name, ':')+1:] }

// note follows a command, with the comments before its semicolon, which the Hive CLI takes into the value.
func (known commentVariables) note(command string) {
	if a, ok := script.ReadSet(command); ok && (strings.Contains(a.Value, "--") || known.usedIn(a.Value)) {
		known[bareName(a.Key)] = true
	}
}

func (known commentVariables) usedIn(text string) bool {
	for found := len(known) > 0; found; {
		_, text, found = strings.Cut(text, "${")
		if end := strings.IndexAny(text, "$}"); end >= 0 && known[bareName(text[:end])] {
			return true
		}
	}
	return false
}

// keep copies the text from one token through another.
func (p *plan) keep(first, last int) {
	for i := first + 1; i <= last; i++ {
		if p.slots[i].flags |= fenced | keepsCase; hasLineEnd(p.gap(i)) {
			p.slots[i].flags |= split
		}
	}
}
