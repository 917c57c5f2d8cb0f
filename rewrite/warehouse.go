package rewrite

import (
	"maps"
	"slices"

	"hiverewrite/rewrite/internal/session"
)

// CatalogProblems describes the statements of Options.Schema, and the views of
// Options.Tables, that do not parse, each after its file and line. Only if whole is
// set does it find conflicting DDL; otherwise a large catalog is checked only for the tables that the scripts name.
func (r *Rewriter) CatalogProblems(whole bool) []string { return r.warehouse.Problems(whole) }

// TablesUsed lists the tables and views that a script reads or inserts into, other
// than its own temporary ones, as database.table, in order.
func (r *Rewriter) TablesUsed(src Source) []string {
	return slices.Sorted(maps.Keys(r.warehouse.TablesUsed(session.File(src))))
}
