package saved

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"hiverewrite/rewrite/catalog"
)

// Tables finds the table that each result is about, and returns the results as
// facts, the later to override the earlier. A warning names each that is left out.
func Tables(files []*File) (tables []catalog.Table, warnings []string) {
	var s sorter
	s.nameDescriptions(files)
	s.byName = map[string][]*result{}
	for _, f := range files {
		only := f.onlyTable()
		for _, r := range f.results {
			s.addDefinition(r, r == only)
		}
	}
	for _, f := range files {
		s.addCounts(f)
		for _, n := range f.nulls {
			s.addNullPartition(f, n)
		}
	}
	for _, name := range s.names {
		tables = append(tables, s.facts(name)...)
	}
	return append(s.assumed(tables), tables...), s.warnings
}

type sorter struct {
	byName map[string][]*result
	names  []string
	// unqualified has the tables whose SHOW CREATE TABLE named no database.
	unqualified map[*result]bool
	warnings    []string
}

func (s *sorter) warnf(r *result, format string, args ...any) {
	s.warnings = append(s.warnings, r.Origin.String()+": "+fmt.Sprintf(format, args...))
}

// identity is what SHOW CREATE TABLE and DESCRIBE FORMATTED both print of a table.
func (r *result) identity() string {
	if r.View != "" {
		return strings.Join(strings.Fields(r.View), " ")
	}
	return fmt.Sprint(r.location, r.Columns, r.Partitions)
}

// nameDescriptions pairs each DESCRIBE FORMATTED, which names only the database, with a SHOW CREATE TABLE, which may name only the table.
func (s *sorter) nameDescriptions(files []*File) {
	created := map[string][]*result{}
	s.unqualified = map[*result]bool{}
	for _, f := range files {
		for _, r := range f.results {
			if r.kind == showCreate {
				created[r.identity()], s.unqualified[r] = append(created[r.identity()], r), r.database == ""
			}
		}
	}
	for _, f := range files {
		for i, r := range f.results {
			if r.kind != describeTable {
				continue
			}
			twins := slices.DeleteFunc(slices.Clone(created[r.identity()]), func(twin *result) bool {
				return twin.database != "" && twin.database != r.database || r.name != "" && r.name != twin.name
			})
			if i > 0 && slices.Contains(twins, f.results[i-1]) {
				twins = f.results[i-1 : i]
			}
			if len(twins) > 0 && !slices.ContainsFunc(twins, func(twin *result) bool { return twin.name != twins[0].name }) {
				r.name, twins[0].database = twins[0].name, r.database
			}
		}
	}
}

// onlyTable returns the result that the file's name may speak of, if there is just one.
func (f *File) onlyTable() *result {
	tables := slices.DeleteFunc(slices.Clone(f.results), func(r *result) bool { return r.kind == describeColumn })
	if len(tables) != 1 {
		return nil
	}
	return tables[0]
}

// addDefinition takes what the output does not name from the file's name, or from a location that Hive chose.
func (s *sorter) addDefinition(r *result, alone bool) {
	folder, last := path.Split(strings.ToLower(strings.TrimRight(r.location, "/")))
	database, inDatabase := strings.CutSuffix(path.Base(folder), ".db")
	stem := strings.ToLower(strings.TrimSuffix(filepath.Base(r.Origin.File), filepath.Ext(r.Origin.File)))
	switch {
	case r.kind == describeColumn:
		return
	case r.kind == describePlain:
		s.warnf(r, "this DESCRIBE is not read; save DESCRIBE FORMATTED instead")
		return
	case r.database == "" && r.name != "" && inDatabase && last == r.name:
		r.database = database
	case r.name != "":
	case alone && strings.HasPrefix(stem, r.database+"."):
		r.name = stem[len(r.database)+1:]
	case inDatabase && database == r.database, r.database == "default" && (!r.External || path.Base(folder) == "warehouse"), alone && mentions(stem, last):
		r.name = last
	}
	r.database = cmp.Or(r.database, "default")
	if r.name == "" || strings.ContainsAny(r.database+r.name, ".` \t") {
		s.warnf(r, "this output is not read, as it does not name its table; save SHOW CREATE TABLE before it, or name the file %s.TABLE.txt", r.database)
		return
	}
	if r.Name = r.database + "." + r.name; s.byName[r.Name] == nil {
		s.names = append(s.names, r.Name)
	}
	if r.AllColumns {
		r.SetLocation(r.location)
	}
	s.byName[r.Name] = append(s.byName[r.Name], r)
}

// mentions reports whether a file's name has a table's name in it, between marks such as _ and -.
func mentions(stem, name string) bool {
	words := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), " ") + " "
	}
	return name != "" && strings.Contains(words(stem), words(name))
}

// addCounts gives a column's figures to the table that was echoed, or else that
// was described last in its file, or else that alone can have the column.
func (s *sorter) addCounts(f *File) {
	var last *result
	for _, r := range f.results {
		if r.kind != describeColumn {
			last = r
			continue
		}
		candidates := s.names
		switch {
		case r.name != "" && r.database != "":
			candidates = []string{r.database + "." + r.name}
		case last != nil && (r.name == "" || r.name == last.name):
			candidates = []string{last.Name}
		}
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(name string) bool {
			return r.name != "" && !strings.HasSuffix(name, "."+r.name) || r.database == "" && !s.hasColumn(name, r.Columns[0])
		})
		if len(candidates) > 1 {
			stem := strings.ToLower(filepath.Base(r.Origin.File))
			candidates = slices.DeleteFunc(candidates, func(name string) bool { return !mentions(stem, s.byName[name][0].name) })
		}
		if len(candidates) != 1 {
			s.warnf(r, "the figures of column %s are not read, as nothing names their table; save DESCRIBE FORMATTED of the table before them", r.Columns[0].Name)
			continue
		}
		if r.Name = candidates[0]; s.byName[r.Name] == nil {
			s.names = append(s.names, r.Name)
		}
		s.byName[r.Name] = append(s.byName[r.Name], r)
	}
}

func (s *sorter) hasColumn(name string, column catalog.Column) bool {
	return slices.ContainsFunc(s.byName[name], func(r *result) bool {
		return r.kind != describeColumn && (slices.Contains(r.Columns, column) || slices.Contains(r.Partitions, column))
	})
}

// isStale reports whether the description of a table with no partitions does not vouch for a column's figures.
func (s *sorter) isStale(name, column string) bool {
	return slices.ContainsFunc(s.byName[name], func(r *result) bool {
		return r.kind == describeTable && len(r.Partitions) == 0 && !r.accurate.Column(column)
	})
}

// facts returns a table's results, or none if they disagree on its columns.
func (s *sorter) facts(name string) (facts []catalog.Table) {
	var defined *result
	var rows int64
	largest := map[string]int64{}
	for _, r := range s.byName[name] {
		t := r.Table
		switch {
		case r.kind == describeColumn:
			// Counts from several partitions stand for values that recur, as Hive takes them.
			column := r.Columns[0].Name
			count := min(r.Distinct[column], cmp.Or(rows, r.Distinct[column]))
			if count <= largest[column] || s.isStale(name, column) {
				continue
			}
			largest[column], t.Columns, t.Distinct = count, nil, map[string]int64{column: count}
		case !r.AllColumns:
		case defined == nil:
			defined = r
		case !slices.Equal(r.Columns, defined.Columns) || !slices.Equal(r.Partitions, defined.Partitions):
			s.warnf(r, "%s has other columns here than at %s, so neither is read", name, defined.Origin)
			return nil
		}
		rows, facts = cmp.Or(t.Rows, rows), append(facts, t)
	}
	return facts
}

// assumed repeats, in the default database, each table that SHOW CREATE TABLE
// printed with no database: scripts that name it so are run in its own.
func (s *sorter) assumed(tables []catalog.Table) (copies []catalog.Table) {
	homes := map[string][]string{}
	for r, unqualified := range s.unqualified {
		if unqualified && !slices.Contains(homes[r.name], r.Name) {
			homes[r.name] = append(homes[r.name], r.Name)
		}
	}
	for _, t := range tables {
		database, name, _ := strings.Cut(t.Name, ".")
		if database != "default" && slices.Equal(homes[name], []string{t.Name}) {
			t.Name, t.Assumed = "default."+name, true
			copies = append(copies, t)
		}
	}
	return copies
}
