package rewrite

import (
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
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

// TableAt returns what is known, at that point of the script, of the table whose
// name covers a byte offset, and where the name starts and ends. They are equal if there is none.
func (r *Rewriter) TableAt(src Source, offset int) (info TableInfo, start, end int) {
	f := file{Rewriter: r, text: src.Text, session: session.New(r.warehouse.With(session.File(src)))}
	statements, _ := script.Split(src.Text)
	line, counted := 1, 0
	for i := 0; i < len(statements) && statements[i].Start <= offset; i++ {
		st := &statements[i]
		if st.Command {
			f.session.Command(st.Text, !st.Conditional)
			continue
		}
		line, counted = line+strings.Count(src.Text[counted:st.Start], "\n"), st.Start
		f.session.At = catalog.Origin{File: src.Name, Line: line}
		read, err := f.read(st, "")
		if err != nil {
			f.session.Forget(read.context.Source.Statement)
			continue
		}
		// A CREATE or an ALTER shows the table as it leaves it.
		_, drops := read.tree.(*ast.Drop)
		if !drops || offset >= st.End {
			f.session.Follow(read.tree, read.context.Statement, !st.Conditional)
		}
		for _, name := range tableNames(read.context.Statement) {
			if span := read.writtenSpan(name.Span); st.Start+span.Start <= offset && offset < st.Start+span.End {
				return describe(f.session, f.session.Table(resolve.SplitName(name, f.session.Database))), st.Start + span.Start, st.Start + span.End
			}
		}
	}
	return TableInfo{}, offset, offset
}

// tableNames lists the names in a statement's own text that mean a table or view.
func tableNames(st *resolve.Statement) (names []ast.TableName) {
	switch tree := st.AST.(type) {
	case *ast.CreateTable:
		if names = append(names, tree.Name); tree.Like != nil {
			names = append(names, *tree.Like)
		}
	case *ast.CreateView:
		names = append(names, tree.Name)
	case *ast.Alter:
		names = append(names, tree.Name, tree.NewName)
	case *ast.Drop:
		names = append(names, tree.Name)
	case *ast.Load:
		names = append(names, tree.Table)
	}
	for _, result := range st.Results {
		if result.Target != nil && result.Target.Table != nil {
			names = append(names, *result.Target.Table)
		}
	}
	inView := map[*resolve.From]bool{}
	for _, q := range st.Queries {
		inView[q.From] = q.View != nil
	}
	for _, from := range st.Froms {
		for _, source := range from.Sources {
			if source.Table != nil && source.Operand.Table != nil && !inView[from] {
				names = append(names, *source.Operand.Table)
			}
		}
	}
	return names
}

func describe(s *session.Session, t *resolve.Table) TableInfo {
	info := TableInfo{Table: t.Table}
	for _, fact := range s.Explain(t.Name) {
		info.Facts = append(info.Facts, Fact(fact))
	}
	return info
}
