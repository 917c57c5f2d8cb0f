package hive

import (
	"slices"
	"strings"
)

// releases are the columns of the tables, which `make generate-dialect` takes from Hive's jars.
var releases = [...]Version{{Major: 1, Minor: 2}, {Major: 2, Minor: 3}, {Major: 3, Minor: 1}, {Major: 4}, {Major: 4, Minor: 1}}

// Latest returns the newest Hive that the tables describe.
func Latest() Version { return releases[len(releases)-1] }

// absent is the cell of a release that has no such word or setting.
const absent = "-"

// A row has a cell for each release.
type row [len(releases)]string

// lookUp searches a table's sorted lines in place, so that a process need not index them.
func lookUp(table, name string) (cells row) {
	for table != "" {
		start := strings.LastIndexByte(table[:len(table)/2], '\n') + 1
		line, after, _ := strings.Cut(table[start:], "\n")
		switch key, rest, _ := strings.Cut(line, " "); {
		case key == name && key != "#":
			for i := range cells {
				cells[i], rest, _ = strings.Cut(strings.TrimSuffix(rest, "\r"), " ")
			}
			return cells
		case key < name:
			table = after
		default:
			table = table[:start]
		}
	}
	for i := range cells {
		cells[i] = absent
	}
	return cells
}

// names yields the name of each row of a table.
func names(table string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for line := range strings.Lines(table) {
			if name, _, _ := strings.Cut(line, " "); name != "#" && !yield(name) {
				return
			}
		}
	}
}

// of returns the cells that a version may be like: its own, or those of the releases on either side.
func (r row) of(v Version) []string {
	if !v.Known() {
		return r[1:]
	}
	next := slices.IndexFunc(releases[:], func(release Version) bool { return !v.AtLeast(release.Major, release.Minor) })
	switch {
	case next < 0:
		return r[len(r)-1:]
	case next == 0:
		return r[:1]
	case releases[next-1] == v:
		return r[next-1 : next]
	}
	return r[next-1 : next+1]
}

func all(cells []string, value string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != value })
}
