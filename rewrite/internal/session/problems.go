package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/syntax"
)

// checkedBytes is how much of a catalog's SQL is parsed at little cost to a short run.
const checkedBytes = 512 << 10

// Problems describes the schema's statements and the declared views that do not parse, and with whole
// the DDL that conflicts. Without it, a catalog larger than both checkedBytes and the scripts is checked only for the tables that they name.
func (w *Warehouse) Problems(whole bool) (problems []string) {
	if len(w.config.Schema)+len(w.config.Declared) == 0 {
		return nil
	}
	matters := func(string) bool { return true }
	if !whole && w.catalogBytes() > max(checkedBytes, size(w.config.Scripts)) {
		words := w.scriptWords()
		matters = func(key string) bool { return key == "" || words[bareName(key)] }
	}
	for _, step := range w.schema().statements {
		if matters(step.key) && step.parse() == nil {
			problems = append(problems, step.problem())
		}
	}
	for i := range w.config.Declared {
		if t := &w.config.Declared[i]; t.View != "" && !t.Assumed && matters(t.Name) {
			if _, why := parseView(t); why != "" {
				problems = append(problems, fmt.Sprintf("%s: the query of view %s is not read: %s", t.Origin, t.Name, why))
			}
		}
	}
	if whole {
		problems = append(problems, w.conflicts()...)
	}
	return problems
}

// conflicts describes each table that the schema defines in ways that disagree.
func (w *Warehouse) conflicts() (conflicts []string) {
	s := New(w, "")
	for _, key := range slices.Sorted(maps.Keys(w.schema().histories)) {
		var first *definition
		histories := w.schema().histories[key]
		for _, h := range histories {
			if !h.created || len(histories) == 1 {
				continue
			}
			if def := s.replay(h); first == nil && def.Defined {
				first = def
			} else if def.Defined && !first.agreedWith(def).Defined {
				conflicts = append(conflicts, fmt.Sprintf("%s: %s is not learned: %s defines it otherwise", def.Origin, key, first.Origin))
				break
			}
		}
	}
	return conflicts
}

func (w *Warehouse) catalogBytes() int {
	total := size(w.config.Schema)
	for i := range w.config.Declared {
		total += len(w.config.Declared[i].View)
	}
	return total
}

func size(files []File) (total int) {
	for _, file := range files {
		total += len(file.Text)
	}
	return total
}

// scriptWords returns every word of the scripts and of the given variables, in lower case.
func (w *Warehouse) scriptWords() map[string]bool {
	words := map[string]bool{}
	add := func(text string) {
		for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c <= ' ' || strings.ContainsRune("`.,;()='\"", c) }) {
			words[strings.ToLower(word)] = true
		}
	}
	for _, file := range w.config.Scripts {
		add(file.Text)
	}
	for _, value := range NewVariables(w.config.HiveVars, w.config.HiveConf).values {
		add(value)
	}
	return words
}

func (s *step) problem() string {
	at := s.origin
	at.Line += strings.Count(s.text[:s.err.Span.Start], "\n")
	outcome := "this statement is not read"
	if s.key != "" {
		outcome = s.key + " is not learned"
	}
	if script.HasPlaceholder(s.text) {
		return fmt.Sprintf("%s: %s: %s; if a variable is the cause, --hivevar gives its value", at, outcome, s.err.Message)
	}
	return fmt.Sprintf("%s: %s: %s", at, outcome, s.err.Message)
}

// parseView returns a declared view's query, or why there is none.
func parseView(t *catalog.Table) (query *ast.Query, why string) {
	st := script.Lex(strings.TrimSuffix(t.View, ";"))
	tree, err := syntax.Parse(&st)
	if err != nil {
		return nil, err.Message
	}
	if query, ok := tree.(*ast.Query); ok {
		return query, ""
	}
	return nil, "it must be a query alone, such as SELECT id FROM orders"
}
