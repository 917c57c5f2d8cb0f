package session

import (
	"maps"
	"slices"
	"sync"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/hive"
)

// A File is a named script.
type File struct{ Name, Text string }

// A Config is what a run knows before it reads a statement.
type Config struct {
	HiveVars, HiveConf map[string]string
	Version            hive.Version
	Declared           []catalog.Table
	// Schema holds DDL alone; Scripts are those of the run.
	Schema, Scripts []File
	// Sourced finds the file that a script runs by a path. It may be nil.
	Sourced func(script, path string) (File, bool)
}

// A Warehouse is what all the scripts of a run share. It reads as little as it
// can, and only when asked. It is safe for concurrent use.
type Warehouse struct {
	config   Config
	declared map[string][]*catalog.Table
	schema   func() *index
	scripts  func() *index
}

// NewWarehouse returns the warehouse of a run.
func NewWarehouse(config Config) *Warehouse {
	w := &Warehouse{config: config, declared: make(map[string][]*catalog.Table, len(config.Declared))}
	for i := range config.Declared {
		t := &config.Declared[i]
		w.declared[t.Name] = append(w.declared[t.Name], t)
	}
	w.schema = sync.OnceValue(func() *index {
		ix := w.newIndex(config.Schema, true)
		for _, t := range config.Declared {
			if ix.addName(t.Name); t.View != "" {
				ix.views = append(ix.views, viewText{bareName(t.Name), t.View})
			}
		}
		return ix
	})
	return w.withScripts(config.Scripts)
}

func (w Warehouse) withScripts(scripts []File) *Warehouse {
	w.config.Scripts = scripts
	w.scripts = sync.OnceValue(func() *index { return w.newIndex(scripts, false) })
	return &w
}

// With returns the warehouse of the same run with one more script, which takes
// the place of any that has its name.
func (w *Warehouse) With(file File) *Warehouse {
	others := slices.DeleteFunc(slices.Clone(w.config.Scripts), func(f File) bool { return f.Name == file.Name })
	return w.withScripts(append(others, file))
}

func (w *Warehouse) histories(key string) []*history {
	return slices.Concat(w.schema().histories[key], w.scripts().histories[key])
}

func (w *Warehouse) knows(key string) bool { return slices.Contains(w.named(bareName(key)), key) }

// named returns the tables of a name in any database, perhaps twice.
func (w *Warehouse) named(name string) []string {
	return slices.Concat(w.schema().byBareName[name], w.scripts().byBareName[name])
}

// Names lists the tables that DDL or a declaration names, in order.
func (w *Warehouse) Names() []string {
	names := slices.Concat(slices.Collect(maps.Values(w.schema().byBareName))...)
	names = slices.AppendSeq(names, maps.Keys(w.scripts().histories))
	slices.Sort(names)
	return slices.Compact(names)
}
