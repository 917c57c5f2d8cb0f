package saved

import (
	"path/filepath"
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
)

const nullValue = "=__HIVE_DEFAULT_PARTITION__"

// A nullPartition is a row of SHOW PARTITIONS that has a NULL value. It does not name its table.
type nullPartition struct {
	columns []string
	origin  catalog.Origin
	// after counts the results before it in its file.
	after int
}

// partitionColumns returns the columns in a row such as dt=20240131/hr=09, and nil for any other line.
func partitionColumns(line string) (columns []string) {
	for pair := range strings.SplitSeq(unquote(strings.TrimSpace(line)), "/") {
		column, _, ok := strings.Cut(pair, "=")
		if !ok || column == "" || strings.ContainsAny(column, " \t,:'-#!") {
			return nil
		}
		columns = append(columns, strings.ToLower(column))
	}
	return columns
}

func isNullPartition(line string) bool {
	return strings.Contains(line, nullValue) && strings.Contains(unquote(strings.TrimSpace(line))+"/", nullValue+"/") && partitionColumns(line) != nil
}

// isPartitionList tells a file that holds SHOW PARTITIONS alone. It gives up at the first line of any other.
func isPartitionList(text string) (found bool) {
	for line := range lines(text) {
		line, prompted := cutPrompts(line)
		switch row := strings.Trim(line, "| "); {
		case prompted || row == "" || row == "partition" || isBorder(line) || isLog(line):
		case partitionColumns(row) == nil:
			return false
		default:
			found = true
		}
	}
	return found
}

func (p *parser) noteNullPartition(line string) error {
	err := p.close()
	next := nullPartition{partitionColumns(line), p.at, len(p.file.results)}
	if all := p.file.nulls; len(all) == 0 || all[len(all)-1].after != next.after || !slices.Equal(all[len(all)-1].columns, next.columns) {
		p.file.nulls = append(p.file.nulls, next)
	}
	return err
}

func (n nullPartition) fits(r *result) bool {
	return r.kind != describeColumn && r.Name != "" &&
		slices.EqualFunc(r.Partitions, n.columns, func(c catalog.Column, name string) bool { return c.Name == name })
}

// addNullPartition marks the last table with its columns before it in its file, or else each
// with them that the file's name mentions, or else each with them: a mark too many only holds a fix back.
func (s *sorter) addNullPartition(f *File, n nullPartition) {
	mark := &result{Table: catalog.Table{NullPartition: true, Origin: n.origin}, kind: showPartitions}
	names := s.ownersOf(f, n)
	if len(names) == 0 {
		s.warnf(mark, "this NULL partition is not read, as no saved table has its columns; save DESCRIBE FORMATTED of the table before it")
	}
	for _, name := range names {
		own := *mark
		own.Name = name
		s.byName[name] = append(s.byName[name], &own)
	}
}

func (s *sorter) ownersOf(f *File, n nullPartition) []string {
	for _, r := range slices.Backward(f.results[:n.after]) {
		if n.fits(r) {
			return []string{r.Name}
		}
	}
	var all, mentioned []string
	for _, name := range s.names {
		if slices.ContainsFunc(s.byName[name], n.fits) {
			if all = append(all, name); mentions(strings.ToLower(filepath.Base(n.origin.File)), s.byName[name][0].name) {
				mentioned = append(mentioned, name)
			}
		}
	}
	if mentioned != nil {
		return mentioned
	}
	return all
}
