package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"hiverewrite/cmd/hiverewrite/internal/cli"
	"hiverewrite/rewrite"
)

func manPage(version string, date time.Time) string {
	var out strings.Builder
	escape := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`).Replace
	// \& keeps a line that starts with a dot from being read as a request.
	section := func(title, text string) { fmt.Fprintf(&out, ".SH %s\n\\&%s\n", title, escape(text)) }
	item := func(term, argument, text string) {
		fmt.Fprintf(&out, ".TP\n\\fB%s\\fR \\fI%s\\fR\n\\&%s\n", escape(term), escape(argument), escape(text))
	}
	fmt.Fprintf(&out, ".TH HIVEREWRITE 1 %s \"hiverewrite %s\"\n.nh\n.ad l\n", date.Format(time.DateOnly), version)
	fmt.Fprintf(&out, ".SH NAME\nhiverewrite \\- %s\n", cli.Summary)
	out.WriteString(".SH SYNOPSIS\n\\fBhiverewrite\\fR [\\fIflags\\fR] [\\fIpath\\fR ...]\n")
	section("DESCRIPTION", cli.Description)
	out.WriteString(".SH COMMANDS\n")
	for _, s := range cli.Subcommands() {
		doc, flags := s.Details()
		item("hiverewrite "+s.Name, s.Arguments, cmp.Or(doc, s.Summary))
		if flags != nil {
			out.WriteString(".RS\n")
			for _, flag := range flags {
				item(strings.Join(spellings(flag), ", "), flag.Value, flag.Usage)
			}
			out.WriteString(".RE\n")
		}
	}
	out.WriteString(".SH OPTIONS\n")
	group := ""
	for _, flag := range cli.Flags() {
		if flag.Section != group {
			group = flag.Section
			out.WriteString(".SS " + group + "\n")
		}
		item(strings.Join(spellings(flag), ", "), flag.Value, flag.Usage)
	}
	out.WriteString(".SH RULES\n")
	for _, rule := range rewrite.Rules() {
		item(rule.Name, "", rule.Summary)
	}
	section("FILES", cli.Configuration)
	section("EXIT STATUS", cli.ExitStatus)
	out.WriteString(".SH EXAMPLES\n")
	for _, example := range cli.Examples() {
		item(example.Command, "", example.Effect)
	}
	return out.String()
}

func spellings(flag cli.Flag) []string {
	if flag.Short != "" {
		return []string{"-" + flag.Short, "--" + flag.Name}
	}
	return []string{"--" + flag.Name}
}
