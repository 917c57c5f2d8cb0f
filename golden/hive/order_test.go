//go:build hive

package hive

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sortKey is an ORDER BY key, resolved to an output column.
type sortKey struct {
	column                          int
	numeric, descending, nullsFirst bool
}

var (
	lastOrderBy  = regexp.MustCompile(`(?is)^.*\bORDER\s+BY\s+([^()]*)$`)
	orderItem    = regexp.MustCompile(`(?i)^\s*(\S+)(?:\s+(ASC|DESC))?(?:\s+NULLS\s+(FIRST|LAST))?\s*$`)
	writeTarget  = regexp.MustCompile(`(?is)(?:\bINSERT\s+(?:INTO|OVERWRITE)\s.*?|^CREATE\s.*?\bAS\s+)(\(?\s*\b(?:SELECT|WITH)\b)`)
	insertTarget = regexp.MustCompile(`(?is)^.*\bINSERT\s+(?:INTO(?:\s+TABLE)?|OVERWRITE\s+TABLE)\s+([\w.]+)`)
	dynamicWrite = regexp.MustCompile(`(?i)\bPARTITION\s*\((?:[^()]*,)?\s*\w+\s*\)`)
	columnList   = regexp.MustCompile(`(?is)\bINSERT\s+INTO\s+(?:TABLE\s+)?(\w+)\s*\(([\w\s,]+)\)`)
	numericType  = regexp.MustCompile(`int$|^(float|double|decimal)`)
)

// sortKeys resolves as many leading keys of a statement's closing ORDER BY as name output columns.
func (w *warehouse) sortKeys(statement string, result Result) ([]sortKey, error) {
	clause := lastOrderBy.FindStringSubmatch(statement)
	if clause == nil {
		return nil, nil
	}
	// Hive shuffles the rows again to fill buckets, so whatever order is left there is chance.
	if target := insertTarget.FindStringSubmatch(statement); target != nil {
		definition, err := w.Run("SHOW CREATE TABLE " + target[1])
		if err != nil && !Refused(err) || strings.Contains(strings.Join(definition.Rows, " "), "CLUSTERED BY") {
			return nil, err
		}
	}
	if query := writeTarget.ReplaceAllString(statement, "$1"); query != statement {
		var err error
		if result, err = w.Compile(query); Refused(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	var keys []sortKey
	for item := range strings.SplitSeq(clause[1], ",") {
		match := orderItem.FindStringSubmatch(item)
		if match == nil {
			break
		}
		name := match[1]
		// Another output may have taken the bare name of a qualified key.
		if renamed := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(name) + `\s+AS\s+(\w+)`).FindStringSubmatch(statement); renamed != nil &&
			strings.Contains(name, ".") && outputColumn(strings.ToLower(renamed[1]), result.Columns) >= 0 {
			name = renamed[1]
		}
		column := outputColumn(strings.ToLower(strings.ReplaceAll(name, "`", "")), result.Columns)
		if column < 0 {
			break
		}
		key := sortKey{column: column, numeric: numericType.MatchString(result.Types[column])}
		key.descending = strings.EqualFold(match[2], "DESC")
		// NULL is the least value before Hive 4 and the greatest in Hive 4.
		key.nullsFirst = key.descending == (w.Version == Hive4)
		if match[3] != "" {
			key.nullsFirst = strings.EqualFold(match[3], "FIRST")
		}
		keys = append(keys, key)
	}
	return keys, w.followColumnList(statement, keys)
}

// followColumnList points the keys at the columns of the table that an INSERT's list fills with them.
func (w *warehouse) followColumnList(statement string, keys []sortKey) error {
	list := columnList.FindStringSubmatch(statement)
	if list == nil {
		return nil
	}
	table, err := w.Compile("SELECT * FROM " + list[1])
	if err != nil {
		return err
	}
	names := strings.Split(strings.ToLower(list[2]), ",")
	for i, key := range keys {
		keys[i].column = outputColumn(strings.TrimSpace(names[key.column]), table.Columns)
	}
	return nil
}

func outputColumn(name string, columns []string) int {
	if ordinal, err := strconv.Atoi(name); err == nil && ordinal <= len(columns) {
		return ordinal - 1
	}
	if i := slices.Index(columns, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(columns, func(column string) bool { return unqualified(column) == unqualified(name) })
}

func (k sortKey) value(r row) string {
	if values := strings.Split(r.text, "\t"); k.column < len(values) {
		return values[k.column]
	}
	return ""
}

func (k sortKey) compare(a, b row) int {
	x, y := k.value(a), k.value(b)
	order := strings.Compare(x, y)
	switch {
	case order == 0:
		return 0
	case x == "NULL" || y == "NULL":
		if (x == "NULL") == k.nullsFirst {
			return -1
		}
		return 1
	case k.numeric:
		m, _ := strconv.ParseFloat(x, 64)
		n, _ := strconv.ParseFloat(y, 64)
		order = cmp.Compare(m, n)
	}
	if k.descending {
		return -order
	}
	return order
}

// sorted tells whether the rows of each file are in order. Returned rows have no file that shows where
// one reducer's rows end, so there only rows with the same first key are compared.
func sorted(rows []row, keys []sortKey) bool {
	for i := 1; i < len(rows); i++ {
		a, b := rows[i-1], rows[i]
		if a.file != b.file || a.file == "" && keys[0].compare(a, b) != 0 {
			continue
		}
		for _, key := range keys {
			if order := key.compare(a, b); order > 0 {
				return false
			} else if order < 0 {
				break
			}
		}
	}
	return true
}

// together tells whether, in each partition, the rows of each first key form one run in one file.
func together(rows []row, keys []sortKey) bool {
	seen := map[[2]string]bool{}
	for i, r := range rows {
		if i > 0 && rows[i-1].file == r.file && keys[0].compare(rows[i-1], r) == 0 {
			continue
		}
		group := [2]string{path.Dir(r.file), keys[0].value(r)}
		if seen[group] {
			return false
		}
		seen[group] = true
	}
	return true
}
