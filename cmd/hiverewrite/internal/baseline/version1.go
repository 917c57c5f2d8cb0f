package baseline

import (
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/position"
	"hiverewrite/rewrite"
)

// version1Rules are those that a baseline of format version 1 knew.
var version1Rules = strings.Fields(`join-order partition-filter partition-policy order-by full-scan reserved-word clause-order
	partition-spec partition-literal setting table-property strict-mode comment-hazard unpartitioned-table row-update storage-format
	small-files sort-on-insert single-reducer skew session-settings memory-settings null-order dotted-name removed-setting
	timestamp-cast subquery-order order-by-position changed-function removed-index table-type syntax template format`)

// version1Subject is what version 1 hashed: the finding's own lines, which only LF ended, without their white space.
func version1Subject(source string, f rewrite.Finding) string {
	end := min(max(f.Start, f.End), f.Start+reach, len(source))
	before, _ := position.Near(source, f.Start, reach)
	_, after := position.Near(source, end, reach)
	before = strings.TrimPrefix(before[strings.LastIndexByte(before, '\n')+1:], "\ufeff")
	after, _, _ = strings.Cut(after, "\n")
	return strings.Join(strings.Fields(f.Table+" "+before+source[min(f.Start, end):end]+after), "")
}
