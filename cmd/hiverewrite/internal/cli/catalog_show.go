package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hiverewrite/cmd/hiverewrite/internal/config"
	"hiverewrite/cmd/hiverewrite/internal/files"
	"hiverewrite/rewrite"
)

const showDoc = "Prints each fact of the named tables or databases, or of all, after the file and line that give it; * in a name " +
	"stands for any letters. It reads the config of the working folder and its catalog, and reports all that it cannot read there. " +
	"To see what scripts add, give their folder as a --catalog."

type showTask struct{ config config.Flags }

func (t *showTask) register(set *pflag.FlagSet) { registerKnowledge(&t.config, set) }

func (t *showTask) run(args []string) error {
	rewriter, err := openCatalog(&t.config)
	if err != nil {
		return err
	}
	names := rewriter.Tables()
	if len(args) > 0 {
		if names, err = findTables(names, args); err != nil {
			return err
		}
	} else if len(names) == 0 {
		return errors.New("no table is known; give --catalog, or write a catalog with hiverewrite catalog pull")
	}
	var pages []string
	for _, name := range names {
		pages = append(pages, showTable(name, rewriter.Table(name).Facts))
	}
	_, err = fmt.Print(strings.Join(pages, "\n"))
	return err
}

// openCatalog returns a rewriter that knows the catalog of the working folder, and no script.
func openCatalog(flags *config.Flags) (*rewrite.Rewriter, error) {
	loader, err := config.NewLoader(flags)
	if err != nil {
		return nil, err
	}
	loader.Warn = warnOnce(standardError)
	c, err := loader.For(files.WorkingFolder())
	if err != nil {
		return nil, err
	}
	return c.Rewriter(nil, nil)
}

// findTables takes a name with no dot to mean the table of that name in each database, or else a database.
func findTables(known, args []string) (names []string, err error) {
	for _, arg := range args {
		name := strings.ReplaceAll(arg, "`", "")
		found := matching(known, name)
		if !strings.Contains(name, ".") {
			if found = matching(known, "*."+name); found == nil {
				found = matching(known, name+".*")
			}
		}
		if found == nil {
			return nil, fmt.Errorf("nothing is known of %s; hiverewrite catalog show lists the tables", arg)
		}
		names = append(names, found...)
	}
	return slices.Compact(names), nil
}

// matching returns the names that fit a pattern in which * stands for any letters.
func matching(names []string, pattern string) (found []string) {
	fits := regexp.MustCompile("(?i)^" + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(pattern, "?")), `\*`, ".*") + "$")
	for _, name := range names {
		if fits.MatchString(name) {
			found = append(found, name)
		}
	}
	return found
}

func showTable(name string, facts []rewrite.Fact) string {
	if len(facts) == 0 {
		return name + "\n  nothing is known for certain\n"
	}
	width := 0
	for _, fact := range facts {
		width = max(width, len(fact.Origin.String()))
	}
	text := name + "\n"
	for _, fact := range facts {
		value := strings.ReplaceAll(fact.Value, "\n", "\n"+strings.Repeat(" ", width+6))
		text += fmt.Sprintf("  %-*s  %s = %s\n", width, fact.Origin, fact.Key, value)
	}
	return text
}
