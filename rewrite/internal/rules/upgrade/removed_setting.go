package upgrade

import (
	"slices"
	"strings"

	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/hive"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
)

var removedSetting = &rules.Rule{
	Name:    "removed-setting",
	Group:   rules.Upgrade,
	Summary: "Drop or replace a SET of a key that the new Hive has lost.",
	Doc: `A SET of a key that Hive has removed stops the script. The fix deletes it where it can have no
effect on rows: the keys for indexes, for gathering statistics and for the old web interface,
hive.support.sql11.reserved.keywords, whose words reserved-word quotes, and switches that are now
always on, such as hive.enforce.bucketing=true. hive.optimize.sort.dynamic.partition becomes its
successor's threshold. Both fixes are safe.

Any other removed key, and one that the script reads back as a variable, is reported with no fix.`,
	Example: rules.Example{
		Config: from1To4,
		Before: `SET hive.enforce.bucketing=true;
SET hive.stats.fetch.partition.stats=true;
SET hive.optimize.sort.dynamic.partition=true;`,
		After: `SET hive.optimize.sort.dynamic.partition.threshold=1;`,
	},
	Covers:       covers.Anything("it changes no statement"),
	CheckCommand: checkRemovedSetting,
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

func checkRemovedSetting(p *rules.TextContext) {
	a, ok := p.Assignment()
	if !ok || !p.WasRemoved(a.Key) || !p.UpgradeTarget().Refuses(a.Key) && !isIdle(a) {
		return
	}
	gone := p.UpgradeTarget().String() + " no longer has " + a.Key
	finding := rules.Finding{Span: a.KeySpan, Message: gone}
	if p.UpgradeTarget().Refuses(a.Key) {
		finding.Message += ", so the script stops here" + hive.SuccessorOf(a.Key)
	}
	threshold := map[string]string{"true": "1", "false": "-1"}[strings.ToLower(a.Value)]
	switch {
	case strings.Contains(p.Script.Text, ":"+a.Key+"}"):
	case isIdle(a) && len(p.Comments)+len(p.Closing) > 0:
		finding.Obstacle = "a comment or a tag is in the way"
	case isIdle(a):
		finding.Done, finding.Fix = gone+"; the SET is gone, which changes no rows", &rules.Fix{Edits: []edit.Edit{p.Script.Remove(p.Statement)}}
	case a.Key == hive.SortDynamic && threshold != "" && p.Session.Version.Defines(hive.SortDynamic+".threshold"):
		finding.Done = gone + "; the SET now gives its successor the same meaning"
		finding.Fix = &rules.Fix{Edits: []edit.Edit{
			edit.Replace(a.KeySpan, edit.Text(hive.SortDynamic+".threshold")), edit.Replace(a.ValueSpan, edit.Text(threshold)),
		}}
	}
	p.Report(finding)
}
