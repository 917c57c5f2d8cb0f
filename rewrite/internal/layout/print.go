package layout

import (
	"slices"
	"strings"
	"sync"

	"hiverewrite/rewrite/internal/syntax"
)

// A printer lays statements out, and uses its arrays again for each.
type printer struct {
	builder
	fences Fences
	eol    string
	// reach has an entry for each token.
	reach []reach
	out   []byte
	// margin is that of the current line.
	line, column, margin int
	remarks              []remark
}

var printers = sync.Pool{New: func() any { return new(printer) }}

// A reach places a token on a line that holds the whole statement.
type reach struct {
	start, end int32
	// stop is the end of the last token before the next place to break.
	stop int32
	// breaks counts the lines that must end before the token, and inside it.
	breaks int32
}

// print appends the statement of the plan to out. Its lines end as its own did, or else in eol.
func (p *printer) print(out []byte, eol string) []byte {
	p.build()
	p.measureTokens()
	p.forceGroups()
	p.eol, p.out, p.remarks = p.lineEnd(eol), slices.Grow(p.out[:0], 2*len(p.Text)), p.remarks[:0]
	p.line, p.column, p.margin = 0, 0, 0
	next := 0
	for i := range p.Tokens {
		for ; next < len(p.groups) && int(p.groups[next].first) == i && p.groups[next].leads; next++ {
			p.decide(&p.groups[next])
		}
		if i > 0 {
			p.writeGap(i)
		}
		for ; next < len(p.groups) && int(p.groups[next].first) == i; next++ {
			p.decide(&p.groups[next])
		}
		p.writeToken(i)
	}
	return alignRemarks(out, p.out, p.remarks, p.LineWidth)
}

func (p *printer) lineEnd(usual string) string {
	for i := 1; i < len(p.Tokens); i++ {
		if eol := lineEndIn(p.gap(i)); eol != "" && len(p.commentsBefore(i)) == 0 {
			return eol
		}
	}
	return usual
}

func (p *printer) measureTokens() {
	p.reach = slices.Grow(p.reach[:0], len(p.Tokens))
	var at, breaks int32
	for i := range p.Tokens {
		s := &p.slots[i]
		if s.has(split) || s.has(mustBreak) && !s.has(fenced) {
			breaks++
		} else if i > 0 {
			at = int32(columnAfter(int(at), p.flatGap(i)))
		}
		if s.has(multiline) {
			breaks++
		}
		p.reach = append(p.reach, reach{start: at, end: at + s.width, breaks: breaks})
		at += s.width
	}
	stop := at + int32(len(";"))
	for i := len(p.reach) - 1; i >= 0; i-- {
		if p.slots[i+1].has(canBreak|mustBreak|split) || p.slots[i].has(multiline) {
			stop = p.reach[i].end
		}
		p.reach[i].stop = stop
	}
}

// forceGroups breaks the groups that no line could hold, wherever they start.
func (p *printer) forceGroups() {
	for i := len(p.groups) - 1; i >= 0; i-- {
		g := &p.groups[i]
		first, last := p.reach[g.first], p.reach[g.last]
		inside := last.breaks > first.breaks || p.slots[g.first].has(multiline)
		before := g.leads && p.slots[g.first].has(split)
		if g.broken || inside || before || g.short && int(last.end-first.start) > p.LineWidth*3/5 {
			g.broken, p.groups[g.parent].broken = true, true
		}
	}
}

// decide breaks a group that starts here if it does not fit, with what must follow it on the line.
func (p *printer) decide(g *group) {
	if g.broken || !p.groups[g.parent].broken && g != &p.groups[0] {
		return
	}
	width, column := int(p.reach[g.last].stop-p.reach[g.first].start), p.column
	if g.leads {
		column += int(p.reach[g.first].start-p.reach[g.first-1].end) + p.padding(int(g.first))
	}
	g.broken = column+width > p.LineWidth && (!g.optional || int(p.slots[g.first].indent)+width <= p.LineWidth)
}

func (p *printer) padding(i int) int {
	if s := &p.slots[i]; s.padding > 0 && p.groups[s.table].broken {
		return int(s.padding)
	}
	return 0
}

func (p *printer) writeGap(i int) {
	s := &p.slots[i]
	breaks := s.has(mustBreak) || s.has(canBreak) && p.groups[s.group].broken
	hasComments := len(p.commentsBefore(i)) > 0
	switch {
	case s.has(fenced):
		p.writeFenced(i)
	case s.has(split):
		p.writeSplit(i)
	case hasComments && breaks:
		p.breakAtComments(i)
	case hasComments:
		p.write(p.inlineComments(i))
	case breaks:
		if s.has(apart) {
			p.newLine("")
		}
		p.newLine(blanks(int(s.indent)))
	case s.has(spaced):
		p.write(blanks(1 + p.padding(i)))
	}
}

func (p *printer) newLine(margin string) {
	p.out = append(append(p.out, p.eol...), margin...)
	p.line, p.column, p.margin = p.line+1, len(margin), len(margin)
}

func (p *printer) write(text string) {
	p.out, p.column = append(p.out, text...), columnAfter(p.column, text)
	p.line += strings.Count(text, "\n")
}

func (p *printer) writeToken(i int) {
	s, start := &p.slots[i], len(p.out)
	if s.has(multiline) {
		p.write(p.text(i))
		return
	}
	p.out, p.column = append(p.out, p.text(i)...), p.column+int(s.width)
	if p.tree.Roles[i] != syntax.Keyword || s.has(keepsCase) {
		return
	}
	switch word := p.out[start:]; p.KeywordCase {
	case Upper:
		copy(word, p.tree.Symbol(i))
	case Lower:
		for n, c := range word {
			word[n] = lower(c)
		}
	}
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
