package catalog

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// formatVersion is the newest catalog format that Parse reads.
const formatVersion = 1

// Parse reads a catalog file: an optional version, and a [tables.NAME] section
// for each table. Tables and their columns keep the order in which they are
// written. An error starts with name and the line.
func Parse(name string, toml []byte) ([]Table, error) {
	toml = bytes.TrimPrefix(toml, []byte("\ufeff"))
	tables, err := parse(toml)
	if err != nil {
		return nil, locate(name, toml, err)
	}
	return tables, nil
}

func parse(toml []byte) ([]Table, error) {
	root, err := parseDocument(toml)
	if err != nil {
		return nil, err
	}
	// The version comes first, since it explains the keys that a newer file adds.
	if version := root.find("version"); version != nil {
		if err := checkVersion(version); err != nil {
			return nil, err
		}
	}
	var tables []Table
	for entry := range root.children {
		switch entry.key {
		case "version":
		case "tables":
			tables, err = readTables(entry)
		default:
			err = entry.faultf(`unknown key %q; a table's facts go under [tables."db.name"]`, entry.key)
		}
		if err != nil {
			return nil, err
		}
	}
	return tables, nil
}

func checkVersion(n *node) error {
	version, err := readCount(n)
	switch {
	case err != nil || version == 0:
		return n.faultf("version must be a whole number, such as %d", formatVersion)
	case version > formatVersion:
		return n.faultf("this file has format version %d, and this hiverewrite reads up to %d; upgrade hiverewrite", version, formatVersion)
	}
	return nil
}

func readTables(n *node) ([]Table, error) {
	if !n.isTable() {
		return nil, n.faultf(`tables must hold a section for each table, such as [tables."shop.orders"]`)
	}
	tables := make([]Table, 0, n.size())
	seen := make(map[string]bool, n.size())
	for entry := range n.children {
		table, err := readTable(entry)
		if err != nil {
			return nil, err
		}
		if seen[table.Name] {
			return nil, entry.faultf("table %s is defined twice", table.Name)
		}
		seen[table.Name] = true
		tables = append(tables, table)
	}
	return tables, nil
}

func readTable(n *node) (Table, error) {
	name, err := readTableName(n)
	if err != nil {
		return Table{}, err
	}
	if !n.isTable() {
		return Table{}, n.faultf("%q must be a section, such as [tables.%q]", n.key, n.key)
	}
	table := Table{Name: name}
	for fact := range n.children {
		switch fact.key {
		case "columns":
			table.Columns, err = readColumns(fact)
		case "partitions":
			table.Partitions, err = readColumns(fact)
		case "rows":
			table.Rows, err = readCount(fact)
		case "bytes":
			table.Bytes, err = readCount(fact)
		case "unique":
			table.Unique, err = readUnique(fact)
		case "distinct":
			table.Distinct, err = readDistinct(fact)
		case "time-partition":
			table.TimePartition, err = readTimePartition(fact)
		default:
			err = unknownFact(n, fact)
		}
		if err != nil {
			return Table{}, err
		}
	}
	for _, partition := range table.Partitions {
		if hasColumn(table.Columns, partition.Name) {
			return Table{}, n.find("columns").faultf("%q is a partition column, so leave it out of columns", partition.Name)
		}
	}
	if table.TimePartition != nil && table.Partitions != nil {
		for format := range n.find("time-partition").find("formats").children {
			if !hasColumn(table.Partitions, strings.ToLower(format.key)) {
				return Table{}, format.faultf("%q is not among the table's partitions", format.key)
			}
		}
	}
	return table, nil
}

func hasColumn(columns []Column, name string) bool {
	for _, column := range columns {
		if column.Name == name {
			return true
		}
	}
	return false
}

func unknownFact(table, fact *node) error {
	if fact.declared && !table.declared && !strings.Contains(table.key, ".") {
		return fact.faultf("unknown key %q; a name with a database needs quotes: [tables.%q]", fact.key, table.key+"."+fact.key)
	}
	return fact.faultf("unknown key %q; a table takes columns, partitions, rows, bytes, unique, distinct and time-partition", fact.key)
}

func readTableName(n *node) (string, error) {
	name := strings.ToLower(n.key)
	if !strings.Contains(name, ".") {
		name = "default." + name
	}
	database, table, _ := strings.Cut(name, ".")
	if database == "" || table == "" || strings.Contains(table, ".") || strings.ContainsAny(name, "` \t") {
		return "", n.faultf("%q is not a table name; write table or database.table, with no backticks", n.key)
	}
	return name, nil
}

// eachColumn visits the entries of a table whose keys are column names.
func eachColumn(n *node, example string, visit func(name string, value *node) error) error {
	if !n.isTable() {
		return n.faultf("%s must look like %s", n.key, example)
	}
	// The document has refused equal keys, so only folding can make two collide.
	var folded map[string]bool
	for entry := range n.children {
		name := strings.ToLower(entry.key)
		if name == "" {
			return entry.faultf("a column needs a name")
		}
		if name != entry.key {
			if folded[name] || n.find(name) != nil {
				return entry.faultf("column %q is defined twice", name)
			}
			if folded == nil {
				folded = make(map[string]bool)
			}
			folded[name] = true
		}
		if err := visit(name, entry); err != nil {
			return err
		}
	}
	return nil
}

func readColumns(n *node) ([]Column, error) {
	if n.columns != nil {
		return n.columns, nil
	}
	columns := make([]Column, 0, n.size())
	err := eachColumn(n, `{ dt = "string" }`, func(name string, value *node) error {
		hiveType, err := readText(value, "string")
		columns = append(columns, Column{name, strings.ToLower(hiveType)})
		return err
	})
	return columns, err
}

func readDistinct(n *node) (map[string]int64, error) {
	distinct := make(map[string]int64, n.size())
	err := eachColumn(n, "{ cid = 40_000 }", func(name string, value *node) (err error) {
		distinct[name], err = readCount(value)
		return err
	})
	return distinct, err
}

func readUnique(n *node) ([][]string, error) {
	const shape = `unique must be a list of keys, each a list of columns, such as [["oid"], ["cid", "dt"]]`
	if n.kind != unstable.Array {
		return nil, n.faultf(shape)
	}
	var keys [][]string
	for key := range n.children {
		var columns []string
		if key.kind != unstable.Array || key.first == nil {
			return nil, key.faultf(shape)
		}
		for column := range key.children {
			if column.kind != unstable.String || column.text == "" {
				return nil, column.faultf(shape)
			}
			columns = append(columns, strings.ToLower(column.text))
		}
		keys = append(keys, columns)
	}
	return keys, nil
}

func readCount(n *node) (int64, error) {
	if n.kind == unstable.Integer {
		if count, err := strconv.ParseInt(n.text, 0, 64); err == nil && count >= 0 {
			return count, nil
		}
	}
	return 0, n.faultf("%s must be a whole number from 0 up, such as 40_000", n.key)
}

func readText(n *node, example string) (string, error) {
	text := strings.TrimSpace(n.text)
	if n.kind != unstable.String || text == "" {
		return "", n.faultf("%s must be a string, such as %q", n.key, example)
	}
	return text, nil
}
