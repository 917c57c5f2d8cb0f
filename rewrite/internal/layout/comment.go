package layout

import (
	"math"
	"strings"

	"hiverewrite/rewrite/internal/syntax"
)

// commentMargin returns the indentation for a comment that starts a line. It had
// the margin old, and the code beside it has the margin wanted.
//
// The Hive CLI drops a line that starts with --, and reads any other comment as
// code. So no such comment leaves the first column, and none enters it if the CLI
// would then cut the script elsewhere.
func commentMargin(comment, old, wanted string) string {
	switch {
	case comment[0] == '#' || hasLineEnd(comment):
		return old
	case comment[0] == '-' && old == "":
		return ""
	case wanted == "" && isHazard(comment):
		return old
	}
	return wanted
}

// isHazard reports whether the Hive CLI may see a quote or a ';' in a comment. A variable may hold one too.
func isHazard(comment string) bool { return strings.ContainsAny(comment, ";'\"`${") }

// isJinja tells a comment or tag that is gone before Hive reads the script, so
// that what touches it on both sides is joined.
func isJinja(comment string) bool { return comment[0] == '{' }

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
		p.writeComments(i)
		p.newLine(margin)
	}
}

// writeSplit writes a gap in which a line ends after a comment.
func (p *printer) writeSplit(i int) {
	s := &p.slots[i]
	if space := p.writeComments(i); hasLineEnd(space) {
		p.endLine(space, !s.has(closer), blanks(int(s.indent)))
	} else {
		p.write(space)
	}
}

// writeComments keeps the comments before a token on their lines, behind code
// or not. It returns the old white space after them.
func (p *printer) writeComments(i int) string {
	at, comments := int(p.Tokens[i-1].End), p.commentsBefore(i)
	after := p.Text[comments[len(comments)-1].End:p.Tokens[i].Start]
	// A comment that the author set deeper than the keyword after it is about the lines above.
	depth := math.MaxInt
	if p.tree.Roles[i] == syntax.Keyword && hasLineEnd(after) {
		depth = len(lastLine(after))
	}
	for n, c := range comments {
		space, text := p.Text[at:c.Start], p.Text[c.Start:c.End]
		switch at = c.End; {
		case hasLineEnd(space):
			p.endLine(space, n > 0 || p.tree.Symbol(i-1) != "(", p.marginOfComment(i, text, lastLine(space), depth))
			p.write(text)
		case n > 0 || isJinja(text) && space == "":
			p.write(space + text)
		default:
			p.writeRemark(i, text)
		}
	}
	return after
}

// marginOfComment returns the margin of a comment on a line of its own before a
// token. It is a level deeper than the token if its old margin exceeds depth.
func (p *printer) marginOfComment(i int, comment, old string, depth int) string {
	indent := int(p.slots[i].indent)
	if p.slots[i].has(closer) || len(old) > depth || indent == 0 && old != "" && isHazard(comment) {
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

// writeRemark writes the first comment before a token behind the code. One that
// heads the lines below it is not lined up with theirs.
func (p *printer) writeRemark(i int, text string) {
	p.write(" ")
	heads := int(p.slots[i].indent) > p.margin && (p.tree.Roles[i-1] == syntax.Keyword || p.tree.Symbol(i-1) == "(")
	if width, tall := measure(text); !tall && !heads {
		p.remarks = append(p.remarks, remark{len(p.out), p.line, p.column, width})
	}
	p.write(text)
}
