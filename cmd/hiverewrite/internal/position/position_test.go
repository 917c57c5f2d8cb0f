package position

import "testing"

func TestLocate(t *testing.T) {
	index := NewIndex("\ufeffab\r\n订单x\n")
	for _, test := range []struct{ offset, line, column int }{
		{0, 1, 1}, {3, 1, 1}, {4, 1, 2}, {13, 2, 3}, {10, 2, 2}, {7, 2, 1}, {15, 3, 1}, {5, 1, 3},
	} {
		if line, column := index.Locate(test.offset); line != test.line || column != test.column {
			t.Errorf("offset %d is at %d:%d, want %d:%d", test.offset, line, column, test.line, test.column)
		}
	}
}

func TestAround(t *testing.T) {
	for _, test := range []struct {
		text          string
		offset, reach int
		before, after string
	}{
		{"\ufeffab\r\nc", 4, 10, "a", "b"},
		{"a\nbc", 4, 10, "bc", ""},
		{"订单订单", 6, 4, "单", "订"},
	} {
		if before, after := Around(test.text, test.offset, test.reach); before != test.before || after != test.after {
			t.Errorf("%q at %d: got %q and %q", test.text, test.offset, before, after)
		}
	}
}
