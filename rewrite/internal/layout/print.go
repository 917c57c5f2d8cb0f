package layout

import (
	"bytes"
	"strings"

	"hiverewrite/rewrite/internal/script"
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

// A reach places a token on a line that holds the whole statement.
type reach struct {
	start, end int32
	// stop is the end of the last token before the next place to break.
	stop int32
	// breaks counts the lines that must end before the token, and inside it.
	breaks int32
}

// print appends the statement to out. Its lines end as its own did, or else in eol.
func (p *printer) print(out []byte, st *script.Statement, tree *syntax.Tree, eol string) []byte {
	p.reset(st, tree, p.fences)
	p.build()
	p.measureTokens()
	p.forceGroups()
	p.eol, p.out, p.remarks = p.lineEnd(eol), p.out[:0], p.remarks[:0]
	p.line, p.column, p.margin = 0, 0, 0
	next := 0
	for i := range st.Tokens {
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
	p.reach = p.reach[:0]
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
		p.newLine(blanks(int(s.indent)))
	case s.has(spaced):
		p.write(blanks(1 + p.padding(i)))
	}
}

// writeFenced copies a gap. After the end of a fence, a new line gets its usual margin.
func (p *printer) writeFenced(i int) {
	gap, start := p.gap(i), p.Start+int(p.Tokens[i].Start)
	margin := lastLine(gap)
	if !hasLineEnd(gap) || strings.Trim(margin, whiteSpace) != "" || p.fences.Touch(start, start+1) {
		p.write(gap)
		return
	}
	p.write(gap[:len(gap)-len(margin)] + blanks(int(p.slots[i].indent)))
}

// breakAtComments ends the line in a gap whose comments stood between two tokens of
// one line. They go with the second if they began the line or open an item.
func (p *printer) breakAtComments(i int) {
	text, margin := strings.Trim(p.gap(i), whiteSpace), blanks(int(p.slots[i].indent))
	before, role := p.tree.Symbol(i-1), p.tree.Roles[i]
	opens := before == "," || before == "(" || role != syntax.Keyword && role != syntax.Punctuation
	switch {
	case strings.Contains(text, "{#") && p.gap(i) == text:
		p.write(text)
	case hasLineEnd(p.gap(i)) || opens && !p.slots[i].has(closer):
		p.newLine(margin)
		p.write(text + " ")
	default:
		p.writeRemark(text)
		p.newLine(margin)
	}
}

// writeSplit writes a gap whose comments keep their lines: behind the code before them, alone, or before the code after them.
func (p *printer) writeSplit(i int) {
	s := &p.slots[i]
	at := int(p.Tokens[i-1].End)
	for n, c := range p.commentsBefore(i) {
		space, text := p.Text[at:c.Start], p.Text[c.Start:c.End]
		switch at = c.End; {
		case hasLineEnd(space):
			p.endLine(space, n > 0 || p.tree.Symbol(i-1) != "(", p.marginOfComment(i, text, lastLine(space)))
			p.write(text)
		case n > 0 || isJinja(text) && space == "":
			p.write(space + text)
		case int(s.indent) > p.margin && (p.tree.Roles[i-1] == syntax.Keyword || p.tree.Symbol(i-1) == "("):
			// It heads the lines below, and so is not lined up with their remarks.
			p.write(" " + text)
		default:
			p.writeRemark(text)
		}
	}
	if space := p.Text[at:p.Tokens[i].Start]; hasLineEnd(space) {
		p.endLine(space, !s.has(closer), blanks(int(s.indent)))
	} else {
		p.write(space)
	}
}

// marginOfComment returns the margin of a comment on a line of its own before a token.
// One that the author set deeper than the keyword after it is about the lines above.
func (p *printer) marginOfComment(i int, comment, old string) string {
	s, comments := &p.slots[i], p.commentsBefore(i)
	indent, space := int(s.indent), p.Text[comments[len(comments)-1].End:p.Tokens[i].Start]
	deeper := p.tree.Roles[i] == syntax.Keyword && hasLineEnd(space) && len(old) > len(lastLine(space))
	if s.has(closer) || deeper || indent == 0 && old != "" && isHazard(comment) {
		indent += p.Indent
	}
	return commentMargin(comment, old, blanks(indent))
}

// endLine starts a new line, after a blank one if the old white space had one and it is welcome.
func (p *printer) endLine(old string, welcome bool, margin string) {
	if welcome && hasBlankLine(old) {
		p.newLine("")
	}
	p.newLine(margin)
}

func (p *printer) writeRemark(text string) {
	p.write(" ")
	if width, tall := measure(text); !tall {
		p.remarks = append(p.remarks, remark{len(p.out), p.line, p.column, width})
	}
	p.write(text)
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
		copy(word, bytes.ToLower(word))
	}
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
