package rewrite

import (
	"slices"
	"sync"

	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/session"
)

// foresee makes the run know each table as its fixes will leave it. Otherwise a
// script would learn of another's new storage format only on a second run.
func (r *Rewriter) foresee(config session.Config) {
	redefining := slices.DeleteFunc(slices.Clone(r.rules), func(rule *rules.Rule) bool { return !rule.Redefines || !r.unsafe[rule] })
	if len(redefining) == 0 {
		return
	}
	redefiner := *r
	redefiner.rules, redefiner.usage = redefining, sync.OnceValues(redefiner.surveyRun)
	r.redefiner = &redefiner
	config.Scripts = slices.Clone(config.Scripts)
	for i, file := range config.Scripts {
		config.Scripts[i] = r.foreseen(file)
	}
	r.warehouse = session.NewWarehouse(config)
}

// foreseen returns a script with the definitions that the run will leave in it.
func (r *Rewriter) foreseen(file session.File) session.File {
	if r.redefiner != nil {
		file.Text = r.redefiner.passes(Source(file)).Text
	}
	return file
}
