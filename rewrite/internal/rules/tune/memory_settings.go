package tune

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
)

var memorySettings = &rules.Rule{
	Name:    "memory-settings",
	Group:   rules.Tune,
	Summary: "Derive and check Tez's memory from YARN's largest container.",
	Doc: `From --yarn-max-mb, or a known yarn.scheduler.maximum-allocation-mb, the rule derives three
settings for a script that runs jobs on Tez: tez.am.resource.memory.mb equal to it,
hive.tez.container.size at 80% of that, and a heap in hive.tez.java.opts at 80% of the container.
2,560 MB gives 2,048 and 1,638. With --node-cores and --node-memory-mb, the container shrinks until
a node holds one for each core. The first setting counts only if the script starts the Tez session.
The last replaces the cluster's JVM options; if those hold more than a heap size, give them with
--hiveconf, and they stay.

The script's own values are checked against the same bounds, and never overridden by a later SET.
The fix lowers one that is out of bounds. For a container or a heap it is unsafe, as a task may
need the memory.`,
	Example: rules.Example{
		Config: `tez = true
yarn-max-mb = 2560`,
		Before: `SELECT page, count(*) FROM visits GROUP BY page;`,
		After: `SET tez.am.resource.memory.mb=2560;
SET hive.tez.container.size=2048;
SET hive.tez.java.opts=-Xmx1638m;
SELECT page, count(*) FROM visits GROUP BY page;`,
	},
	Covers:       covers.Anything("a size of memory changes no rows"),
	Check:        deriveMemory,
	CheckCommand: checkMemory,
}

const (
	masterKey    = "tez.am.resource.memory.mb"
	containerKey = "hive.tez.container.size"
	heapKey      = "hive.tez.java.opts"
	needsMemory  = "a task may need the memory"
)

func fourFifths(mb int) int { return mb * 4 / 5 }

// megabytes returns a setting's value at this point, or 0.
func megabytes(s *rules.ScriptContext, key string) int {
	value, _ := s.Session.Setting(key)
	mb, _ := strconv.Atoi(value)
	return max(mb, 0)
}

func yarnMax(s *rules.ScriptContext) int {
	if mb := s.Settings.Cluster.YarnMaxMB; mb > 0 {
		return mb
	}
	return megabytes(s, "yarn.scheduler.maximum-allocation-mb")
}

// perCore returns a node's memory for each of its cores, or 0.
func perCore(c rules.Cluster) int {
	if c.NodeCores == 0 {
		return 0
	}
	return c.NodeMemoryMB / c.NodeCores
}

// bestContainer returns the container size that the cluster calls for, or 0.
func bestContainer(s *rules.ScriptContext) int {
	byYarn, byCores := fourFifths(yarnMax(s)), perCore(s.Settings.Cluster)
	if byYarn == 0 || byCores == 0 {
		return max(byYarn, byCores)
	}
	return min(byYarn, byCores)
}

func deriveMemory(c *rules.Context) {
	most, container := yarnMax(&c.ScriptContext), bestContainer(&c.ScriptContext)
	if most == 0 || !c.RunsOnTez() || !runsJob(c) {
		return
	}
	wanted := []rules.Set{{Key: masterKey, Value: strconv.Itoa(most)}}
	options, hasOptions := c.Session.Setting(heapKey)
	if !c.Script.MayAdd(containerKey) {
		container = megabytes(&c.ScriptContext, containerKey)
	} else if heap, _ := heapIn(options); heap <= fourFifths(container)+heapSlack {
		wanted = append(wanted, rules.Set{Key: containerKey, Value: strconv.Itoa(container)})
	}
	// The cluster's own options may hold more than a heap size.
	if container > 0 && !hasOptions {
		wanted = append(wanted, rules.Set{Key: heapKey, Value: fmt.Sprintf("-Xmx%dm", fourFifths(container))})
	}
	c.Suggest(rules.Finding{Span: c.Source.TokenAfter(0), Message: "YARN's largest container has " + inMB(most)}, "", wanted...)
}

func inMB(mb int) string { return rules.Figure(float64(mb), false) + " MB" }

// heapSlack lets a rounded figure pass, such as 1,640 for 1,638.
const heapSlack = 16

var maxHeap = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-Xmx(\d{1,7})([mMgG])\b`) })

// heapIn returns the megabytes that some JVM options allow, and where they say so, or 0.
func heapIn(options string) (int, ast.Span) {
	all := maxHeap().FindAllStringSubmatchIndex(options, -1)
	if all == nil {
		return 0, ast.Span{}
	}
	at := all[len(all)-1]
	mb, _ := strconv.Atoi(options[at[2]:at[3]])
	if strings.EqualFold(options[at[4]:at[5]], "g") {
		mb *= 1024
	}
	return mb, ast.Span{Start: at[0], End: at[1]}
}

func checkMemory(p *rules.TextContext) {
	a, ok := p.Assignment()
	if !ok {
		return
	}
	mb, _ := strconv.Atoi(a.Value)
	lower := func(at ast.Span, to, reason, risk string) {
		p.Report(rules.Finding{
			Span: at, Message: reason + "; use " + to, Done: reason + "; it is now " + to,
			Fix: &rules.Fix{Edits: []edit.Edit{edit.Replace(at, edit.Text(to))}, Risk: risk},
		})
	}
	most, cluster := yarnMax(&p.ScriptContext), p.Settings.Cluster
	switch {
	case (a.Key == masterKey || a.Key == containerKey) && most > 0 && mb > most:
		best, risk := most, ""
		// The heap would have to shrink with the container.
		if a.Key == containerKey {
			best, risk = bestContainer(&p.ScriptContext), needsMemory
		}
		lower(a.ValueSpan, strconv.Itoa(best), a.Key+" is more than YARN's largest container, "+inMB(most)+", so YARN refuses it", risk)
	case a.Key == containerKey && perCore(cluster) > 0 && mb > perCore(cluster):
		lower(a.ValueSpan, strconv.Itoa(bestContainer(&p.ScriptContext)),
			fmt.Sprintf("a node holds %d containers of %s, for %d cores", cluster.NodeMemoryMB/mb, inMB(mb), cluster.NodeCores), needsMemory)
	case a.Key == heapKey:
		heap, at := heapIn(a.Value)
		if container := containerAhead(p); container > 0 && heap > fourFifths(container)+heapSlack {
			lower(ast.Span{Start: a.ValueSpan.Start + at.Start, End: a.ValueSpan.Start + at.End}, fmt.Sprintf("-Xmx%dm", fourFifths(container)),
				"a heap of "+inMB(heap)+" is more than 80% of the container's "+inMB(container)+", so YARN may kill it", needsMemory)
		}
	}
}

// containerAhead returns the container size that the next statement will run with, or 0.
func containerAhead(p *rules.TextContext) int {
	mb := megabytes(&p.ScriptContext, containerKey)
	for _, st := range p.Script.Statements[p.Script.At:] {
		if !st.Command {
			break
		}
		if a, _ := script.ReadSet(st.Text); a.Key == containerKey {
			mb, _ = strconv.Atoi(a.Value)
		}
	}
	return mb
}
