//go:build hive

package hive

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// judgePolicy holds a declared filter to what the original gives when the tables that the rewrite
// narrowed have rows only in the declared partitions.
func (w *warehouse) judgePolicy(r rewrite, t trial, optimizer bool) ([]string, error) {
	filters := flagValues(r.flags, "--partition-filter")
	mixed := false
	reference, err := w.observe(r.settings()+r.before, optimizer, w.hiding(t, filters, func(n int, table string) bool {
		mixed = mixed || len(regexp.MustCompile(`(?i)\b`+unqualified(table)+`\b`).FindAllString(w.expandViews(t.before[n].statement), 2)) > 1
		return slices.Contains(r.narrowed, strings.TrimPrefix(table, "default.")) && t.before[n].statement != t.after[n].statement
	}))
	if err != nil {
		return nil, err
	}
	if faults := judge(reference, t.after, true); len(faults) == 0 || !mixed {
		return faults, nil
	}
	// A table is read twice, once with a filter of its own, so no one set of rows can stand for it. What
	// still must hold is that the filter changes nothing where every table has only the declared partitions.
	everyTable := w.hiding(t, filters, func(int, string) bool { return true })
	if reference, err = w.observe(r.settings()+r.before, optimizer, everyTable); err != nil {
		return nil, err
	}
	after, err := w.observe(r.settings()+r.after, optimizer, everyTable)
	return judge(reference, after, true), err
}

var viewDefinition = regexp.MustCompile(`(?i)CREATE VIEW (\w+) AS ([^;]*)`)

// expandViews puts the text of the warehouse's views in place of their names.
func (w *warehouse) expandViews(statement string) string {
	for _, view := range viewDefinition.FindAllStringSubmatch(w.script, -1) {
		statement = regexp.MustCompile(`(?i)\b`+view[1]+`\b`).ReplaceAllLiteralString(statement, view[2])
	}
	return statement
}

// hiding returns a hook that hides the undeclared rows of the tables that a statement reads and choose picks.
func (w *warehouse) hiding(t trial, filters []string, choose func(n int, table string) bool) hook {
	return func(n int) (func() error, error) {
		var tables, files []string
		for _, partition := range t.before[n].partitions {
			tables = append(tables, tableOf(partition))
		}
		for _, table := range slices.Compact(tables) {
			predicate, err := w.declared(table, filters)
			if err != nil {
				return nil, err
			}
			if predicate == "" || !choose(n, table) {
				continue
			}
			// The predicate is selected, so that the answer owes nothing to Hive's pruning.
			all, err := w.Run("SELECT INPUT__FILE__NAME, " + predicate + " FROM " + quoteName(table))
			if err != nil {
				return nil, err
			}
			for _, row := range all.Rows {
				if file, declared, _ := strings.Cut(row, "\t"); declared != "true" {
					files = append(files, file)
				}
			}
		}
		slices.Sort(files)
		return hide(slices.Compact(files))
	}
}

var filterTable = regexp.MustCompile(`^([\w.]+):(.*)`)

// declared joins the filters that cover a table, if any do.
func (w *warehouse) declared(table string, filters []string) (string, error) {
	var own, general []string
	for _, filter := range filters {
		if match := filterTable.FindStringSubmatch(filter); match == nil {
			general = append(general, filter)
		} else if strings.EqualFold(match[1], table) || strings.EqualFold("default."+match[1], table) {
			own = append(own, match[2])
		}
	}
	for _, predicates := range [][]string{own, general} {
		var fitting []string
		for _, predicate := range predicates {
			if _, err := w.Compile("SELECT * FROM " + quoteName(table) + " WHERE " + predicate); err == nil {
				fitting = append(fitting, "("+predicate+")")
			} else if !Refused(err) {
				return "", err
			}
		}
		if len(fitting) > 0 {
			return strings.Join(fitting, " AND "), nil
		}
	}
	return "", nil
}

func tableOf(partition string) string {
	return strings.Join(strings.SplitN(partition, "@", 3)[:2], ".")
}

// hide renames files so that Hive passes over them, which is far quicker than dropping partitions.
func hide(files []string) (undo func() error, err error) {
	hidden := map[string]string{}
	for _, file := range files {
		location, err := url.Parse(file)
		if err != nil {
			return nil, err
		}
		hidden[location.Path] = filepath.Join(filepath.Dir(location.Path), "_"+filepath.Base(location.Path))
		if err := os.Rename(location.Path, hidden[location.Path]); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		for path, hiddenPath := range hidden {
			err = errors.Join(err, os.Rename(hiddenPath, path))
		}
		return err
	}, nil
}
