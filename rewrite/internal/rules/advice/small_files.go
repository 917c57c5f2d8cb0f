package advice

import (
	"strconv"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/rules"
)

var smallFiles = &rules.Rule{
	Name:    "small-files",
	Group:   rules.Advice,
	Summary: "Merge the output of a write to a table of small files.",
	Doc: `Each file costs the NameNode memory and its readers an open, so files should hold 64 to 512 MB.
The rule reports a table of ten files or more that average less, by the catalog's files and bytes.

Ahead of a write, the fix switches on the merge of its output, and raises
hive.merge.smallfiles.avgsize from 16 to 64 MB. It is safe, unless a statement of the run
depends on the table's row order. Hive merges within one write and one partition, so partitions
that are themselves small stay so. A read is reported once in a file, with no fix.`,
	Example: rules.Example{
		Config: `[tables.clicks]
bytes = 9_000_000_000
files = 30_000`,
		Before: `INSERT INTO clicks SELECT cid, url FROM new_clicks GROUP BY cid, url;`,
		After: `SET hive.merge.mapredfiles=true;
SET hive.merge.tezfiles=true;
SET hive.merge.smallfiles.avgsize=64000000;
INSERT INTO clicks SELECT cid, url FROM new_clicks GROUP BY cid, url;`,
	},
	Covers: covers.Anything("merging a table's files changes only the order of its rows"),
	Check:  checkSmallFiles,
}

const (
	leastFileBytes = 64_000_000
	manyFiles      = 10
)

// smallFilesOf describes the table's files if they are too small, or is "".
func smallFilesOf(t *bind.Table) string {
	if t.Files < manyFiles || t.Bytes == 0 || t.Bytes/t.Files >= leastFileBytes {
		return ""
	}
	return t.DisplayName() + " has " + rules.Figure(float64(t.Files), false) + " files of " + rules.ByteCount(float64(t.Bytes/t.Files)) + " on average, not 64 to 512 MB"
}

func checkSmallFiles(c *rules.Context) {
	for _, r := range c.Results {
		if r.Kind == bind.ToTable && smallFilesOf(r.Table) != "" && !r.Table.Transactional && !c.WritesBuckets(r) {
			suggestMerge(c, r)
		}
	}
	for _, s := range c.OwnScans() {
		if small := smallFilesOf(s.Table); small != "" {
			c.Report(rules.Finding{Span: s.Operand.Span, Table: s.Table.Name, Once: true, Message: small + "; rewrite it with the hive.merge settings on"})
		}
	}
}

// suggestMerge is not for a transactional or bucketed table, whose files Hive never merges on a write.
func suggestMerge(c *rules.Context, r *bind.Result) {
	const average = "hive.merge.smallfiles.avgsize"
	wanted := []rules.Set{{Key: "hive.merge.mapfiles", Value: "true"}, {Key: "hive.merge.mapredfiles", Value: "true"}, {Key: "hive.merge.tezfiles", Value: "true"}}
	if now, err := strconv.Atoi(c.Value(average)); err != nil || now < leastFileBytes {
		wanted = append(wanted, rules.Set{Key: average, Value: strconv.Itoa(leastFileBytes)})
	}
	c.Suggest(rules.Finding{Span: c.NameOf(r), Table: r.Table.Name, Message: smallFilesOf(r.Table)}, c.Project.OrderedRead(r.Table), wanted...)
}
