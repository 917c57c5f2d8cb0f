package syntax

import (
	"slices"
	"strings"

	"hiverewrite/gen"
	"hiverewrite/rewrite/internal/script"
)

var timeUnits = strings.Fields("year quarter month week day hour minute second millisecond microsecond")

// signedInterval refuses INTERVAL -2 DAY, as Hive does. The grammar, which takes reserved words as names, would read a subtraction.
func signedInterval(st *script.Statement, types []int16) *Error {
	text := func(i int) string { return st.Text[st.Tokens[i].Start:st.Tokens[i].End] }
	for i := range max(0, len(st.Tokens)-3) {
		if types[i] == gen.INTERVAL && (i == 0 || types[i-1] != gen.DOT) && (text(i+1) == "-" || text(i+1) == "+") &&
			slices.Contains(timeUnits, strings.TrimSuffix(strings.ToLower(text(i+3)), "s")) {
			return &Error{spanAt(st.Text, st.Tokens, i+1), "the sign of an interval goes in quotes, as in INTERVAL '-2' DAY"}
		}
	}
	return nil
}
