package session

import (
	"maps"
	"slices"

	"hiverewrite/rewrite/catalog"
)

// A Fact is a key and a value as a catalog file spells them, with where it is written.
type Fact struct {
	Key, Value string
	Origin     catalog.Origin
}

// Explain returns the facts of a table, by the name that Table gave it.
func (s *Session) Explain(name string) []Fact {
	def := s.lookUp(name)
	var list []Fact
	for key, value := range def.table(name).Facts {
		if key == "distinct" {
			list = append(list, def.explainDistinct()...)
		} else {
			list = append(list, Fact{key, value, def.originOf(func(t catalog.Table) string { return valueOf(t, key) })})
		}
	}
	return list
}

// explainDistinct gives a fact for each origin, since distinct counts are merged column by column.
func (def *definition) explainDistinct() []Fact {
	var list []Fact
	counts := map[catalog.Origin]map[string]int64{}
	for _, column := range slices.Sorted(maps.Keys(def.Distinct)) {
		origin := def.originOf(func(t catalog.Table) string {
			return valueOf(catalog.Table{Rows: t.Distinct[column]}, "rows")
		})
		if counts[origin] == nil {
			counts[origin], list = map[string]int64{}, append(list, Fact{Key: "distinct", Origin: origin})
		}
		counts[origin][column] = def.Distinct[column]
	}
	for i, fact := range list {
		list[i].Value = valueOf(catalog.Table{Distinct: counts[fact.Origin]}, "distinct")
	}
	return list
}

// originOf finds the last declaration of a fact, or else the statement that gave it its value.
func (def *definition) originOf(fact func(catalog.Table) string) catalog.Origin {
	value := fact(def.table("").Table)
	for def.before != nil && (def.declaration == nil || fact(*def.declaration) != value) && fact(def.before.table("").Table) == value {
		def = def.before
	}
	return def.Origin
}

func valueOf(t catalog.Table, key string) string {
	for k, value := range t.Facts {
		if k == key {
			return value
		}
	}
	return ""
}
