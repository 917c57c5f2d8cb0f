package session

import (
	"slices"
	"strconv"
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/resolve"
	"hiverewrite/rewrite/internal/script"
)

// A definition is what DDL says of a table. It is never changed once stored.
type definition struct {
	resolve.Table
	// empty is set from CREATE TABLE until something writes to the table.
	empty bool
}

// undefined is a table of which nothing can be assumed.
var undefined = &definition{}

// Follow applies the effects of a statement. certain is false where it may not run.
func (s *Session) Follow(tree ast.Statement, st *resolve.Statement, certain bool) {
	set := func(name ast.TableName, def *definition) {
		if !certain {
			def = undefined
		}
		s.set(s.key(name), def)
	}
	switch tree := tree.(type) {
	case *ast.Use:
		if s.Database = tree.Database.Text; !certain {
			s.Database = unknownDatabase
		}
	case *ast.CreateFunction:
		s.functions[tree.Name] = true
	case *ast.CreateTable:
		if !tree.IfNotExists || !s.mayExist(tree.Name) {
			set(tree.Name, defineTable(tree, st, s.Database, s))
		}
	case *ast.CreateView:
		if !tree.IfNotExists || !s.mayExist(tree.Name) {
			set(tree.Name, defineView(tree, st, s.Database))
		}
	case *ast.Alter:
		if def := s.current(tree.Name); tree.Action == ast.Rename {
			set(tree.Name, nil)
			set(tree.NewName, def)
		} else if altered := def.altered(tree); altered != def {
			set(tree.Name, altered)
		}
	case *ast.Drop:
		s.drop(s.key(tree.Name), certain)
	case *ast.DropDatabase:
		for key := range s.own {
			if strings.HasPrefix(key, tree.Name.Text+".") {
				s.drop(key, certain)
			}
		}
	case *ast.Load:
		s.write(s.key(tree.Table), nil, false)
	case *ast.Insert, *ast.Update, *ast.Merge:
		for _, r := range st.Results {
			if r.Table != nil {
				whole := certain && r.Target != nil && len(r.Target.Columns)+len(r.Target.Partition) == 0
				s.write(r.Table.Name, r, whole)
			}
		}
	}
}

// Forget is for a statement that could not be read, and may have changed any table that it names.
func (s *Session) Forget(statement *script.Statement) {
	switch subject := subjectOf(statement); {
	case subject.use:
		s.Database = unknownDatabase
	case subject.name != "":
		s.set(subject.key(s.Database), undefined)
	}
}

func (s *Session) key(name ast.TableName) string {
	database, table := resolve.SplitName(name, s.Database)
	return s.find(database+"."+table, database, table)
}

func (s *Session) set(key string, def *definition) {
	s.own[key] = def
	clear(s.tables)
}

func (s *Session) drop(key string, certain bool) {
	// Dropping a temporary table uncovers the one of the same name.
	if def := s.own[key]; def != nil && def.Created != nil && def.Created.Temporary && certain {
		delete(s.own, key)
		clear(s.tables)
	} else if certain {
		s.set(key, nil)
	}
}

func (s *Session) current(name ast.TableName) *definition {
	key := s.key(name)
	def, own := s.own[key]
	if !own {
		def = s.learn(key)
	}
	if def == nil {
		return undefined
	}
	return def
}

// mayExist reports whether an earlier definition of the table would stand.
func (s *Session) mayExist(name ast.TableName) bool {
	key := s.key(name)
	if def, own := s.own[key]; own {
		return def != nil
	}
	return s.learn(key) != nil
}

// write notes new rows. whole is set when they fill the columns in order.
func (s *Session) write(key string, r *resolve.Result, whole bool) {
	def, own := s.own[key]
	if !own {
		def = s.learn(key)
	}
	if def == nil || !def.Defined {
		return
	}
	written := *def
	written.empty, written.Contents = false, nil
	if whole && def.Complete && len(def.Partitions) == 0 && (own && def.empty || r.Target.Overwrite) {
		written.Contents = r.Query
	}
	if own {
		s.own[key] = &written
	} else {
		s.learned[key] = &written
	}
	clear(s.tables)
}

func defineTable(tree *ast.CreateTable, st *resolve.Statement, database string, tables resolve.Session) *definition {
	def := &definition{empty: tree.Query == nil && !tree.External && tree.Storage.Location.Empty()}
	def.Defined, def.Created, def.Buckets = true, tree, namesOf(tree.BucketColumns)
	def.External, def.Transactional = tree.External, tree.Transactional
	def.Partitions = columnsOf(tree.PartitionColumns)
	switch {
	case tree.Like != nil:
		like := tables.Table(resolve.SplitName(*tree.Like, database))
		def.Columns, def.Complete, def.Buckets = like.Columns, like.Complete, like.Buckets
		if len(def.Partitions) == 0 {
			def.Partitions = like.Partitions
		}
	case tree.Query != nil:
		def.fillFrom(st.Results[0].Query, nil)
	default:
		def.Columns = columnsOf(tree.Columns)
		// With no list, a SerDe supplies the columns; a placeholder may stand for several.
		def.Complete = len(tree.Columns) > 0 && !slices.ContainsFunc(slices.Concat(tree.Columns, tree.PartitionColumns),
			func(c ast.ColumnDef) bool { return c.Name.Variable })
	}
	for _, key := range tree.Keys {
		def.Unique = append(def.Unique, namesOf(key))
	}
	return def
}

// fillFrom takes the columns from the query that fills the table.
func (def *definition) fillFrom(q *resolve.Query, names []ast.Name) {
	known, complete := q.Outputs()
	def.Complete = complete
	for i, out := range known {
		column := catalog.Column{Name: out.Name, Type: q.OutputType(out)}
		if i < len(names) {
			column.Name = names[i].Text
		}
		if column.Name == "" {
			column.Name = "_c" + strconv.Itoa(i)
		}
		if at := slices.IndexFunc(def.Partitions, func(c catalog.Column) bool { return c.Name == column.Name }); at >= 0 {
			def.Partitions[at] = column
		} else {
			def.Columns = append(def.Columns, column)
		}
	}
	if len(def.Partitions) == 0 {
		def.Contents = q
	}
}

func defineView(tree *ast.CreateView, st *resolve.Statement, database string) *definition {
	def := &definition{}
	def.Defined = true
	if tree.Materialized {
		def.fillFrom(st.Results[0].Query, tree.Columns)
	} else {
		def.Definition = &resolve.View{Query: tree.Query, Columns: tree.Columns, Database: database}
	}
	return def
}

func columnsOf(defs []ast.ColumnDef) []catalog.Column {
	var columns []catalog.Column
	for _, def := range defs {
		column := catalog.Column{Name: def.Name.Text, Type: def.Type}
		if script.HasPlaceholder(def.Type) {
			column.Type = ""
		}
		columns = append(columns, column)
	}
	return columns
}

func namesOf(names []ast.Name) []string {
	var texts []string
	for _, name := range names {
		texts = append(texts, name.Text)
	}
	return texts
}

// altered returns the definition after an ALTER, or def itself if that changes nothing.
func (def *definition) altered(tree *ast.Alter) *definition {
	if !def.Defined || len(tree.Partition) > 0 {
		return def
	}
	next := *def
	next.Contents = nil
	columns := columnsOf(tree.Columns)
	named := func(name string) func(catalog.Column) bool {
		return func(c catalog.Column) bool { return c.Name == name }
	}
	switch tree.Action {
	case ast.AddColumns:
		next.Columns = slices.Clone(def.Columns)
		for _, column := range columns {
			next.Columns = append(slices.DeleteFunc(next.Columns, named(column.Name)), column)
		}
	case ast.ReplaceColumns:
		next.Columns, next.Unique = columns, nil
	case ast.ChangeColumn, ast.DropColumn:
		next.Columns, next.Unique = slices.Clone(def.Columns), nil
		if at := slices.IndexFunc(def.Columns, named(tree.OldColumn.Text)); at >= 0 {
			next.Columns = slices.Replace(next.Columns, at, at+1, columns...)
		}
		next.Complete = def.Complete && !tree.Moved
	case ast.RetypePartitionColumn:
		next.Partitions = slices.Clone(def.Partitions)
		if at := slices.IndexFunc(def.Partitions, named(columns[0].Name)); at >= 0 {
			next.Partitions[at] = columns[0]
		}
	case ast.AddKey:
		next.Unique = append(slices.Clip(def.Unique), namesOf(tree.Key))
	case ast.DropConstraint:
		next.Unique = nil
	case ast.Rebucket:
		next.Buckets = namesOf(tree.Key)
	default:
		return def
	}
	return &next
}
