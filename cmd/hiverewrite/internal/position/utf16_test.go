package position

import "testing"

func TestUTF16(t *testing.T) {
	const text = "\ufeffa中😀b\r\nア\rc\n"
	x := NewUTF16(text)
	// Out of order, since each answer is counted from the last.
	for _, row := range [][3]int{{11, 0, 5}, {3, 0, 1}, {7, 0, 3}, {0, 0, 0}, {12, 0, 6}, {17, 1, 1}, {14, 1, 0}, {18, 2, 0}, {20, 3, 0}} {
		if line, unit := x.Locate(row[0]); line != row[1] || unit != row[2] {
			t.Errorf("Locate(%d) = %d:%d, want %d:%d", row[0], line, unit, row[1], row[2])
		}
		if offset := x.Offset(row[1], row[2]); offset != row[0] {
			t.Errorf("Offset(%d, %d) = %d, want %d", row[1], row[2], offset, row[0])
		}
	}
	for _, row := range [][3]int{{7, 0, 4}, {12, 0, 99}, {20, 99, 0}} {
		if offset := x.Offset(row[1], row[2]); offset != row[0] {
			t.Errorf("Offset(%d, %d) = %d, want %d", row[1], row[2], offset, row[0])
		}
	}
	for _, row := range [][3]int{{13, 0, 6}, {99, 3, 0}, {-1, 0, 0}} {
		if line, unit := x.Locate(row[0]); line != row[1] || unit != row[2] {
			t.Errorf("Locate(%d) = %d:%d, want %d:%d", row[0], line, unit, row[1], row[2])
		}
	}
}
