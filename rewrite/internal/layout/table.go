package layout

// Names and types that are wider than this stick out of their column.
const (
	maxNameWidth = 40
	maxTypeWidth = 24
)

// columns lays out a list of column definitions. With a line for each, their types and comments line up.
func (b *builder) columns(parts []part) {
	open := find(parts, "(")
	if open < 0 {
		b.sequence(parts)
		return
	}
	b.plain(parts[:open])
	inside := parts[open+1 : len(parts)-1]
	b.enclose(func() {
		b.group().short = len(inside) > 1
		b.items(inside, onePerLine)
		b.alignColumns(inside)
	})
}

// columnDefinition keeps a comment on its column's line, however long, so that the list reads as a table.
func (b *builder) columnDefinition(parts []part) {
	at := find(parts, "comment")
	if at < 0 {
		at = len(parts)
	}
	b.sequence(parts[:at])
	b.plain(parts[at:])
}

// A cell is a range of tokens. Padding goes after it.
type cell struct{ first, last int }

func (b *builder) alignColumns(parts []part) {
	var names, types []cell
	for _, p := range parts {
		if p.Rule == "partitionColumn" {
			p = p.Children[0]
		}
		switch last := len(p.Children) - 1; {
		case p.Rule == "comment":
			names = append(names, cell{p.First - 1, p.First - 1})
		case p.Rule == "columnDefinition" && last > 0:
			if names = append(names, cell{p.First, p.First}); p.Children[last].Rule == "comment" {
				types = append(types, cell{p.First + 1, p.Children[last].First - 1})
			}
		}
	}
	b.align(names, maxNameWidth)
	b.align(types, maxTypeWidth)
}

func (b *builder) align(cells []cell, limit int) {
	widest := 0
	for _, c := range cells {
		if width := b.flatWidth(c.first, c.last); width <= limit {
			widest = max(widest, width)
		}
	}
	for _, c := range cells {
		s := &b.slots[c.last+1]
		s.table, s.padding = b.current, uint8(max(0, widest-b.flatWidth(c.first, c.last)))
	}
}

func (b *builder) properties(parts []part) {
	b.enclose(func() {
		b.group().short = len(parts) > 3
		b.items(parts[1:len(parts)-1], onePerLine)
	})
}

func (b *builder) primitiveType(parts []part) {
	if len(parts) > 1 && parts[1].Rule == "(" {
		b.slots[parts[1].First].flags &^= spaced
	}
	b.plain(parts)
}

// complexType breaks only between the fields of a struct or the members of a union.
func (b *builder) complexType(parts []part) {
	b.token()
	b.tight()
	inside := parts[2 : len(parts)-1]
	if parts[0].Rule == "STRUCT" || parts[0].Rule == "UNIONTYPE" {
		b.enclose(func() { b.items(inside, onePerLine) })
		return
	}
	b.token()
	b.tight()
	b.plain(inside)
	b.tight()
	b.token()
}
