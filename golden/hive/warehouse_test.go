//go:build hive

package hive

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// warehouse is a Hive with tables that can be put back as they were loaded.
type warehouse struct {
	*Hive
	// script is what was loaded.
	script string
	// recipes hold, for each loaded table, the statements that made it and the settings they ran under.
	recipes   map[string][]string
	touched   map[string]bool
	databases []string
	// plansOnly makes observe plan a script's last statement, and not run it.
	plansOnly bool
}

var (
	sessionCommand = regexp.MustCompile(`(?i)^(set|use)\s`)
	createDatabase = regexp.MustCompile("(?i)^create\\s+(?:database|schema)\\s+(?:if\\s+not\\s+exists\\s+)?`?(\\w+)")
)

func newWarehouse(h *Hive) *warehouse {
	return &warehouse{Hive: h, recipes: map[string][]string{}, touched: map[string]bool{}}
}

// load runs a script whose tables restore is to keep.
func (w *warehouse) load(script string) error {
	var session []string
	for _, statement := range Split(script) {
		result, err := w.Run(statement)
		if err != nil {
			return fmt.Errorf("%s: %w", statement, err)
		}
		if sessionCommand.MatchString(statement) {
			session = append(session, statement)
		}
		for _, table := range result.Written {
			w.recipes[table] = append(append(w.recipes[table], session...), statement)
		}
	}
	w.script = script
	return w.Reset()
}

// renew moves to a new JVM, whatever has become of the old one.
func (w *warehouse) renew() error {
	_ = w.Close()
	h, err := Start(w.Version, w.Engine)
	if err != nil {
		return err
	}
	script, plansOnly := w.script, w.plansOnly
	*w = *newWarehouse(h)
	w.plansOnly = plansOnly
	return w.load(script)
}

// run is Run, and notes what restore must undo.
func (w *warehouse) run(statement string) (Result, error) {
	result, err := w.Run(statement)
	for _, table := range result.Written {
		w.touched[table] = true
	}
	if match := createDatabase.FindStringSubmatch(statement); match != nil && err == nil && !w.loadedDatabase(match[1]) {
		w.databases = append(w.databases, match[1])
	}
	return result, err
}

func (w *warehouse) loadedDatabase(name string) bool {
	for table := range w.recipes {
		if strings.HasPrefix(table, strings.ToLower(name)+".") {
			return true
		}
	}
	return false
}

// restore undoes all that run has done, and resets the session.
func (w *warehouse) restore() error {
	tables := slices.Sorted(maps.Keys(w.touched))
	if err := w.Reset(); err != nil {
		return err
	}
	for _, table := range tables {
		if err := w.drop(table); err != nil {
			return err
		}
	}
	for _, database := range w.databases {
		if _, err := w.Run("DROP DATABASE IF EXISTS `" + database + "` CASCADE"); err != nil {
			return err
		}
	}
	clear(w.touched)
	w.databases = nil
	for _, table := range tables {
		if err := w.Reset(); err != nil {
			return err
		}
		if _, err := w.RunScript(strings.Join(w.recipes[table], ";")); err != nil {
			return err
		}
	}
	return w.Reset()
}

func (w *warehouse) drop(table string) error {
	// Hive 2.3 lets either statement pass over an object of the other kind, and Hive 4 refuses it.
	_, asTable := w.Run("DROP TABLE IF EXISTS " + quoteName(table))
	_, asView := w.Run("DROP VIEW IF EXISTS " + quoteName(table))
	if asTable != nil && asView != nil {
		if _, err := w.RunScript(transactions + "DROP TABLE " + quoteName(table)); err != nil {
			return errors.Join(asTable, asView, err)
		}
	}
	return nil
}

func quoteName(table string) string {
	return "`" + strings.Replace(table, ".", "`.`", 1) + "`"
}

func (w *warehouse) setOptimizer(on bool) error {
	_, err := w.Run(fmt.Sprint("SET hive.cbo.enable=", on))
	if err == nil && *mapJoins {
		_, err = w.Run("SET hive.auto.convert.join=true")
	}
	if err == nil && *statistics {
		_, err = w.Run("SET hive.stats.fetch.column.stats=true")
	}
	return err
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// transactions are the settings that a statement on a transactional table needs.
const transactions = "SET hive.support.concurrency=true; SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;"

// empty drops every loaded table.
func (w *warehouse) empty() error {
	for table := range w.recipes {
		if err := w.drop(table); err != nil {
			return err
		}
		if database, _, _ := strings.Cut(table, "."); database != "default" {
			w.databases = append(w.databases, database)
		}
	}
	clear(w.recipes)
	w.script = ""
	return w.restore()
}
