package session

import (
	"slices"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/script"
)

// A definition is what DDL says of a table. It is never changed once stored.
type definition struct {
	bind.Table
	// empty is set from CREATE TABLE until something writes to the table.
	empty bool
	// before is the definition that an ALTER or a declaration made this one from.
	before *definition
	// declaration is set when one did.
	declaration *catalog.Table
	// alterations counts the ALTERs that led to it.
	alterations int
}

// maxAlterations is how many ALTERs of one table are followed, since each copies its columns.
const maxAlterations = 1000

// undefined is a table of which nothing can be assumed.
var undefined = &definition{}

// opaqueView is known only to be a view.
var opaqueView = &definition{Table: bind.Table{Opaque: true}}

// unknown is what is left of a definition that is in doubt.
func unknown(isView bool) *definition {
	if isView {
		return opaqueView
	}
	return undefined
}

func (def *definition) isView() bool { return def != nil && (def.Definition != nil || def.Opaque) }

func defineTable(tree *ast.CreateTable, st *props.Facts, database string, tables bind.Session) *definition {
	def := &definition{empty: tree.Query == nil && !tree.External && tree.Storage.Location.Empty()}
	def.Defined, def.Created, def.Buckets = true, tree, namesOf(tree.BucketColumns)
	def.External, def.Transactional = tree.External, tree.Transactional
	def.Partitions = columnsOf(tree.PartitionColumns)
	switch {
	case tree.Like != nil:
		like := tables.Table(bind.SplitName(*tree.Like, database))
		def.Columns, def.Complete, def.Buckets = like.Columns, like.Complete, like.Buckets
		if like.GuessedFor != "" {
			def.Columns, def.Complete = nil, false
			break
		}
		if tree.Storage.StoredAs.Empty() && tree.Storage.StoredBy.Empty() {
			def.Format, def.SerDe = like.Format, like.SerDe
		}
		if len(def.Partitions) == 0 {
			def.Partitions = like.Partitions
		}
	case tree.Query != nil:
		def.fillFrom(st, nil)
	default:
		def.Columns = columnsOf(tree.Columns)
		// With no list, a SerDe supplies the columns; a placeholder may stand for several.
		def.Complete = len(tree.Columns) > 0 && !slices.ContainsFunc(slices.Concat(tree.Columns, tree.PartitionColumns),
			func(c ast.ColumnDef) bool { return c.Name.Variable })
	}
	def.setStorage(tree.Storage)
	def.setProperties(tree.Properties)
	for _, key := range tree.Keys {
		def.Unique = append(def.Unique, namesOf(key))
	}
	return def
}

// fillFrom takes the columns from the query that fills the table.
func (def *definition) fillFrom(st *props.Facts, names []ast.Name) {
	q := st.Results[0].Query
	known, complete := q.Outputs()
	guessed := st.FindTable(func(t *bind.Table) bool { return t.GuessedFor != "" }) != nil
	def.Complete = complete && !guessed
	for i, out := range known {
		column := catalog.Column{Name: out.NameOrNumber()}
		if !guessed {
			column.Type = st.OutputType(q, out)
		}
		if i < len(names) {
			column.Name = names[i].Text
		}
		if at := slices.IndexFunc(def.Partitions, func(c catalog.Column) bool { return c.Name == column.Name }); at >= 0 {
			def.Partitions[at] = column
		} else {
			def.Columns = append(def.Columns, column)
		}
	}
	if len(def.Partitions) == 0 {
		def.Contents = st.Contents(q)
	}
}

// defineView takes the statement's text too, for those who ask what the view is.
func defineView(tree *ast.CreateView, text string, st *props.Facts, database string) *definition {
	def := &definition{}
	def.Defined = true
	if tree.Materialized {
		def.fillFrom(st, tree.Columns)
	} else {
		def.Definition = &bind.View{Query: tree.Query, Columns: tree.Columns, Database: database}
		if span := tree.Query.Span; span.End <= len(text) {
			def.View = text[span.Start:span.End]
		}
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
	next.Contents, next.before, next.declaration = nil, def, nil
	columns := def.newColumns(tree.Columns)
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
			next.Partitions[at] = columnsOf(tree.Columns)[0]
		}
	case ast.AddKey:
		next.Unique = append(slices.Clip(def.Unique), namesOf(tree.Key))
	case ast.DropConstraint:
		next.Unique = nil
	case ast.Rebucket:
		next.Buckets = namesOf(tree.Key)
	case ast.SetProperties:
		next.Contents = def.Contents
		next.setProperties(tree.Properties)
	case ast.SetStorage:
		next.setStorage(tree.Storage)
	default:
		return def
	}
	if next.alterations++; next.alterations > maxAlterations {
		return unknown(def.isView())
	}
	return &next
}
