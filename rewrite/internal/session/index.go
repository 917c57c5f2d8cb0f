package session

import (
	"slices"
	"strings"
	"sync"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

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
	origin   catalog.Origin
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
		for _, found := range w.historiesIn(file) {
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

func (w *Warehouse) historiesIn(file File) []*foundHistory {
	var all []*foundHistory
	latest := map[string]*foundHistory{}
	variables, database := NewVariables(w.config.HiveVars, w.config.HiveConf), defaultDatabase
	statements, _ := script.Split(file.Text)
	lines := lineCounter{file: file}
	for i := range statements {
		st := &statements[i]
		if st.Command {
			variables.Command(st.Text, !st.Conditional)
			continue
		}
		if about := subjectOf(st); !about.use && about.name == "" {
			continue
		}
		certain, origin := !st.Conditional, lines.origin(st)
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
		found.steps = append(found.steps, &step{database, origin, parseOnce(st.Text)})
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

// A lineCounter places the statements of a file, in order.
type lineCounter struct {
	file           File
	ended, counted int
}

func (c *lineCounter) origin(st *script.Statement) catalog.Origin {
	c.ended, c.counted = c.ended+strings.Count(c.file.Text[c.counted:st.Start], "\n"), st.Start
	return catalog.Origin{File: c.file.Name, Line: c.ended + 1}
}
