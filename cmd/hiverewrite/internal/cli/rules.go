package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hiverewrite/cmd/hiverewrite/internal/report"
	"hiverewrite/rewrite"
)

func explainRules(args []string) error {
	var text string
	switch {
	case len(args) > 1:
		return errors.New("rules takes at most one name; for a folder called rules, write ./rules")
	case len(args) == 0 || args[0] == "-h" || args[0] == "--help":
		text = listRules()
	default:
		var pages []string
		for _, rule := range report.Rules() {
			if rule.Name == args[0] {
				pages = []string{describe(rule)}
				break
			}
			if rule.Group == args[0] && rule.Group != "" {
				pages = append(pages, describe(rule))
			}
		}
		if text = strings.Join(pages, "\n"); text == "" {
			return fmt.Errorf("no rule or group is called %q; hiverewrite rules lists them", args[0])
		}
	}
	_, err := fmt.Print(text)
	return err
}

func listRules() string {
	var out strings.Builder
	rules := rewrite.Rules()
	nameWidth, groupWidth := len("RULE"), len("GROUP")
	for _, rule := range rules {
		nameWidth, groupWidth = max(nameWidth, len(rule.Name)), max(groupWidth, len(rule.Group))
	}
	row := func(name, group, state, summary string) {
		fmt.Fprintf(&out, "%-*s  %-*s  %-7s  %s\n", nameWidth, name, groupWidth, group, state, summary)
	}
	row("RULE", "GROUP", "DEFAULT", "SUMMARY")
	for _, rule := range byGroup(rules) {
		row(rule.Name, rule.Group, onOrOff(rule), rule.Summary)
	}
	return out.String() + "\n--extend-select switches on a rule or a group, and --from-hive the group upgrade.\nhiverewrite rules NAME explains a rule, with an example.\n"
}

// byGroup sorts rules by their groups: the rewrites, and then the others as they first appear.
func byGroup(rules []rewrite.Rule) []rewrite.Rule {
	groups := []string{"rewrites"}
	for _, rule := range rules {
		groups = append(groups, rule.Group)
	}
	return slices.SortedStableFunc(slices.Values(rules), func(a, b rewrite.Rule) int {
		return slices.Index(groups, a.Group) - slices.Index(groups, b.Group)
	})
}

func onOrOff(rule rewrite.Rule) string {
	if rule.Default {
		return "on"
	}
	return "off"
}

func whenOn(rule rewrite.Rule) string {
	if rule.Group == "upgrade" {
		return "on with --from-hive"
	}
	return onOrOff(rule) + " by default"
}

func describe(rule rewrite.Rule) string {
	text := rule.Name + ": " + rule.Summary + "\n"
	if rule.Group != "" {
		text += "Group " + rule.Group + ", " + whenOn(rule) + ".\n"
	}
	// A paragraph that has its own line breaks keeps them.
	for paragraph := range strings.SplitSeq(strings.TrimSpace(rule.Doc), "\n\n") {
		if strings.Contains(paragraph, "\n") {
			text += "\n" + paragraph + "\n"
		} else {
			text += "\n" + wrap(paragraph, 0)
		}
	}
	example := func(title, sql string) {
		if sql != "" {
			text += "\n" + title + ":\n    " + strings.ReplaceAll(strings.TrimSpace(sql), "\n", "\n    ") + "\n"
		}
	}
	example("With this in hiverewrite.toml", rule.Config)
	if rule.After == "" {
		example("Example", rule.Before)
	} else {
		example("Before", rule.Before)
		example("After", rule.After)
	}
	return text
}
