package rewrite

import (
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/resolve"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/session"
)

// TableAt returns what is known, at that point of the script, of the table or view
// whose name or alias covers a byte offset, and where that word starts and ends.
// They are equal if there is none.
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
		switch {
		case err != nil:
			f.session.Forget(read.context.Source.Statement)
		case offset >= st.End:
			f.session.Follow(read.tree, read.context.Statement, !st.Conditional)
		default:
			c := cursor{reading: read, session: f.session, offset: offset - st.Start}
			if c.search(); !c.span.Empty() {
				return c.info, st.Start + c.span.Start, st.Start + c.span.End
			}
		}
	}
	return TableInfo{}, offset, offset
}

// A cursor looks for the table at an offset of one statement.
type cursor struct {
	*reading
	session *session.Session
	offset  int

	info TableInfo
	span ast.Span
}

func (c *cursor) search() {
	st := c.context.Statement
	for _, from := range st.Froms {
		// A view's spans point into another text.
		if len(from.Queries) > 0 && from.Queries[0].View != nil {
			continue
		}
		for _, source := range from.Sources {
			if source.Table != nil {
				c.try(source.Operand.Table.Span, source.Table)
				c.try(source.Operand.Alias.Span, source.Table)
			}
		}
		for i, operand := range from.AST.Operands {
			if operand.On != nil {
				c.qualifiers(operand.On.Expr, from, from.ScopeOfJoin(i))
			}
		}
		from.Exprs(func(e *ast.Expr) { c.qualifiers(e, from, from.Scope()) })
		for _, q := range from.Queries {
			q.Exprs(func(e *ast.Expr) { c.qualifiers(e, from, from.Scope()) })
		}
	}
	for _, result := range st.Results {
		if result.Kind == resolve.ToTable && result.Target != nil {
			c.try(result.Target.Table.Span, result.Table)
		}
	}
	c.subjects(st)
}

// qualifiers tries the t of each t.column and t.* in an expression.
func (c *cursor) qualifiers(root *ast.Expr, from *resolve.From, scope resolve.Scope) {
	ast.Walk(root, func(e *ast.Expr) bool {
		var sources []*resolve.Source
		if e.Kind == ast.Star && len(e.Parts) == 1 {
			sources = from.Sources
		} else if e.Kind == ast.Column && len(e.Parts) > 1 {
			if column, fields := scope.Root(e); column.Source != nil && fields == len(e.Parts)-2 {
				sources = append(sources, column.Source)
			}
		}
		for _, source := range sources {
			if source.Name.Text == e.Parts[0].Text {
				c.try(e.Parts[0].Span, source.Table)
			}
		}
		return true
	})
}

// subjects tries the tables that DDL and LOAD name. A table that the statement
// creates or alters is described as it then is, and a dropped one as it was.
func (c *cursor) subjects(st *resolve.Statement) {
	try := func(name ast.TableName) {
		c.try(name.Span, c.session.Table(resolve.SplitName(name, c.session.Database)))
	}
	changed := func(name ast.TableName) {
		c.session.Follow(c.tree, st, !c.written.Conditional)
		try(name)
	}
	switch tree := st.AST.(type) {
	case *ast.CreateTable:
		if tree.Like != nil {
			try(*tree.Like)
		}
		changed(tree.Name)
	case *ast.CreateView:
		changed(tree.Name)
	case *ast.Alter:
		if tree.Action == ast.Rename {
			try(tree.Name)
			changed(tree.NewName)
		} else {
			changed(tree.Name)
		}
	case *ast.Drop:
		try(tree.Name)
	case *ast.Load:
		try(tree.Table)
	}
}

// try takes the first table whose span covers the cursor.
func (c *cursor) try(span ast.Span, table *resolve.Table) {
	if table == nil || span.Empty() || !c.span.Empty() {
		return
	}
	if span = c.writtenSpan(span); span.Start <= c.offset && c.offset < span.End {
		c.info, c.span = describe(c.session, table), span
	}
}
