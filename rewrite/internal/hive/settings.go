package hive

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// settingsTable has the hive.* keys. A cell is absent, tolerated, a default, or + for one that is not recorded.
//
//go:embed settings.txt
var settingsTable string

// tolerated is the cell of a key that SET accepts, although Hive does not define it.
const tolerated = "~"

func (v Version) setting(key string) []string { return lookUp(settingsTable, key).of(v) }

func undefined(cell string) bool { return cell == absent || cell == tolerated }

// Refuses reports whether the version is sure to fail on a SET of a hive.* key.
func (v Version) Refuses(key string) bool { return all(v.setting(key), absent) }

// Defines reports whether the version is sure to have a hive.* key.
func (v Version) Defines(key string) bool { return !slices.ContainsFunc(v.setting(key), undefined) }

// MayDefine is Defines for any of the releases that the version may be like.
func (v Version) MayDefine(key string) bool {
	return slices.ContainsFunc(v.setting(key), func(cell string) bool { return !undefined(cell) })
}

// Default returns the value that a key has on the version unless it is set, or "" if that is in doubt.
func (v Version) Default(key string) string {
	if cells := v.setting(key); all(cells, cells[0]) && !undefined(cells[0]) && cells[0] != "+" {
		return cells[0]
	}
	return ""
}

// IsSwitch reports whether a key takes only true and false, wherever the version may have it.
func (v Version) IsSwitch(key string) bool {
	return v.MayDefine(key) && !slices.ContainsFunc(v.setting(key), func(cell string) bool {
		return cell != "true" && cell != "false" && cell != absent
	})
}

// Lifetime returns the first and the last of the tables' releases that define a
// key. They are unknown if none does.
func Lifetime(key string) (first, last Version) {
	for i, cell := range lookUp(settingsTable, key) {
		if undefined(cell) {
			continue
		}
		if last = releases[i]; !first.Known() {
			first = last
		}
	}
	return first, last
}

// slipEdits is the most edits by which one key counts as a slip for another.
const slipEdits = 2

// Nearest returns the version's key that is most like key, letter case aside, or ""
// if none comes near. slip is set if the two differ by no more than a slip of the hand.
func (v Version) Nearest(key string) (nearest string, slip bool) {
	key = strings.ToLower(key)
	words, edits := strings.Split(key, "."), len(key)/3+1
	// fuller is the shortest key with all the words, as when one was left out.
	fuller := ""
	for name := range names(settingsTable) {
		lower := strings.ToLower(name)
		lacks := func(word string) bool { return !strings.Contains(lower+".", "."+word+".") }
		if !slices.ContainsFunc(words[1:], lacks) && (fuller == "" || len(name) < len(fuller)) && v.MayDefine(name) {
			fuller = name
		}
		if max(len(name)-len(key), len(key)-len(name)) >= edits {
			continue
		}
		if distance := levenshtein.ComputeDistance(key, lower); distance < edits && v.MayDefine(name) {
			nearest, edits = name, distance
		}
	}
	if nearest != "" && edits <= slipEdits {
		return nearest, true
	}
	return cmp.Or(fuller, nearest), false
}

// SuccessorOf names, for the end of a message, what took a removed key's place.
func SuccessorOf(key string) string {
	switch key {
	case SortDynamic:
		return "; its successor is " + SortDynamic + ".threshold"
	case "hive.strict.checks.large.query":
		return "; its successors are hive.strict.checks.orderby.no.limit and hive.strict.checks.no.partition.filter"
	case "hive.limit.query.max.table.partition":
		return "; its successor is hive.metastore.limit.partition.request"
	}
	return ""
}

// SortDynamic is a switch that Hive 4 has replaced with a threshold.
const SortDynamic = "hive.optimize.sort.dynamic.partition"
