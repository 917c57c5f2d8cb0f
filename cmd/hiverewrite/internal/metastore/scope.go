package metastore

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// A Scope selects tables by patterns of the form database[.table]. An empty one selects them all.
type Scope []pattern

type pattern struct{ written, database, table string }

// ParseScope reads names such as shop, shop.orders and shop.fact_*.
func ParseScope(names []string) (Scope, error) {
	var scope Scope
	for _, name := range names {
		database, table, qualified := strings.Cut(strings.ToLower(strings.ReplaceAll(name, "`", "")), ".")
		if !qualified {
			table = "*"
		}
		if _, err := path.Match(database+"."+table, ""); err != nil || database == "" || table == "" || strings.Contains(table, ".") {
			return nil, fmt.Errorf("%q is not a database or a database.table; * in a name stands for any letters", name)
		}
		scope = append(scope, pattern{name, database, table})
	}
	return scope, nil
}

// Has reports whether the scope selects database.table.
func (s Scope) Has(name string) bool {
	return len(s) == 0 || slices.ContainsFunc(s, func(p pattern) bool { return p.has(name) })
}

func (s Scope) reaches(database string) bool {
	return len(s) == 0 || slices.ContainsFunc(s, func(p pattern) bool { return matches(p.database, database) })
}

// check refuses a name that selects nothing, which is most likely a slip.
func (s Scope) check(databases, tables []string) error {
	for _, p := range s {
		switch {
		case !slices.ContainsFunc(databases, func(database string) bool { return matches(p.database, database) }):
			return fmt.Errorf("the metastore has no database %s; a table is written as database.table", p.database)
		case p.table != "*" && !slices.ContainsFunc(tables, p.has):
			return fmt.Errorf("the metastore has no table %s", p.written)
		}
	}
	return nil
}

func (p pattern) has(name string) bool {
	database, table, _ := strings.Cut(name, ".")
	return matches(p.database, database) && matches(p.table, table)
}

func matches(pattern, name string) bool {
	// A slash, which Hive allows in a name, would stop a star.
	matched, _ := path.Match(strings.ReplaceAll(pattern, "/", "\x00"), strings.ReplaceAll(name, "/", "\x00"))
	return matched
}
