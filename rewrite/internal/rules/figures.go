package rules

import (
	"fmt"
	"math"
	"strconv"
)

// RowCount spells a number of rows.
func RowCount(rows float64, estimate bool) string {
	if rows == 1 {
		return Figure(rows, estimate) + " row"
	}
	return Figure(rows, estimate) + " rows"
}

// Figure spells a number with thousands separators, and one decimal below ten.
func Figure(n float64, estimate bool) string {
	text := strconv.FormatFloat(math.Round(n), 'f', 0, 64)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if n < 10 {
		text = strconv.FormatFloat(math.Round(n*10)/10, 'f', -1, 64)
	} else if n >= 1e15 {
		text = strconv.FormatFloat(n, 'e', 1, 64)
	}
	if estimate {
		return "about " + text
	}
	return text
}

// ByteCount spells a size.
func ByteCount(bytes float64) string {
	unit := min(int(math.Log10(max(bytes, 1))/3), 5)
	return fmt.Sprintf("%s %s", Figure(bytes/math.Pow10(3*unit), false), [...]string{"bytes", "KB", "MB", "GB", "TB", "PB"}[unit])
}
