package main

import (
	"fmt"
	"slices"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/cli"
	"hiverewrite/rewrite"
)

func ruleNames() string {
	var names []string
	for _, rule := range rewrite.Rules() {
		names = append(names, rule.Name, rule.Group)
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

// choices returns the words to offer as a flag's value, or "".
func choices(flag cli.Flag) string {
	if flag.Value == "RULES" {
		return ruleNames()
	}
	return map[string]string{
		"join-strategy": "multiplicity largest-first",
		"output-format": "text json sarif github",
		"encoding":      "utf-8 gbk big5 shift_jis euc-jp utf-16",
	}[flag.Name]
}

func takesPath(flag cli.Flag) bool { return flag.Value == "PATH" || flag.Value == "FILE" }

// subcommandNames returns the words that may follow a prefix such as "" or "catalog ".
func subcommandNames(prefix string) string {
	var names []string
	for _, s := range cli.Subcommands() {
		if rest, ok := strings.CutPrefix(s.Name, prefix); ok {
			names = append(names, strings.Fields(rest)[0])
		}
	}
	return strings.Join(slices.Compact(names), " ")
}

// catalogFlags yields the word of each command under catalog, with its flags.
func catalogFlags(yield func(string, []cli.Flag) bool) {
	for _, s := range cli.Subcommands() {
		_, flags := s.Details()
		if word, ok := strings.CutPrefix(s.Name, "catalog "); ok && !yield(word, flags) {
			return
		}
	}
}

func allSpellings(flags []cli.Flag) string {
	var all []string
	for _, flag := range flags {
		all = append(all, spellings(flag)...)
	}
	return strings.Join(all, " ")
}

func bashCompletion() string {
	cases := fmt.Sprintf("\trules) words=%q ;;\n\tcatalog) [[ $COMP_CWORD == 2 ]] && words=%q ;;\n", ruleNames(), subcommandNames("catalog "))
	for _, flag := range cli.Flags() {
		if flag.Value != "" {
			cases += fmt.Sprintf("\t%s) words=%q ;;\n", strings.Join(spellings(flag), "|"), choices(flag))
		}
	}
	flagCases := ""
	for word, flags := range catalogFlags {
		flagCases += fmt.Sprintf("\t'catalog %s') flags=%q ;;\n", word, allSpellings(flags))
	}
	return fmt.Sprintf(`_hiverewrite() {
	local word=$2 words= flags=
	case "${COMP_WORDS[1]} ${COMP_WORDS[2]}" in
%s	*) flags=%q ;;
	esac
	case $3 in
%s	*) [[ $word == -* ]] && words=$flags ;;
	esac
	COMPREPLY=($(compgen -W "$words" -- "$word"))
	if [[ $COMP_CWORD == 1 && $word != -* ]] && ! compgen -f -- "$word" >/dev/null; then
		COMPREPLY=($(compgen -W %q -- "$word"))
	fi
}
complete -o default -F _hiverewrite hiverewrite
`, flagCases, allSpellings(cli.Flags()), cases, subcommandNames(""))
}

func zshCompletion() string {
	cases := ""
	for word, flags := range catalogFlags {
		cases += fmt.Sprintf("\t%s) %s ;;\n", word, zshArguments(flags))
	}
	return fmt.Sprintf(`#compdef hiverewrite

if [[ $words[2] == rules ]]; then
	compadd %s
	return
fi
if [[ $words[2] == catalog ]] && (( CURRENT > 2 )); then
	(( CURRENT == 3 )) && compadd %s && return
	case $words[3] in
%s	esac
	return
fi
(( CURRENT == 2 )) && compadd %s
%s
`, ruleNames(), subcommandNames("catalog "), cases, subcommandNames(""), zshArguments(cli.Flags()))
}

func zshArguments(flags []cli.Flag) string {
	escape := strings.NewReplacer("[", `\[`, "]", `\]`, ":", `\:`, "'", `'\''`).Replace
	text := "_arguments -s"
	for _, flag := range flags {
		equals, value := "", ""
		if flag.Value != "" {
			equals, value = "=", ":"+escape(flag.Value)+":"
		}
		if takesPath(flag) {
			value += "_files"
		} else if words := choices(flag); words != "" {
			value += "(" + words + ")"
		}
		text += fmt.Sprintf(" \\\n\t'*--%s%s[%s]%s'", flag.Name, equals, escape(flag.Usage), value)
		if flag.Short != "" {
			text += fmt.Sprintf(" \\\n\t'-%s[%s]%s'", flag.Short, escape(flag.Usage), value)
		}
	}
	return text + " \\\n\t'*:script:_files'"
}

func fishCompletion() string {
	text := fmt.Sprintf("complete -c hiverewrite -n __fish_use_subcommand -a '%s'\n", subcommandNames(""))
	text += fmt.Sprintf("complete -c hiverewrite -n '__fish_seen_subcommand_from rules' -f -a '%s'\n", ruleNames())
	const inCatalog = "__fish_seen_subcommand_from catalog"
	text += fmt.Sprintf("complete -c hiverewrite -n '%s; and not __fish_seen_subcommand_from %s' -f -a '%[2]s'\n", inCatalog, subcommandNames("catalog "))
	for word, flags := range catalogFlags {
		text += fishFlags(inCatalog+"; and __fish_seen_subcommand_from "+word, flags)
	}
	return text + fishFlags("not "+inCatalog, cli.Flags())
}

func fishFlags(condition string, flags []cli.Flag) (text string) {
	for _, flag := range flags {
		text += "complete -c hiverewrite -n '" + condition + "' -l " + flag.Name
		if flag.Short != "" {
			text += " -s " + flag.Short
		}
		if takesPath(flag) {
			text += " -r"
		} else if flag.Value != "" {
			text += " -x -a '" + choices(flag) + "'"
		}
		text += " -d '" + strings.ReplaceAll(flag.Usage, "'", `\'`) + "'\n"
	}
	return text
}
