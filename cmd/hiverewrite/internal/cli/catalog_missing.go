package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hiverewrite/cmd/hiverewrite/internal/config"
	"hiverewrite/rewrite/catalog"
)

const missingDoc = "Finds the joins in the scripts, by default those under the working folder, that join-order cannot judge. It ranks " +
	"the tables and keys whose statistics they lack, and prints the ANALYZE statements that compute them. The output is a " +
	"script for Hive. ANALYZE reads a whole table, so choose from the top."

type missingTask struct{ config config.Flags }

func (t *missingTask) register(set *pflag.FlagSet) { registerKnowledge(&t.config, set) }

func (t *missingTask) run(paths []string) error {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	s, err := surveyScripts(t.config, paths)
	if err != nil {
		return err
	}
	all := s.byName()
	ranked := slices.DeleteFunc(slices.Clone(all), func(n *need) bool { return n.joins == 0 })
	slices.SortStableFunc(ranked, func(a, b *need) int { return b.joins - a.joins })
	text := comment("No join lacks statistics.")
	if s.unjudged > 0 {
		text = comment("%s could not be judged for want of statistics.", plural(s.unjudged, "join")) + ranking(ranked)
	}
	if unknown := len(slices.DeleteFunc(all, func(n *need) bool { return n.known })); unknown > 0 {
		text += comment("The columns of %s are not known, so no partition rule applies there; catalog pull or catalog script gets them.", plural(unknown, "table"))
	}
	if s.unread > 0 {
		text += comment("%s could not be read.", plural(s.unread, "statement"))
	}
	if len(ranked) > 0 {
		text += comment("Hive may have the figures already: pull the catalog first, and again after ANALYZE.")
	}
	for _, n := range ranked {
		text += "\n" + n.analyze()
	}
	_, err = fmt.Print(text)
	return err
}

func ranking(ranked []*need) string {
	if len(ranked) == 0 {
		return ""
	}
	width := len("TABLE")
	for _, n := range ranked {
		width = max(width, len(n.Name))
	}
	text := comment("") + comment("JOINS  %-*s  MISSING", width, "TABLE")
	for _, n := range ranked {
		var lacks, keys []string
		if n.Rows == 0 {
			lacks = append(lacks, "rows")
		}
		for _, key := range n.rankedKeys() {
			if n.Distinct[key] == 0 {
				keys = append(keys, fmt.Sprintf("%s (%d)", key, n.keys[key]))
			}
		}
		if keys != nil {
			lacks = append(lacks, "distinct "+strings.Join(keys, ", "))
		}
		text += comment("%5d  %-*s  %s", n.joins, width, n.Name, strings.Join(lacks, "; "))
	}
	return text + comment("")
}

// analyze returns the statements that compute what the table lacks.
func (n *need) analyze() (text string) {
	var partitions, columns []string
	for _, column := range n.Partitions {
		partitions = append(partitions, backticked(column.Name))
	}
	if !isLiteral(n.Name + strings.Join(partitions, "")) {
		return n.variableNote()
	}
	for _, key := range n.rankedKeys() {
		switch {
		case n.Distinct[key] > 0 || !isLiteral(key):
		case slices.ContainsFunc(n.Partitions, func(c catalog.Column) bool { return c.Name == key }):
			text += comment("%s of %s is a partition column, whose values the metastore has with no ANALYZE.", key, n.Name)
		default:
			columns = append(columns, backticked(key))
		}
	}
	statement := "ANALYZE TABLE " + n.quotedName()
	if partitions != nil {
		statement += " PARTITION (" + strings.Join(partitions, ", ") + ")"
	} else if !n.known {
		text += comment("If %s is partitioned, add PARTITION (its partition columns).", n.Name)
	}
	if n.Rows == 0 {
		text += statement + " COMPUTE STATISTICS;\n"
	}
	if columns != nil {
		text += statement + " COMPUTE STATISTICS FOR COLUMNS " + strings.Join(columns, ", ") + ";\n"
	}
	return text
}
