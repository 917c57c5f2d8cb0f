package config

import (
	"os"
	"strings"
	"testing"

	"hiverewrite/rewrite/catalog"
)

func TestEveryKeyIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	var firstCells string
	for line := range strings.Lines(string(page)) {
		if row, ok := strings.CutPrefix(line, "| "); ok {
			cell, _, _ := strings.Cut(row, "|")
			firstCells += cell
		}
	}
	// The error for an unknown key lists a table's keys.
	_, err = catalog.Parse("c.toml", []byte("[tables.t]\nx = 1"))
	_, listed, ok := strings.Cut(err.Error(), "a table takes ")
	if !ok {
		t.Fatal(err)
	}
	keys := strings.Split(strings.Replace(listed, " and ", ", ", 1), ", ")
	for _, s := range settings {
		keys = append(keys, s.name)
	}
	for _, key := range keys {
		if !strings.Contains(firstCells, "`"+key+"`") {
			t.Errorf("docs/configuration.md has no row for %s", key)
		}
	}
}
