package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

func (w *Warehouse) orderedRead(table string) string { return w.reads()[table] }

// A readGraph has the reads that show a table's row order, and the tables that
// each table is made from. Tables go by their bare names, since a variable or
// the database in use may hide that two are the same.
type readGraph struct {
	ordered  map[string]string
	madeFrom map[string][]string
}

// findOrderedReads goes through every script of the run.
func (w *Warehouse) findOrderedReads() map[string]string {
	graphs := inParts(w.config.Scripts, w.readsIn)
	g := graphs[0]
	for _, later := range graphs[1:] {
		for name, reason := range later.ordered {
			g.ordered[name] = cmp.Or(g.ordered[name], reason)
		}
		for target, sources := range later.madeFrom {
			g.madeFrom[target] = append(g.madeFrom[target], sources...)
		}
	}
	pending := slices.Sorted(maps.Keys(g.ordered))
	for ; len(pending) > 0; pending = pending[1:] {
		for _, source := range g.madeFrom[pending[0]] {
			if g.ordered[source] == "" {
				g.ordered[source] = g.ordered[pending[0]]
				pending = append(pending, source)
			}
		}
	}
	return g.ordered
}

func (w *Warehouse) readsIn(files []File) readGraph {
	g := readGraph{map[string]string{}, map[string][]string{}}
	for _, file := range files {
		New(w).walk(file, func(st *script.Statement, bound *props.Facts, line int) {
			if bound == nil {
				g.addUnread(st, file.Name, line)
			} else {
				g.addStatement(bound, file.Name, line)
			}
		})
	}
	return g
}

// walk follows a script, and shows visit each statement with its line. bound is nil for one that does not parse.
func (s *Session) walk(file File, visit func(st *script.Statement, bound *props.Facts, line int)) {
	statements, _ := script.Split(file.Text)
	lines := lineCounter{file: file}
	for i := range statements {
		written := &statements[i]
		if written.Command {
			s.Command(written.Text, !written.Conditional)
			continue
		}
		s.At = lines.origin(written)
		st, _ := s.Read(written)
		tree, err := syntax.Parse(st)
		if err != nil {
			s.Forget(st)
			visit(st, nil, s.At.Line)
			continue
		}
		bound := props.Of(bind.Bind(tree, s.Database, s))
		// What EXPLAIN holds is not run.
		if bound.AST == tree {
			visit(st, bound, s.At.Line)
		}
		s.Follow(tree, bound, !written.Conditional)
	}
}

// TablesUsed returns the tables that a script reads or inserts into, but for temporary ones.
func (w *Warehouse) TablesUsed(file File) map[string]bool {
	used := map[string]bool{}
	add := func(t *bind.Table) {
		if t != nil && (t.Created == nil || !t.Created.Temporary) {
			used[t.Name] = true
		}
	}
	New(w).walk(file, func(_ *script.Statement, bound *props.Facts, _ int) {
		if bound == nil {
			return
		}
		for _, from := range bound.Froms {
			for _, source := range from.Sources {
				add(source.Table)
			}
		}
		for _, r := range bound.Results {
			if r.Target != nil {
				add(r.Table)
			}
		}
	})
	return used
}

func (g readGraph) addStatement(st *props.Facts, file string, line int) {
	for _, from := range st.Froms {
		for _, source := range from.Sources {
			if source.Table == nil {
				continue
			}
			name := source.Table.BareName()
			if reason := st.ReadInOrder(source); reason != "" && g.ordered[name] == "" {
				g.ordered[name] = fmt.Sprintf("%s:%d reads %s with %s", file, line, source.Table.DisplayName(), reason)
			}
			for _, r := range st.Feeds(from) {
				if r.Table == nil {
					continue
				}
				if target := r.Table.BareName(); !slices.Contains(g.madeFrom[target], name) {
					g.madeFrom[target] = append(g.madeFrom[target], name)
				}
			}
		}
	}
}

// addUnread takes each table after FROM or JOIN, in a statement that did not
// parse, to be read in order.
func (g readGraph) addUnread(st *script.Statement, file string, line int) {
	for r := (tokenReader{st: st}); r.next < len(st.Tokens); {
		if !r.take("from") && !r.take("join") {
			r.next++
		} else if name := r.name().name; g.ordered[name] == "" {
			g.ordered[name] = fmt.Sprintf("%s:%d reads %s in a statement that could not be parsed", file, line, name)
		}
	}
}
