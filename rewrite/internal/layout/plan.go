package layout

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// A plan says how a statement may be laid out.
type plan struct {
	*script.Statement
	tree syntax.Tree
	// slots has an entry for each token, and one for the end of the statement.
	slots []slot
	// groups are in the order in which they start. The first is the whole statement.
	groups []group
}

// A slot is a token with the gap before it.
type slot struct {
	// width is that of the token's first line, and total the sum of those before it.
	width, total int32
	// The comments in the gap start at this index of Statement.Comments, and end where those of the next slot start.
	comments int32
	// group is the one whose breaking starts a line here, if the slot has canBreak.
	group int32
	// indent is the margin of a line that starts here.
	indent int32
	// padding lines the token up with its like, if the group table is broken.
	table   int32
	padding uint8
	flags   flags
}

type flags uint16

const (
	spaced flags = 1 << iota
	canBreak
	mustBreak
	// split marks a gap in which a line ends after a comment, or inside a fence.
	split
	// fenced marks a gap that is copied.
	fenced
	// closer marks the end of a bracket or CASE. Comments before it belong inside.
	closer
	// apart marks a gap that gets a blank line if it breaks.
	apart
	multiline
	keepsCase
)

func (s *slot) has(f flags) bool { return s.flags&f != 0 }

// A group is a range of tokens that is on one line, or else has all its own breaks taken.
type group struct {
	first, last, parent int32
	// leads is set when the gap before the first token is the group's too.
	leads bool
	// short is set when the group may take only part of a line.
	short bool
	// optional is set when the group is broken only if it then fits.
	optional bool
	broken   bool
}

// reset starts the plan of a statement: one space between tokens but for punctuation, and no breaks.
// It reports whether the statement parses.
func (p *plan) reset(st *script.Statement, fences Fences, parses bool) bool {
	if p.tree.Parse(st, parses) != nil {
		return false
	}
	p.Statement, p.slots, p.groups = st, slices.Grow(p.slots[:0], len(st.Tokens)+1), slices.Grow(p.groups[:0], len(st.Tokens)/4)
	hasFence := fences.Touch(st.Start, st.Start+len(st.Text))
	var total, comments, previousEnd int32
	for i, t := range st.Tokens {
		width, tall := measure(st.Text[t.Start:t.End])
		s := slot{width: int32(width), total: total, comments: comments}
		if tall {
			s.flags |= multiline
		}
		if i > 0 && p.wantsSpace(i) {
			s.flags |= spaced
		}
		for int(comments) < len(st.Comments) && st.Comments[comments].Start < int(t.Start) {
			comments++
		}
		if comments > s.comments && hasLineEnd(st.Text[st.Comments[s.comments].Start:t.Start]) {
			s.flags |= split
		}
		if hasFence && i > 0 && fences.Touch(st.Start+int(previousEnd), st.Start+int(t.Start)) {
			if s.flags |= fenced; hasLineEnd(st.Text[previousEnd:t.Start]) {
				s.flags |= split
			}
		}
		if hasFence && fences.Touch(st.Start+int(t.Start), st.Start+int(t.End)) {
			s.flags |= keepsCase
		}
		p.slots, total, previousEnd = append(p.slots, s), total+s.width, t.End
	}
	p.slots = append(p.slots, slot{total: total, comments: comments})
	if st.Placeholders {
		p.keepAroundVariables()
	}
	return true
}

func (p *plan) wantsSpace(i int) bool {
	before, after := p.tree.Symbol(i-1), p.tree.Symbol(i)
	if before == "." || after == "." {
		// Next to a digit, a dot may become part of a number.
		return p.gap(i) != "" && (after == "." && p.Tokens[i-1].Kind == script.Number || isDigit(p.text(i)[0]))
	}
	switch after {
	case ",", ")", "[", "]", ":":
		return false
	}
	return before != "(" && before != "["
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (p *plan) text(i int) string { return p.Text[p.Tokens[i].Start:p.Tokens[i].End] }

// gap returns the source between a token and the one before it.
func (p *plan) gap(i int) string { return p.Text[p.Tokens[i-1].End:p.Tokens[i].Start] }

func (p *plan) commentsBefore(i int) []ast.Span {
	return p.Comments[p.slots[i].comments:p.slots[i+1].comments]
}

// hasRemark reports whether a comment follows a token on its line, and ends that line.
func (p *plan) hasRemark(i int) bool {
	return p.slots[i+1].has(split) && !p.slots[i+1].has(fenced) && !hasLineEnd(p.Text[p.Tokens[i].End:p.commentsBefore(i + 1)[0].Start])
}

// endsCommentedLine reports whether a token has a remark, and shares its line with the token before.
func (p *plan) endsCommentedLine(i int) bool { return p.hasRemark(i) && !hasLineEnd(p.gap(i)) }

// flatGap returns the gap before a token for when no line ends there.
func (p *plan) flatGap(i int) string {
	s := &p.slots[i]
	switch {
	case s.has(fenced) && hasLineEnd(p.gap(i)):
		// The margin after a fence is laid out anew, so no width may depend on the old one.
		return strings.TrimRight(p.gap(i), " \t\f")
	case s.has(fenced):
		return p.gap(i)
	case len(p.commentsBefore(i)) > 0:
		return p.inlineComments(i)
	case s.has(spaced):
		return " "
	}
	return ""
}

// inlineComments returns a gap whose comments are all on one line, with the spaces around them.
func (p *plan) inlineComments(i int) string {
	comments := p.commentsBefore(i)
	text := p.Text[comments[0].Start:comments[len(comments)-1].End]
	before, after := p.tree.Symbol(i-1) != "(", !slices.Contains([]string{",", ")", "]"}, p.text(i))
	if strings.Contains(text, "{#") {
		before, after = comments[0].Start > int(p.Tokens[i-1].End), comments[len(comments)-1].End < int(p.Tokens[i].Start)
	}
	if before {
		text = " " + text
	}
	if after {
		text += " "
	}
	return text
}

// flatWidth returns the width of a range of tokens on one line.
func (p *plan) flatWidth(first, last int) int {
	width := int(p.slots[last+1].total - p.slots[first].total)
	for i := first + 1; i <= last; i++ {
		width = columnAfter(width, p.flatGap(i))
	}
	return width
}
