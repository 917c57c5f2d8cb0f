package catalog

import (
	"bytes"
	"slices"
	"sync"
)

// partBytes is the least text that is worth a core of its own.
const partBytes = 512 << 10

// parseParts reads a large file as count files, side by side, cut before a table's header. It
// declines if any part has an error, as one cut inside a string does, or if two speak of one table.
func parseParts(name string, toml []byte, count int) (tables []Table, ok bool) {
	parts, errs := make([][]Table, count), make([]error, count)
	var readers sync.WaitGroup
	linesBefore := 0
	for i := 0; len(toml) > 0; i++ {
		end := len(toml) / (count - i)
		if header := bytes.Index(toml[end:], []byte("\n[tables.\"")); header >= 0 {
			end += header + 1
		} else {
			end = len(toml)
		}
		part, shift := toml[:end], linesBefore
		readers.Go(func() {
			parts[i], errs[i] = parse(name, part)
			for j := range parts[i] {
				parts[i][j].Origin.Line += shift
			}
		})
		toml, linesBefore = toml[end:], linesBefore+bytes.Count(part, []byte("\n"))
	}
	readers.Wait()
	tables = slices.Concat(parts...)
	names := make(map[string]bool, len(tables))
	for i := range tables {
		names[tables[i].Name] = true
	}
	return tables, len(names) == len(tables) && !slices.ContainsFunc(errs, func(err error) bool { return err != nil })
}
