package session

import (
	"cmp"
	"slices"
	"strings"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/ast"
)

// faithfulSerDes give each column the type that DDL gives it.
var faithfulSerDes = []string{
	"LazySimpleSerDe", "LazyBinarySerDe", "ColumnarSerDe", "LazyBinaryColumnarSerDe", "OrcSerde", "ParquetHiveSerDe",
	"AvroSerDe", "JsonSerDe", "MultiDelimitSerDe", "RegexSerDe",
}

// setStorage takes what some storage clauses say, after the columns.
func (def *definition) setStorage(s ast.Storage) {
	def.Format, def.OwnLocation = cmp.Or(catalog.FormatOf(s.Format), def.Format), def.OwnLocation || !s.Location.Empty()
	if s.SerDe != "" || s.Format != "" && def.SerDe != "" {
		faithful := func(class string) bool {
			return class == "" || slices.Contains(faithfulSerDes, class[strings.LastIndexByte(class, '.')+1:])
		}
		if def.Columns = slices.Clone(def.Columns); !faithful(s.SerDe) || !faithful(def.SerDe) {
			for i := range def.Columns {
				def.Columns[i].Type = ""
			}
		}
		def.SerDe = s.SerDe
		def.SetSerDe(s.SerDe)
	}
	def.setProperties(s.SerDeProperties)
}

func (def *definition) setProperties(properties []ast.Property) {
	for _, p := range properties {
		if p.Value != nil {
			def.SetProperty(p.Key.Text, p.Value.Text)
		}
		// An Avro schema takes the place of the list of columns.
		if p.Key.Text == "avro.schema.url" || p.Key.Text == "avro.schema.literal" {
			def.Columns, def.Complete, def.Contents = nil, false, nil
		}
	}
}

// newColumns returns the columns that an ALTER adds, with the types that the table's SerDe gives them.
func (def *definition) newColumns(defs []ast.ColumnDef) []catalog.Column {
	added := definition{}
	added.Columns = columnsOf(defs)
	added.setStorage(ast.Storage{SerDe: def.SerDe})
	return added.Columns
}
