package sorting

import (
	"slices"

	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/rules"
)

// RestsOn has the facts that make it safe to sort a write in each reducer.
const RestsOn = rules.SessionSettings | rules.Databases | rules.Sources | rules.Targets

// Risk says who may notice that a result is sorted in each reducer, or is "".
func Risk(c *rules.Context, r *bind.Result) string {
	switch {
	case r.Kind == bind.Returned:
		return "the reader of the result loses the order between groups"
	case r.Kind == bind.ToDirectory:
		return "the reader of the directory gets several files, with no order between them"
	case asksForOneReducer(c):
		return "the script asks for one reducer, so it may want one sorted file"
	}
	if reason := showsPlan(c); reason != "" {
		return "it can give the query another plan, which shows in " + reason
	}
	return c.Project.OrderedRead(r.Table)
}

func asksForOneReducer(c *rules.Context) bool {
	return slices.ContainsFunc([]string{"mapreduce.job.reduces", "mapred.reduce.tasks", "hive.exec.reducers.max"},
		func(key string) bool { return c.Session.IsSet(key, "1") })
}

// showsPlan names something whose result SQL leaves to the plan, or is "".
func showsPlan(c *rules.Context) string {
	for _, q := range c.Queries {
		if _, duplicate := q.DuplicateName(); duplicate {
			return "columns that may share a name"
		}
		if call := c.Volatile(q); call != nil {
			return call.Text + "()"
		}
		if reason := c.UsesInputOrder(q); reason != "" {
			return reason
		}
		if q.Select != nil && !q.Select.Hint.Empty() {
			return "a hint"
		}
	}
	return ""
}
