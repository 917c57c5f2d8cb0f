package engine

import (
	"slices"

	"hiverewrite/rewrite/internal/project"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/session"
)

// learnRedefinitions makes the run know each table as its fixes will leave it. Otherwise a
// script would learn of another's new storage format only on a second run.
func (e *Engine) learnRedefinitions(config session.Config) {
	redefining := slices.DeleteFunc(slices.Clone(e.rules), func(rule *rules.Rule) bool { return !rule.Redefines || !e.unsafe[rule] })
	if len(redefining) == 0 {
		return
	}
	redefiner := *e
	redefiner.rules = redefining
	e.redefiner = &redefiner
	config.Scripts = slices.Clone(config.Scripts)
	for i, file := range config.Scripts {
		config.Scripts[i] = e.redefined(file)
	}
	e.Project = project.New(config)
}

// redefined returns a script with the definitions that the run will leave in it.
func (e *Engine) redefined(file session.File) session.File {
	if e.redefiner != nil {
		file.Text = e.redefiner.passes(file).Text
	}
	return file
}
