package rules

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/script"
)

var removedSetting = &Rule{
	Name:    "removed-setting",
	Group:   groupUpgrade,
	Summary: "Drop or replace a SET of a key that the new Hive has lost.",
	Doc: `A SET of a key that Hive has removed stops the script. The fix deletes it where it can have no
effect on rows: the keys for indexes, for gathering statistics and for the old web interface,
hive.support.sql11.reserved.keywords, whose words reserved-word quotes, and switches that are now
always on, such as hive.enforce.bucketing=true. hive.optimize.sort.dynamic.partition becomes its
successor's threshold. Both fixes are safe.

Any other removed key, and one that the script reads back as a variable, is reported with no fix.`,
	Example: Example{
		Config: from1To4,
		Before: `SET hive.enforce.bucketing=true;
SET hive.stats.fetch.partition.stats=true;
SET hive.optimize.sort.dynamic.partition=true;`,
		After: `SET hive.optimize.sort.dynamic.partition.threshold=1;`,
	},
	CheckCommand: checkRemovedSetting,
}

const sortDynamic = "hive.optimize.sort.dynamic.partition"

// wasRemoved reports whether the old Hive may have had a key that the new one has not.
func (s *Surroundings) wasRemoved(key string) bool {
	return s.Settings.From.Known() && !s.Settings.From.Refuses(key) && !s.target().MayDefine(key)
}

// successorOf names, for the end of a message, what took a removed key's place.
func successorOf(key string) string {
	switch key {
	case sortDynamic:
		return "; its successor is " + sortDynamic + ".threshold"
	case "hive.strict.checks.large.query":
		return "; its successors are hive.strict.checks.orderby.no.limit and hive.strict.checks.no.partition.filter"
	case "hive.limit.query.max.table.partition":
		return "; its successor is hive.metastore.limit.partition.request"
	}
	return ""
}

// isIdle reports whether a removed setting can go without changing any row.
func isIdle(a script.Assignment) bool {
	alwaysOn := []string{"hive.enforce.bucketing", "hive.enforce.sorting", "hive.mapred.supports.subdirectories", "hive.outerjoin.supports.filters"}
	if slices.Contains(alwaysOn, a.Key) {
		return strings.EqualFold(a.Value, "true")
	}
	return slices.ContainsFunc([]string{
		"hive.index.", "hive.optimize.index.", "hive.exec.concatenate.check.index", "hive.stats.", "hive.hwi.",
		"hive.support.sql11.reserved.keywords", "hive.plan.serialization.format", "hive.debug.localtask",
		"hive.orc.cache.stripe.details.size", "hive.hadoop.supports.splittable.combineinputformat",
	}, func(prefix string) bool { return strings.HasPrefix(a.Key, prefix) })
}

func checkRemovedSetting(p *Passage) {
	a, ok := p.assignment()
	if !ok || !p.wasRemoved(a.Key) || !p.target().Refuses(a.Key) && !isIdle(a) {
		return
	}
	gone := p.target().String() + " no longer has " + a.Key
	finding := Finding{Span: a.KeySpan, Message: gone}
	if p.target().Refuses(a.Key) {
		finding.Message += ", so the script stops here" + successorOf(a.Key)
	}
	threshold := map[string]string{"true": "1", "false": "-1"}[strings.ToLower(a.Value)]
	switch {
	case strings.Contains(p.Script.Text, ":"+a.Key+"}"):
	case isIdle(a) && len(p.Comments)+len(p.Closing) > 0:
		finding.Obstacle = "a comment or a tag is in the way"
	case isIdle(a):
		finding.Done, finding.Fix = gone+"; the SET is gone, which changes no rows", &Fix{Edits: []edit.Edit{p.Script.Remove(p.Statement)}}
	case a.Key == sortDynamic && threshold != "" && p.Session.Version.Defines(sortDynamic+".threshold"):
		finding.Done = gone + "; the SET now gives its successor the same meaning"
		finding.Fix = &Fix{Edits: []edit.Edit{
			edit.Replace(a.KeySpan, edit.Text(sortDynamic+".threshold")), edit.Replace(a.ValueSpan, edit.Text(threshold)),
		}}
	}
	p.report(finding)
}
