package layout

// A remark is a comment that ends a line of code.
type remark struct {
	// offset is its place in the output.
	offset, line, column, width int
}

// maxRemarkPadding is the furthest that a remark moves from its code.
const maxRemarkPadding = 32

// alignRemarks appends text to out, with the remarks of neighbouring lines in one column.
func alignRemarks(out, text []byte, remarks []remark, lineWidth int) []byte {
	copied := 0
	for len(remarks) > 0 {
		n, column := alignedRun(remarks, lineWidth)
		for _, r := range remarks[:n] {
			out = append(append(out, text[copied:r.offset]...), blanks(column-r.column)...)
			copied = r.offset
		}
		remarks = remarks[n:]
	}
	return append(out, text[copied:]...)
}

// alignedRun returns how many remarks share a column with the first, and that column.
func alignedRun(remarks []remark, lineWidth int) (n, column int) {
	left, room := remarks[0].column, lineWidth
	for ; n < len(remarks); n++ {
		r := remarks[n]
		// A remark that fits is not pushed over the edge.
		if r.column+r.width <= lineWidth {
			room = min(room, lineWidth-r.width)
		}
		left = min(left, r.column)
		right := max(column, r.column)
		if n > 0 && (r.line > remarks[n-1].line+1 || right-left > maxRemarkPadding || right > room) {
			break
		}
		column = right
	}
	return n, column
}
