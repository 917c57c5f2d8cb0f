package session

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/dialect"
	"hiverewrite/rewrite/internal/resolve"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// A File is a named script.
type File struct{ Name, Text string }

// A Config is what a run knows before it reads a statement.
type Config struct {
	HiveVars, HiveConf map[string]string
	Version            dialect.Version
	Declared           []catalog.Table
	// Schema holds DDL alone; Scripts are those of the run.
	Schema, Scripts []File
}

// A Warehouse is what all the scripts of a run share. It reads as little as it
// can, and only when asked. It is safe for concurrent use.
type Warehouse struct {
	config   Config
	declared map[string]catalog.Table
	schema   func() *index
	scripts  func() *index
	reads    func() map[string]string
}

// NewWarehouse returns the warehouse of a run.
func NewWarehouse(config Config) *Warehouse {
	w := &Warehouse{config: config, declared: make(map[string]catalog.Table, len(config.Declared))}
	for _, t := range config.Declared {
		merged := w.declared[t.Name]
		override(&merged, t)
		w.declared[t.Name] = merged
	}
	w.schema = sync.OnceValue(func() *index {
		ix := w.newIndex(config.Schema)
		for name := range w.declared {
			ix.addName(name)
		}
		return ix
	})
	return w.withScripts(config.Scripts)
}

func (w Warehouse) withScripts(scripts []File) *Warehouse {
	w.config.Scripts = scripts
	w.scripts = sync.OnceValue(func() *index { return w.newIndex(scripts) })
	w.reads = sync.OnceValue(w.findOrderedReads)
	return &w
}

// With returns the warehouse of the same run with one more script, which takes
// the place of any that has its name.
func (w *Warehouse) With(file File) *Warehouse {
	others := slices.DeleteFunc(slices.Clone(w.config.Scripts), func(f File) bool { return f.Name == file.Name })
	return w.withScripts(append(others, file))
}

// override copies the facts that src has into dst.
func override(dst *catalog.Table, src catalog.Table) {
	dst.Name = src.Name
	if src.Columns != nil {
		dst.Columns = src.Columns
	}
	if src.Partitions != nil {
		dst.Partitions = src.Partitions
	}
	if src.Unique != nil {
		dst.Unique = src.Unique
	}
	if src.Rows > 0 {
		dst.Rows = src.Rows
	}
	if src.Bytes > 0 {
		dst.Bytes = src.Bytes
	}
	if src.TimePartition != nil {
		dst.TimePartition = src.TimePartition
	}
	if dst.Distinct == nil {
		dst.Distinct = src.Distinct
	} else if src.Distinct != nil {
		dst.Distinct = maps.Clone(dst.Distinct)
		maps.Copy(dst.Distinct, src.Distinct)
	}
	dst.Estimated = dst.Estimated || src.Estimated
}

// declare lays the declared facts over a definition. own marks one that the
// script itself made, whose columns are beyond doubt.
func (w *Warehouse) declare(name string, def *definition, own bool) *resolve.Table {
	t := &resolve.Table{}
	if def != nil {
		*t = def.Table
	}
	t.Name = name
	facts, ok := w.declared[name]
	if !ok {
		return t
	}
	if own && t.Defined {
		facts.Columns, facts.Partitions = nil, nil
	}
	// A declaration may list only the columns that matter, so only DDL shows that there are no others.
	if facts.Columns != nil && !slices.Equal(facts.Columns, t.Columns) || facts.Partitions != nil && !slices.Equal(facts.Partitions, t.Partitions) {
		t.Complete = false
	}
	override(&t.Table, facts)
	t.Defined = true
	return t
}

func (w *Warehouse) knows(key string) bool { return slices.Contains(w.named(bareName(key)), key) }

// named returns the tables of a name in any database, perhaps twice.
func (w *Warehouse) named(name string) []string {
	return slices.Concat(w.schema().byBareName[name], w.scripts().byBareName[name])
}

// An index lists the DDL of some files by table.
type index struct {
	histories  map[string][]*history
	byBareName map[string][]string
}

// A history is a CREATE with the ALTERs that follow it in its file, or only ALTERs.
type history struct {
	created bool
	steps   []*step
}

type step struct {
	database string
	parse    func() ast.Statement
}

func (ix *index) addName(key string) {
	if bare := bareName(key); !slices.Contains(ix.byBareName[bare], key) {
		ix.byBareName[bare] = append(ix.byBareName[bare], key)
	}
}

func (w *Warehouse) newIndex(files []File) *index {
	ix := &index{histories: map[string][]*history{}, byBareName: map[string][]string{}}
	// Scripts repeat one another's DDL, and a copy adds nothing.
	seen := map[string]bool{}
	for _, file := range files {
		if !containsWord(file.Text, "table") && !containsWord(file.Text, "view") {
			continue
		}
		for _, found := range w.historiesIn(file.Text) {
			if id := found.key + found.text; !seen[id] {
				seen[id] = true
				ix.histories[found.key] = append(ix.histories[found.key], found.history)
				ix.addName(found.key)
			}
		}
	}
	return ix
}

// containsWord reports whether text holds a lower-case word in any letter case.
func containsWord(text, word string) bool {
	for i := 0; i+len(word) <= len(text); i++ {
		if text[i]|0x20 == word[0] && text[i+1]|0x20 == word[1] && strings.EqualFold(text[i:i+len(word)], word) {
			return true
		}
	}
	return false
}

type foundHistory struct {
	*history
	key, text string
}

func (w *Warehouse) historiesIn(text string) []*foundHistory {
	var all []*foundHistory
	latest := map[string]*foundHistory{}
	variables, database := NewVariables(w.config.HiveVars, w.config.HiveConf), defaultDatabase
	statements, _ := script.Split(text)
	for i := range statements {
		st := &statements[i]
		if st.Command {
			variables.Command(st.Text, !st.Conditional)
			continue
		}
		if about := subjectOf(st); !about.use && about.name == "" {
			continue
		}
		certain := !st.Conditional
		st, _ = variables.Read(st)
		about := subjectOf(st)
		if about.use {
			if database = about.database; !certain {
				database = unknownDatabase
			}
			continue
		}
		key := about.key(database)
		found := latest[key]
		if found == nil || about.creates {
			found = &foundHistory{history: &history{created: about.creates}, key: key}
			// A temporary table is no other script's business.
			if latest[key] = found; !about.temporary {
				all = append(all, found)
			}
		}
		if about.renamed != nil {
			// The table goes on under its new name, and another may take the old one.
			moved := &foundHistory{&history{found.created, slices.Clone(found.steps)}, about.renamed.key(database), found.text}
			latest[moved.key], all = moved, append(all, moved)
			delete(latest, key)
			continue
		}
		found.text += database + st.Text
		found.steps = append(found.steps, &step{database, parseOnce(st.Text)})
	}
	return all
}

// parseOnce keeps only the text, as tokens take several times its memory.
func parseOnce(text string) func() ast.Statement {
	return sync.OnceValue(func() ast.Statement {
		st := script.Lex(text)
		tree, _ := syntax.Parse(&st)
		return tree
	})
}
