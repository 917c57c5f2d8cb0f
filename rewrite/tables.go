package rewrite

import (
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/resolve"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/session"
)

// A TableInfo is what a run knows of a table or view. Callers must not change it.
type TableInfo struct {
	Table catalog.Table
	// Facts restates Table for a reader. It is empty when nothing is known.
	Facts []Fact
}

// A Fact is a key and a value as a catalog file spells them, with where it is written.
type Fact struct {
	Key, Value string
	Origin     catalog.Origin
}

// Tables lists the tables that the run's DDL and declarations name, as database.table, in order.
func (r *Rewriter) Tables() []string { return r.warehouse.Names() }

// Table returns what is known of [database.]table at the start of a script.
func (r *Rewriter) Table(name string) TableInfo {
	s := session.New(r.warehouse)
	database, table := s.Database, script.Lower(strings.ReplaceAll(name, "`", ""), true)
	if i := strings.LastIndexByte(table, '.'); i >= 0 {
		database, table = table[:i], table[i+1:]
	}
	return describe(s, s.Table(database, table))
}

func describe(s *session.Session, t *resolve.Table) TableInfo {
	info := TableInfo{Table: t.Table}
	for _, fact := range s.Explain(t.Name) {
		info.Facts = append(info.Facts, Fact(fact))
	}
	return info
}
