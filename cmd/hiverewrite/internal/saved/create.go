package saved

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
)

// SHOW CREATE TABLE is read by its layout, not as SQL: it has no semicolon, and
// Hive 2.3 leaves reserved words bare in structs and bucket lists.

func isCreate(line string) bool {
	head, rest, _ := strings.Cut(line, "`")
	switch head {
	case "CREATE TABLE ", "CREATE EXTERNAL TABLE ", "CREATE TEMPORARY TABLE ", "CREATE TEMPORARY EXTERNAL TABLE ":
		return strings.HasSuffix(strings.TrimRight(rest, " |"), "`(")
	case "CREATE VIEW ":
		_, after, _ := strings.Cut(rest, "` ")
		return hasAnyPrefix(after, "AS", "PARTITIONED ON ")
	}
	return false
}

func newCreateReader(line string) reader {
	head, rest, _ := strings.Cut(line, "`")
	r := result{kind: showCreate}
	if head == "CREATE VIEW " {
		name, _, _ := strings.Cut(rest, "` ")
		r.database, r.name = splitName(name)
		return &viewReader{result: r}
	}
	r.database, r.name = splitName(strings.TrimRight(rest, " (|"))
	r.External = strings.Contains(head, "EXTERNAL")
	return &createReader{result: r, temporary: strings.Contains(head, "TEMPORARY")}
}

type viewReader struct {
	result
	lines []string
}

func (v *viewReader) read(line string) error {
	v.lines = append(v.lines, strings.TrimRight(unquote(line), " "))
	return nil
}

func (v *viewReader) finish() (*result, error) {
	_, query, _ := strings.Cut(strings.Join(v.lines, "\n"), " AS")
	if v.View = strings.TrimRight(strings.TrimSpace(query), ";"); v.View == "" {
		return nil, errors.New("the view's query is missing; was the output cut short?")
	}
	return &v.result, nil
}

type createReader struct {
	result
	temporary bool
	// clause is the last line that was not indented, which says what the indented ones hold.
	clause string
	// listing is set until the bracket that closes a list of columns.
	listing bool
	// stored is set by the clauses that follow the partition columns.
	stored bool
	serde  string
}

func (c *createReader) read(line string) error {
	line = strings.TrimRight(unquote(line), " ")
	text := strings.TrimSpace(line)
	switch {
	case c.listing:
		return c.readColumn(text)
	case !strings.HasPrefix(line, " "):
		c.clause = text
		c.listing = isCreate(text) || text == "PARTITIONED BY ("
		c.stored = c.stored || hasAnyPrefix(text, "ROW FORMAT", "STORED ", "LOCATION", "TBLPROPERTIES")
	case c.clause == "CLUSTERED BY (":
		for name := range strings.SplitSeq(strings.TrimRight(text, ",)"), ",") {
			c.Buckets = append(c.Buckets, strings.ToLower(strings.Trim(name, " `")))
		}
	case c.clause == "ROW FORMAT SERDE":
		c.serde = strings.Trim(text, "'")
	case c.clause == "STORED AS INPUTFORMAT":
		c.Format = catalog.FormatOf(strings.Trim(text, "'"))
	case c.clause == "LOCATION":
		c.location = strings.Trim(text, "'")
	case c.clause == "TBLPROPERTIES (":
		key, value, _ := strings.Cut(text, "'='")
		c.SetProperty(strings.TrimPrefix(key, "'"), strings.TrimRight(value, "',);"))
	}
	return nil
}

// readColumn reads `name` type COMMENT 'text', with the comma or the bracket after it.
func (c *createReader) readColumn(text string) error {
	if c.listing = !strings.HasSuffix(text, ")"); text == ")" {
		return nil
	}
	name, rest, ok := strings.Cut(strings.TrimPrefix(text, "`"), "` ")
	if !ok || text[0] != '`' || c.listing && !strings.HasSuffix(rest, ",") {
		return errors.New("this is not a column as SHOW CREATE TABLE prints one; was the output cut short or edited?")
	}
	hiveType, _, _ := strings.Cut(rest[:len(rest)-1], " COMMENT '")
	return c.addColumn(strings.ReplaceAll(name, "``", "`"), hiveType, c.clause == "PARTITIONED BY (")
}

func (c *createReader) finish() (*result, error) {
	switch {
	case c.listing || !c.stored:
		return nil, errors.New("this SHOW CREATE TABLE stops before its storage; was the output cut short?")
	case c.temporary:
		return nil, nil
	}
	c.AllColumns = len(c.Columns) > 0
	c.SetSerDe(c.serde)
	return &c.result, nil
}

func (r *result) addColumn(name, hiveType string, partition bool) error {
	column := catalog.Column{Name: strings.ToLower(name), Type: strings.ToLower(strings.TrimSpace(hiveType))}
	depth := 0
	for i := range len(hiveType) {
		depth += nesting(hiveType[i])
	}
	if name == "" || column.Type == "" || column.Type[0] < 'a' || column.Type[0] > 'z' || depth != 0 {
		return fmt.Errorf("%q is not a Hive type, for column %q; was the output cut short?", hiveType, name)
	}
	// Hive 4 spells a struct otherwise in SHOW CREATE TABLE than anywhere else.
	column.Type = strings.ReplaceAll(strings.ReplaceAll(column.Type, "`", ""), ", ", ",")
	switch {
	case partition && slices.Contains(r.Columns, column):
		// Iceberg lists ordinary columns as partitions.
	case r.listed[column.Name]:
		return fmt.Errorf("column %q is listed twice", name)
	case partition:
		r.Partitions = append(r.Partitions, column)
	default:
		r.Columns = append(r.Columns, column)
	}
	if r.listed == nil {
		r.listed = map[string]bool{}
	}
	r.listed[column.Name] = true
	return nil
}
