package rewrite

import (
	"maps"
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/editor"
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
func (r *Rewriter) Tables() []string { return r.engine.Project.Warehouse.Names() }

// Table returns what is known of [database.]table at the start of a script.
func (r *Rewriter) Table(name string) TableInfo {
	s := session.New(r.engine.Project.Warehouse, "")
	database, table := s.Database, script.Lower(strings.ReplaceAll(name, "`", ""), true)
	if i := strings.LastIndexByte(table, '.'); i >= 0 {
		database, table = table[:i], table[i+1:]
	}
	return infoOf(editor.Describe(s, s.Table(database, table)))
}

// TableAt returns what is known, at that point of the script, of the table or view
// whose name or alias covers a byte offset, and where that word starts and ends.
// They are equal if there is none.
func (r *Rewriter) TableAt(src Source, offset int) (info TableInfo, start, end int) {
	found, start, end := editor.TableAt(r.engine.Project.Warehouse, session.File(src), offset)
	return infoOf(found), start, end
}

func infoOf(info editor.TableInfo) TableInfo {
	return TableInfo{info.Table, convert(info.Facts, func(fact session.Fact) Fact { return Fact(fact) })}
}

// CatalogProblems describes the statements of Options.Schema, and the views of
// Options.Tables, that do not parse, each after its file and line. Only if whole is
// set does it find conflicting DDL; otherwise a large catalog is checked only for the tables that the scripts name.
func (r *Rewriter) CatalogProblems(whole bool) []string {
	return r.engine.Project.Warehouse.Problems(whole)
}

// TablesUsed lists the tables and views that a script reads or inserts into, other
// than its own temporary ones, as database.table, in order.
func (r *Rewriter) TablesUsed(src Source) []string {
	return slices.Sorted(maps.Keys(r.engine.Project.Warehouse.TablesUsed(session.File(src))))
}
