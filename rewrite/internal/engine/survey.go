package engine

import (
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/session"
)

// usageOf reads a script for what it does with its tables.
func (e *Engine) usageOf(text string, warehouse *session.Warehouse) *rules.Usage {
	usage := rules.NewUsage()
	f := file{Engine: e, text: text, session: session.New(warehouse), script: &rules.Script{}}
	statements, _ := script.Split(text)
	for i := range statements {
		st := &statements[i]
		if st.Command {
			f.session.Command(st.Text, !st.Conditional)
		} else if read, err := f.read(st, ""); err != nil {
			usage.NoteUnread()
			f.session.Forget(read.context.Source.Statement)
		} else {
			usage.Note(&read.context)
			f.session.Follow(read.tree, read.context.Facts, !st.Conditional)
		}
	}
	return usage
}

func (e *Engine) surveyRun() (byScript map[string]*rules.Usage, all *rules.Usage) {
	byScript, all = map[string]*rules.Usage{}, rules.NewUsage()
	for name, text := range e.scripts {
		byScript[name] = e.usageOf(text, e.Warehouse)
		all.Add(byScript[name])
	}
	return byScript, all
}

// survey returns the usage of one script and of the whole run. Unless the script is
// known, its text takes the place of any that the run has under its name.
func (e *Engine) survey(src session.File, warehouse *session.Warehouse, known bool) (own, all *rules.Usage) {
	byScript, all := e.usage()
	if known {
		return byScript[src.Name], all
	}
	own, all = e.usageOf(src.Text, warehouse), rules.NewUsage()
	all.Add(own)
	for name, other := range byScript {
		if name != src.Name {
			all.Add(other)
		}
	}
	return own, all
}
