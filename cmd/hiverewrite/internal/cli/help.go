package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hiverewrite/cmd/hiverewrite/internal/config"
)

// The text that --help and the man page share.
const (
	Summary     = "rewrite HiveQL scripts to run faster and return the same rows"
	Description = "With no path, or -, it reads standard input. A folder is searched for .sql, .hql, .q, .hive and .ddl " +
		"files that git does not ignore. In a named .sh file, the SQL given to hive or beeline is rewritten. " +
		"The rewritten script goes to stdout and the findings to stderr. Only fixes that keep every row, and any order " +
		"that a reader was promised, apply by default."
	Configuration = "The nearest hiverewrite.toml above each file takes every lasting flag under the same name, " +
		"and facts about tables. Flags beat it."
	ExitStatus = "0 done, warnings included; 1 --check found changes; 2 a usage, config, I/O or syntax error."
)

// An Example is a command line with what it does.
type Example struct{ Command, Effect string }

// Examples lists the usual ways to run the command.
func Examples() []Example {
	return []Example{
		{"hiverewrite -d load.hql", "show what would change"},
		{"hiverewrite -w --catalog ddl/ warehouse/", "rewrite a folder in place"},
		{"hiverewrite --report out.html warehouse/", "a dry run, as a page"},
		{"hiverewrite --check warehouse/", "fail CI if a fix is missing"},
		{"hiverewrite -w --from-hive 1.2 --hive-version 4.0 warehouse/", "upgrade old scripts"},
	}
}

// A Flag describes a flag. Value is "" for one that takes none.
type Flag struct{ Section, Name, Short, Value, Usage string }

// Flags lists every flag, in sections.
func Flags() []Flag {
	sections := []struct{ title, flags string }{
		{"What to do", "write diff list check"},
		{"Rules", "unsafe select extend-select ignore join-strategy partition-filter storage-format"},
		{"What is known", "catalog hivevar hiveconf hive-version from-hive"},
		{"The cluster, for the rules of group tune", "tez yarn-max-mb node-cores node-memory-mb"},
		{"Layout", config.FormatFlags()},
		{"Files", "include exclude encoding stdin-filename"},
		{"Reports", "output-format report baseline write-baseline quiet"},
	}
	var flags []Flag
	add := func(section string, flag *pflag.Flag) {
		if !slices.ContainsFunc(flags, func(f Flag) bool { return f.Name == flag.Name }) {
			value, usage := pflag.UnquoteUsage(flag)
			flags = append(flags, Flag{section, flag.Name, flag.Shorthand, value, usage})
		}
	}
	set := new(options).flagSet()
	for _, section := range sections {
		for name := range strings.FieldsSeq(section.flags) {
			add(section.title, set.Lookup(name))
		}
	}
	set.VisitAll(func(flag *pflag.Flag) { add("Other", flag) })
	return flags
}

const helpWidth = 80

func help() string {
	var out strings.Builder
	fmt.Fprintf(&out, "hiverewrite: %s\n\nUsage:\n  hiverewrite [flags] [path ...]\n", Summary)
	for _, s := range Subcommands() {
		out.WriteString(columns("  hiverewrite "+s.Name+" "+s.Arguments, 30, s.Summary))
	}
	out.WriteString("\n" + wrap(Description, 0) + "\nExamples:\n")
	for _, example := range Examples() {
		out.WriteString(columns("  "+example.Command, 45, example.Effect))
	}
	section := ""
	for _, flag := range Flags() {
		if flag.Section != section {
			section = flag.Section
			out.WriteString("\n" + section + ":\n")
		}
		short := "    "
		if flag.Short != "" {
			short = "-" + flag.Short + ", "
		}
		out.WriteString(columns("  "+short+"--"+flag.Name+" "+flag.Value, 30, flag.Usage))
	}
	return out.String() + "\n" + wrap(Configuration, 0) + "\n" + wrap("Exit status: "+ExitStatus, 0)
}

// columns sets text beside a label, or below one that is too wide.
func columns(label string, indent int, text string) string {
	if label = strings.TrimRight(label, " "); len(label) >= indent {
		return label + "\n" + wrap(text, indent)
	}
	return label + wrap(text, indent)[len(label):]
}

// wrap fills a paragraph, with every line indented and ended.
func wrap(text string, indent int) string {
	margin := strings.Repeat(" ", indent)
	lines, line := "", margin
	for word := range strings.FieldsSeq(text) {
		switch {
		case line == margin:
		case len(line)+1+len(word) > helpWidth:
			lines, line = lines+line+"\n", margin
		default:
			line += " "
		}
		line += word
	}
	return lines + line + "\n"
}
