package saved

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
)

const nullValue = "=__HIVE_DEFAULT_PARTITION__"

// nullPartitionColumns returns the columns in a row of SHOW PARTITIONS that has a NULL value, and nil for any other line.
func nullPartitionColumns(line string) (columns []string) {
	if !strings.Contains(line, nullValue) {
		return nil
	}
	name := unquote(strings.TrimSpace(line))
	if !strings.Contains(name+"/", nullValue+"/") {
		return nil
	}
	for pair := range strings.SplitSeq(name, "/") {
		column, _, ok := strings.Cut(pair, "=")
		if !ok || strings.ContainsAny(column, " \t,:'") {
			return nil
		}
		columns = append(columns, strings.ToLower(column))
	}
	return columns
}

// noteNullPartition marks the last table so far with these partition columns, as SHOW PARTITIONS names none.
func (p *parser) noteNullPartition(columns []string) error {
	if err := p.close(); err != nil {
		return err
	}
	for _, r := range slices.Backward(p.file.results) {
		if slices.EqualFunc(r.Partitions, columns, func(c catalog.Column, name string) bool { return c.Name == name }) {
			r.NullPartition = true
			break
		}
	}
	return nil
}
