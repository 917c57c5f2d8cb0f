package main

import (
	"regexp"
	"slices"
	"strings"
)

var caseHeading = regexp.MustCompile(`(?m)^-- ([a-z-]+): (.+)\n`)

// restructurings are the cases of restructure.hql, and then the whole of nightly.hql under -O.
func restructurings() (all []benchmark) {
	text := embedded("restructure.hql")
	bodies := caseHeading.Split(text, -1)[1:]
	for i, heading := range caseHeading.FindAllStringSubmatch(text, -1) {
		b := benchmark{rule: heading[1], name: heading[2], script: bodies[i], flags: []string{"-O"}}
		if !strings.HasSuffix(b.name, "with no version named") {
			b.flags = append(b.flags, "--hive-version", "4.1")
		}
		if slices.Contains([]string{"multi-insert", "reuse-cte"}, b.rule) {
			b.flags = append(b.flags, "--unsafe")
		}
		all = append(all, b)
	}
	return append(all, benchmark{rule: "restructure", name: "`nightly.hql`", script: embedded("nightly.hql"), flags: []string{"-O", "--hive-version", "4.1"}})
}
