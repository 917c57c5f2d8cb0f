package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hiverewrite/cmd/hiverewrite/internal/config"
	"hiverewrite/cmd/hiverewrite/internal/files"
	"hiverewrite/rewrite/catalog"
)

const scriptDoc = "Prints SHOW CREATE TABLE, DESCRIBE FORMATTED and SHOW PARTITIONS for the named tables, and for the tables and join keys " +
	"of the scripts, by default those under the working folder. Run it with Beeline or the Hive CLI, and give the saved output to --catalog. " +
	"It is the way to a catalog where pull cannot reach the metastore, as on a Kerberos cluster."

const scriptHeader = `-- Save the output of this script, and give it to hiverewrite as a --catalog:
--   beeline -u URL --force=true --outputformat=tsv2 -f catalog.hql > catalog.txt
--   hive --hiveconf hive.cli.errors.ignore=true -f catalog.hql > catalog.txt
-- The flags let Hive go on after a table that does not exist, or has no partitions to show.
`

type scriptTask struct{ config config.Flags }

func (t *scriptTask) register(set *pflag.FlagSet) { registerKnowledge(&t.config, set) }

func (t *scriptTask) run(args []string) error {
	var paths, names []string
	for _, arg := range args {
		if _, err := os.Stat(arg); err == nil || arg == stdinPath || strings.ContainsAny(arg, `/\`) || files.IsScript(arg) {
			paths = append(paths, arg)
		} else {
			names = append(names, arg)
		}
	}
	if len(args) == 0 {
		paths = []string{"."}
	}
	s, err := &survey{needs: map[string]*need{}}, error(nil)
	if paths != nil {
		s, err = surveyScripts(t.config, paths)
	}
	if err == nil && names != nil {
		err = t.addNamed(s, names)
	}
	if err != nil {
		return err
	}
	if len(s.needs) == 0 {
		return errors.New("the scripts use no table; name some, as database.table")
	}
	var statements, notes strings.Builder
	for _, n := range s.byName() {
		if isLiteral(n.Name) {
			statements.WriteString("\n" + n.describe())
		} else {
			notes.WriteString(n.variableNote())
		}
	}
	_, err = fmt.Print(scriptHeader + notes.String() + statements.String())
	return err
}

// addNamed asks for a named column, or else for each that is known and can be counted.
func (t *scriptTask) addNamed(s *survey, names []string) error {
	rewriter, err := openCatalog(&t.config)
	if err != nil {
		return err
	}
	for _, name := range names {
		parts := strings.Split(strings.ToLower(strings.ReplaceAll(name, "`", "")), ".")
		if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") || !isLiteral(name) || strings.ContainsAny(name, "* ") {
			return fmt.Errorf("%q is not a file or a folder, nor a name of the form database.table or database.table.column", name)
		}
		n := s.need(parts[0]+"."+parts[1], rewriter)
		if len(parts) == 3 {
			n.keys[parts[2]]++
			continue
		}
		for _, column := range slices.Concat(n.Columns, n.Partitions) {
			if !strings.Contains(column.Type, "<") && n.View == "" {
				n.keys[column.Name]++
			}
		}
	}
	return nil
}

// describe prints SHOW CREATE TABLE first, since it alone names the table.
func (n *need) describe() string {
	text := fmt.Sprintf("SHOW CREATE TABLE %s;\nDESCRIBE FORMATTED %[1]s;\n", n.quotedName())
	text += n.showNullPartitions()
	// The counts that the catalog has are not missing, but a refresh needs them again.
	keys := slices.AppendSeq(slices.Collect(maps.Keys(n.keys)), maps.Keys(n.Distinct))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		if isLiteral(key) {
			text += fmt.Sprintf("DESCRIBE FORMATTED %s %s;\n", n.quotedName(), backticked(key))
		}
	}
	return text
}

// showNullPartitions has to list every partition of a table whose partition columns are not known.
func (n *need) showNullPartitions() (text string) {
	if n.View != "" {
		return ""
	}
	if !n.AllColumns && n.Partitions == nil || slices.ContainsFunc(n.Partitions, func(c catalog.Column) bool { return !isLiteral(c.Name) }) {
		return "SHOW PARTITIONS " + n.quotedName() + ";\n"
	}
	for _, column := range n.Partitions {
		text += fmt.Sprintf("SHOW PARTITIONS %s PARTITION (%s='__HIVE_DEFAULT_PARTITION__');\n", n.quotedName(), backticked(column.Name))
	}
	return text
}
