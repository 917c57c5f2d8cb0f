// Package accuracy reads COLUMN_STATS_ACCURATE, by which alone Hive says that a figure is up to date.
package accuracy

import (
	"encoding/json"
	"strings"
)

// Key is the property of a table or a partition.
const Key = "COLUMN_STATS_ACCURATE"

// A State says which figures Hive vouches for. Sizes and counts of files need no word, as every write renews them.
type State struct {
	all     bool
	Basic   string            `json:"BASIC_STATS"`
	Columns map[string]string `json:"COLUMN_STATS"`
}

// Parse takes the property's value, which before Hive 2.1 is just true or false. What it cannot read vouches for nothing.
func Parse(value string) (s State) {
	if json.Unmarshal([]byte(value), &s) != nil {
		return State{all: strings.EqualFold(value, "true")}
	}
	return s
}

// Rows reports whether the row count is up to date.
func (s State) Rows() bool { return s.all || s.Basic == "true" }

// Column reports whether a column's figures are.
func (s State) Column(name string) bool { return s.all || s.Columns[strings.ToLower(name)] == "true" }
