package sorting

import (
	"slices"
	"strconv"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/rules"
)

// Risk says what sorting a result in each reducer may change, or is "".
func Risk(c *rules.Context, r *bind.Result) string {
	switch {
	case r.Kind == bind.Returned:
		return "the reader of the result loses the order between groups"
	case r.Kind == bind.ToDirectory:
		return "the reader of the directory gets several files, with no order between them"
	case asksForOneReducer(c):
		return "the script asks for one reducer, so it may want one sorted file"
	}
	if reason := dependsOnOptimizer(c); reason != "" {
		return "it can switch Hive's optimizer off, and so change the rows of a query with " + reason
	}
	if read := c.Project.OrderedRead(r.Table); read != "" {
		return read
	}
	return ""
}

func asksForOneReducer(c *rules.Context) bool {
	return slices.ContainsFunc([]string{"mapreduce.job.reduces", "mapred.reduce.tasks", "hive.exec.reducers.max"},
		func(key string) bool { return c.Session.IsSet(key, "1") })
}

// dependsOnOptimizer names what puts the statement outside the forms that are
// known to give the same rows with the optimizer on and off.
func dependsOnOptimizer(c *rules.Context) string {
	for _, r := range c.Results {
		if scans := c.ScanCount(r.Query); scans > 2 {
			return strconv.Itoa(scans) + " tables"
		}
	}
	for _, q := range c.Queries {
		if _, duplicate := q.DuplicateName(); duplicate {
			return "columns that may share a name"
		}
		if call := c.Volatile(q); call != nil {
			return call.Text + "()"
		}
		switch {
		case len(q.Subqueries) > 0:
			return "a subquery predicate"
		case q.Select != nil && q.Select.Transform != nil:
			return "TRANSFORM"
		case c.MixedCase(q) != nil:
			return "a CASE that mixes types"
		case c.UsesInputOrder(q) != "":
			return c.UsesInputOrder(q)
		case q.Select != nil && !q.Select.Hint.Empty():
			return "a hint"
		}
	}
	if len(c.UnpinnableSources()) > 0 {
		return "an outer join that passes on no column of its preserved side"
	}
	return ""
}
