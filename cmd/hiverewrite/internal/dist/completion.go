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

func subcommandNames() string {
	var names []string
	for _, s := range cli.Subcommands() {
		names = append(names, s.Name)
	}
	return strings.Join(names, " ")
}

func bashCompletion() string {
	var all []string
	cases := fmt.Sprintf("\trules) words=%q ;;\n", ruleNames())
	for _, flag := range cli.Flags() {
		all = append(all, spellings(flag)...)
		if flag.Value != "" {
			cases += fmt.Sprintf("\t%s) words=%q ;;\n", strings.Join(spellings(flag), "|"), choices(flag))
		}
	}
	return fmt.Sprintf(`_hiverewrite() {
	local word=$2 words=
	case $3 in
%s	*) [[ $word == -* ]] && words=%q ;;
	esac
	COMPREPLY=($(compgen -W "$words" -- "$word"))
	if [[ $COMP_CWORD == 1 && $word != -* ]] && ! compgen -f -- "$word" >/dev/null; then
		COMPREPLY=($(compgen -W %q -- "$word"))
	fi
}
complete -o default -F _hiverewrite hiverewrite
`, cases, strings.Join(all, " "), subcommandNames())
}

func zshCompletion() string {
	escape := strings.NewReplacer("[", `\[`, "]", `\]`, ":", `\:`, "'", `'\''`).Replace
	text := fmt.Sprintf("#compdef hiverewrite\n\nif [[ $words[2] == rules ]]; then\n\tcompadd %s\n\treturn\nfi\n(( CURRENT == 2 )) && compadd %s\n_arguments -s", ruleNames(), subcommandNames())
	for _, flag := range cli.Flags() {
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
	return text + " \\\n\t'*:script:_files'\n"
}

func fishCompletion() string {
	text := fmt.Sprintf("complete -c hiverewrite -n __fish_use_subcommand -a '%s'\n", subcommandNames())
	text += fmt.Sprintf("complete -c hiverewrite -n '__fish_seen_subcommand_from rules' -f -a '%s'\n", ruleNames())
	for _, flag := range cli.Flags() {
		text += "complete -c hiverewrite -l " + flag.Name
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
