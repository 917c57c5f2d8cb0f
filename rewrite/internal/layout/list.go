package layout

import (
	"slices"

	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// An arrangement is how the items of a broken list share lines.
type arrangement uint8

const (
	onePerLine arrangement = iota
	// inPairs is for keys and values.
	inPairs
	// filled puts as many on a line as fit.
	filled
)

// list lays out items and their commas after a keyword: on its line, or indented below it.
func (b *builder) list(parts []part, short bool) {
	b.in()
	b.openLine()
	b.group().short = short
	// A remark on an item that has a line to itself is about that item alone.
	if last := parts[len(parts)-1]; len(parts) > 1 && b.hasRemark(last.Last) && hasLineEnd(b.gap(last.First)) {
		b.group().broken = true
	}
	b.items(parts, b.arrange(parts))
	b.close()
	b.out()
}

// bracket lays out a list with the brackets around it.
func (b *builder) bracket(parts []part) { b.bracketAs(parts, b.arrange(parts[1:len(parts)-1])) }

func (b *builder) bracketAs(parts []part, how arrangement) {
	inside := parts[1 : len(parts)-1]
	if len(inside) == 0 || b.slight(inside) {
		b.plain(parts)
		return
	}
	b.enclose(func() { b.items(inside, how) })
}

// enclose takes an opening bracket, what body takes, and the closing bracket.
func (b *builder) enclose(body func()) {
	b.open()
	b.token()
	b.tight()
	b.in()
	b.line()
	body()
	b.out()
	b.tight()
	b.closingLine()
	b.token()
	b.close()
}

// plain takes parts with no breaks between them.
func (b *builder) plain(parts []part) {
	for _, p := range parts {
		b.node(p)
	}
}

// arrange fills the lines with a list of constants.
func (b *builder) arrange(parts []part) arrangement {
	const fewest = 5
	if len(parts) >= 2*fewest-1 && !slices.ContainsFunc(parts, func(p part) bool { return p.Rule != "," && !b.isConstant(p) }) {
		return filled
	}
	return onePerLine
}

func (b *builder) isConstant(p part) bool {
	kind := b.Tokens[p.Last].Kind
	if p.First == p.Last {
		return kind == script.Number || kind == script.String || p.Rule == "literal" || kind == script.Placeholder
	}
	return p.Last == p.First+1 && kind == script.Number && b.tree.Roles[p.First] == syntax.Punctuation
}

// items lays out a list whose first line is settled.
func (b *builder) items(parts []part, how arrangement) {
	leading := b.commasLead(parts)
	if how == onePerLine {
		b.keepSections(parts, leading, false)
	}
	if leading {
		b.itemsAfterCommas(parts)
		return
	}
	// Comments among constants are about the lines that the author made.
	keepsLines := how == filled && b.hasComment(parts[0].First, parts[len(parts)-1].Last+1)
	for n := 0; len(parts) > 0; n++ {
		item, rest := cutItem(parts)
		parts = rest
		switch {
		case n == 0 || how == inPairs && n%2 == 1 && b.endsInBracket(item):
			b.sequence(item)
		case how == inPairs && n%2 == 1:
			b.spill(item, false)
		case how != filled || keepsLines && hasLineEnd(b.gap(b.next)):
			b.line()
			b.sequence(item)
		default:
			b.openLine()
			b.sequence(item)
			b.close()
		}
	}
}

// keepSections keeps the blank lines with which the author divided a list. One after
// every item is only double spacing, unless the items are large.
func (b *builder) keepSections(parts []part, commasLead, large bool) {
	var starts []int
	divided := large
	for _, p := range parts {
		if p.Rule != "," || b.hasComment(p.First, p.First+1) {
			continue
		}
		switch {
		case !hasBlankLine(b.gap(p.First)) && !hasBlankLine(b.gap(p.First+1)):
			divided = true
		case commasLead:
			starts = append(starts, p.First)
		default:
			starts = append(starts, p.First+1)
		}
	}
	for _, i := range starts {
		if divided {
			b.slots[i].flags |= apart
		}
	}
}

// cutItem returns the first item of a list, with its comma.
func cutItem(parts []part) (item, rest []part) {
	if i := find(parts, ","); i >= 0 {
		return parts[:i+1], parts[i+1:]
	}
	return parts, nil
}

// endsInBracket reports whether an item can break inside itself, and so should start where it is.
func (b *builder) endsInBracket(item []part) bool {
	return find(item, "call", "caseExpression", "parenthesized", "cast") == 0
}

// commasLead reports whether a comma must start a line, because a comment stands before
// it or one on the next item after it. Then every comma of that list does.
func (b *builder) commasLead(parts []part) bool {
	return slices.ContainsFunc(parts, func(p part) bool {
		return p.Rule == "," && (b.slots[p.First].has(split) || b.hasRemark(p.First) && !b.endsCommentedLine(p.First))
	})
}

func (b *builder) itemsAfterCommas(parts []part) {
	const comma = len(", ")
	b.slots[b.next].indent += int32(comma)
	for len(parts) > 0 {
		item, rest := cutItem(parts)
		hasComma := item[len(item)-1].Rule == ","
		if parts = rest; hasComma {
			item = item[:len(item)-1]
		}
		if b.indent += comma; b.slots[b.next].has(split) {
			b.line()
		}
		b.sequence(item)
		b.indent -= comma
		if hasComma {
			b.line()
			b.token()
		}
	}
}
