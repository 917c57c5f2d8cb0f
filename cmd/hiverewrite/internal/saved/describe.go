package saved

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/accuracy"
	"hiverewrite/rewrite/catalog"
)

// A tableReader reads DESCRIBE FORMATTED of a table, a view or a partition.
type tableReader struct {
	result
	delimiter string
	// section is the last heading, such as # Storage Information, and label the last first cell under it.
	section, label string
	// formatted is set by a header that only DESCRIBE FORMATTED prints.
	formatted, detailed, stored                   bool
	headless, isView, ofPartition, throughBeeline bool
	serde                                         string
	query                                         []string
}

// awaits reports whether a row that opens with col_name is part of this result.
func (t *tableReader) awaits(line string) bool {
	if isColumnHeader(line) {
		return strings.HasPrefix(line, "#") && strings.HasPrefix(t.section, "# Partition ") && t.label == ""
	}
	// A column may be called col_name.
	return !t.detailed
}

func (t *tableReader) read(line string) error {
	first, rest := row{line, t.delimiter}.cut()
	switch {
	case first == "# col_name":
		t.formatted = t.formatted || t.section == ""
	case strings.HasPrefix(first, "# "):
		t.section, t.label = first, ""
		t.detailed = t.detailed || strings.HasPrefix(first, "# Detailed ")
		t.ofPartition = t.ofPartition || first == "# Detailed Partition Information"
		t.throughBeeline = strings.Contains(rest.text, "NULL")
		t.stored = t.stored || first == "# Storage Information"
	case t.detailed:
		t.readDetail(first, rest)
	case t.headless:
		t.label = first
	case first == "" || isColumnHeader(line):
		// A comment's further lines have no name.
	case t.section == "" || t.section == "# Partition Information":
		hiveType, _ := rest.cut()
		if t.label = first; first != "Detailed Table Information" {
			return t.addColumn(first, hiveType, t.section != "")
		}
	}
	return nil
}

func (t *tableReader) readDetail(label string, rest row) {
	value, last := rest.cut()
	if label == "" {
		switch t.label {
		case "Table Parameters:":
			if t.SetProperty(value, clean(last.text)); value == accuracy.Key {
				t.accurate = accuracy.Parse(strings.ReplaceAll(clean(last.text), `\"`, `"`))
			}
		case "View Expanded Text:", "Expanded Query:":
			t.query = append(t.query, last.whole())
		}
		return
	}
	switch t.label = label; label {
	case "Database:":
		t.database = strings.ToLower(value)
	case "Table:":
		// A partition's details name the table, and so does a constraint.
		_, t.name = splitName(value)
	case "Location:":
		t.location = rest.butLast()
	case "Table Type:":
		t.isView, t.External = value == "VIRTUAL_VIEW", value == "EXTERNAL_TABLE"
	case "SerDe Library:":
		t.serde = value
	case "InputFormat:":
		if value != "null" {
			t.Format = catalog.FormatOf(value)
		}
	case "Bucket Columns:":
		t.Buckets = strings.FieldsFunc(strings.ToLower(value), func(c rune) bool { return strings.ContainsRune("[, ]", c) })
	case "View Expanded Text:", "Expanded Query:":
		t.query = []string{rest.butLast()}
	default:
		if t.section == "# Primary Key" || t.section == "# Unique Constraints" {
			t.readKey(label, rest)
		}
	}
}

func (t *tableReader) readKey(label string, rest row) {
	if label == "Constraint Name:" {
		t.Unique = append(t.Unique, nil)
	}
	var columns []string
	switch name, isColumn := strings.CutPrefix(label, "Column Name:"); {
	case len(t.Unique) == 0:
		return
	case isColumn && name != "":
		columns = []string{name}
	case isColumn || label == "Column Names:":
		columns = slices.DeleteFunc(rest.cells(), func(cell string) bool { return cell == "" })
	}
	key := &t.Unique[len(t.Unique)-1]
	for _, column := range columns {
		*key = append(*key, strings.ToLower(column))
	}
	// Hive 2.3 puts a key on one row, of which Beeline shows two columns, so there may be more.
	if label == "Column Names:" && len(columns) == 2 && t.throughBeeline {
		*key = nil
	}
}

func (t *tableReader) finish() (*result, error) {
	switch {
	case !t.detailed && len(t.Columns) == 0 && !t.formatted && !t.headless:
		// Beeline's header stands above Hive's.
		return nil, nil
	case !t.detailed && !t.formatted:
		return &result{kind: describePlain}, nil
	case !t.stored:
		return nil, errors.New("this DESCRIBE FORMATTED stops before its storage; was the output cut short?")
	}
	t.kind, t.AllColumns = describeTable, len(t.Columns) > 0
	if t.SetSerDe(t.serde); !t.accurate.Rows() {
		t.Rows = 0
	}
	if t.Unique = slices.DeleteFunc(t.Unique, func(key []string) bool { return key == nil }); len(t.Unique) == 0 {
		t.Unique = nil
	}
	slices.SortFunc(t.Unique, slices.Compare)
	if len(t.Buckets) == 0 {
		t.Buckets = nil
	}
	if t.ofPartition {
		// A partition may be stored otherwise than its table, and may lack columns that were added later.
		t.Table = catalog.Table{Partitions: t.Partitions}
	}
	if t.isView {
		t.Table = catalog.Table{Columns: t.Columns, Partitions: t.Partitions, AllColumns: t.AllColumns, View: strings.TrimSpace(strings.Join(t.query, "\n"))}
		if t.View == "" {
			return nil, errors.New("the view's query is missing; was the output cut short?")
		}
	}
	return &t.result, nil
}

// A columnReader reads DESCRIBE FORMATTED of a column: one row under a header before Hive 3, and a row for each figure since.
type columnReader struct {
	delimiter string
	header    []string
	column    catalog.Column
	distinct  string
}

func (c *columnReader) read(line string) error {
	cells := append(row{line, c.delimiter}.cells(), "", "")
	switch at := slices.Index(c.header, "distinct_count"); {
	case isColumnHeader(line):
		c.header = cells
	case at >= 0:
		if c.column.Name == "" && cells[0] != "" && at < len(cells) {
			c.column, c.distinct = catalog.Column{Name: cells[0], Type: cells[1]}, cells[at]
		}
	case cells[0] == "col_name":
		c.column.Name = cells[1]
	case cells[0] == "data_type":
		c.column.Type = cells[1]
	case cells[0] == "distinct_count":
		c.distinct = cells[1]
	}
	return nil
}

func (c *columnReader) finish() (*result, error) {
	if c.distinct == "" {
		return nil, nil
	}
	count, err := strconv.ParseInt(c.distinct, 10, 64)
	if err != nil {
		return nil, errors.New("distinct_count is not a whole number")
	}
	if count <= 0 {
		return nil, nil
	}
	r := &result{kind: describeColumn}
	err = r.addColumn(c.column.Name, c.column.Type, false)
	r.Distinct, r.Estimated = map[string]int64{strings.ToLower(c.column.Name): count}, true
	return r, err
}
