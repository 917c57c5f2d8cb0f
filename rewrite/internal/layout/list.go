package layout

import (
	"slices"
	"strings"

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
	// padded gives each item a line, but fills lines with each run of constants.
	padded
)

// list lays out items and their commas after a keyword: on its line, or indented below it.
func (b *builder) list(parts []part, short bool) { b.listAs(parts, b.arrange(parts), short) }

func (b *builder) listAs(parts []part, how arrangement, short bool) {
	b.in()
	b.openLine()
	b.group().short = short
	// A remark on an item that has a line to itself is about that item alone.
	if last := parts[len(parts)-1]; len(parts) > 1 && b.hasRemark(last.Last) && b.wasOnNewLine(parts[len(parts)-1:]) && !b.followsJinjaComment(last.First) {
		b.group().broken = true
	}
	b.items(parts, how)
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
		return kind == script.Number || kind == script.String || kind == script.Placeholder || slices.Contains([]string{"NULL", "TRUE", "FALSE"}, b.tree.Symbol(p.First))
	}
	return p.Last == p.First+1 && kind == script.Number && b.tree.Roles[p.First] == syntax.Punctuation
}

// items lays out a list whose first line is settled.
func (b *builder) items(parts []part, how arrangement) {
	leading, hang := b.commasLead(parts), 0
	if how == onePerLine || how == padded {
		b.keepSections(parts, leading, false)
	}
	if leading {
		hang = len(", ")
		b.slots[b.next].indent += int32(hang)
	}
	// Comments among constants are about the lines that the author made.
	keepsLines := how == filled && b.hasComment(parts[0].First, parts[len(parts)-1].Last+1)
	var previous []part
	for n := 0; len(parts) > 0; n++ {
		var item []part
		item, parts = cutItem(parts)
		isValue := how == inPairs && n%2 == 1
		b.indent += hang
		switch {
		case n == 0:
			b.sequence(item)
		case isValue && !b.commaLeads(b.next, false):
			b.valueOfPair(item)
		default:
			fills := how == filled && (!keepsLines || !b.wasOnNewLine(item)) || how == padded && b.continuesPadding(previous, item)
			b.nextItem(item, b.commaLeads(b.next, leading), fills, hang)
		}
		b.indent -= hang
		previous = item
	}
}

// nextItem takes a comma and an item. The line ends before or after the comma, or if it fills, only when it is full.
func (b *builder) nextItem(item []part, leads, fills bool, hang int) {
	if !leads {
		b.token()
		hang = 0
	}
	if b.indent -= hang; fills {
		// Filled lines have no sections.
		b.slots[b.next].flags &^= apart
		b.openLine()
		defer b.close()
	} else {
		b.line()
	}
	if b.indent += hang; leads {
		if b.token(); b.slots[b.next].has(split) {
			b.line()
		}
	}
	b.sequence(item)
}

// valueOfPair takes a comma and a value, which stays beside its key if it can.
func (b *builder) valueOfPair(item []part) {
	if b.token(); b.endsInBracket(item) {
		b.sequence(item)
	} else {
		b.spill(item, false)
	}
}

// wasOnNewLine reports whether the author ended a line at the comma before an item.
func (b *builder) wasOnNewLine(item []part) bool {
	return hasLineEnd(b.gap(item[0].First-1)) || hasLineEnd(b.gap(item[0].First))
}

// followsJinjaComment reports whether a {# #} on its line may glue a token to the one before, so that it gets no line of its own.
func (b *builder) followsJinjaComment(i int) bool {
	return strings.Contains(b.gap(i), "{#") && !hasLineEnd(b.gap(i))
}

// continuesPadding reports whether an item may share a line with the one before it: both are constants with no name,
// and no comment is about one of them alone.
func (b *builder) continuesPadding(previous, item []part) bool {
	isPadding := func(item []part) bool { return len(item) == 1 && b.isConstant(item[0]) }
	if !isPadding(previous) || !isPadding(item) {
		return false
	}
	first, last := item[0].First, item[0].Last
	remarked := b.hasRemark(last) || last+1 < len(b.Tokens) && b.tree.Symbol(last+1) == "," && b.hasRemark(last+1)
	return !b.hasComment(first-1, first) && (!remarked || !b.wasOnNewLine(item))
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

// cutItem cuts a list at its first comma.
func cutItem(parts []part) (item, rest []part) {
	if i := find(parts, ","); i >= 0 {
		return parts[:i], parts[i+1:]
	}
	return parts, nil
}

// endsInBracket reports whether an item can break inside itself, and so should start where it is.
func (b *builder) endsInBracket(item []part) bool {
	return find(item, "call", "caseExpression", "parenthesized", "cast") == 0
}
