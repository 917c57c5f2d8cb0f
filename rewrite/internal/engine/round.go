package engine

import (
	"cmp"
	"slices"

	"hiverewrite/rewrite/internal/covers"
	"hiverewrite/rewrite/internal/rules"
)

// A round is one reading of a statement, with what the rules propose for it.
type round struct {
	*reading
	run *statementRun
	// proposals has a list for each rule that found something, in the order of the rules.
	proposals    [][]*proposal
	trials       map[*rules.Fix]*trial
	readingsLeft int
	// last is the step that was tried last, which is usually the one to take.
	last       *step
	constructs []covers.Construct
	doubts     map[*rules.Rule]string
}

// A proposal is a rule's finding. Once weighed, it is worded for the best of its candidates.
type proposal struct {
	rules.Finding
	rule       *rules.Rule
	candidates []rules.Candidate
	// trial is that of Fix.
	trial *trial
	verdict
}

func (run *statementRun) newRound(current *reading) *round {
	r := &round{reading: current, run: run}
	c := &current.context
	run.script.Forget()
	c.Unjudged = nil
	for _, rule := range run.active {
		if rule.Check == nil {
			continue
		}
		c.Findings = nil
		if rule.Check(c); len(c.Findings) == 0 {
			continue
		}
		proposals := make([]*proposal, len(c.Findings))
		for i, found := range c.Findings {
			proposals[i] = &proposal{Finding: found, rule: rule, candidates: found.Candidates(), verdict: verdict{obstacle: found.Obstacle}}
		}
		r.proposals = append(r.proposals, proposals)
	}
	if len(r.proposals)+len(run.done) > 0 {
		r.trials, r.doubts = map[*rules.Fix]*trial{}, map[*rules.Rule]string{}
	}
	return r
}

// weigh gives each of one rule's proposals its first candidate that meets no
// fault, or else its first that a fault only makes unsafe, or else its first.
func (r *round) weigh(proposals []*proposal) {
	r.readingsLeft = maxReadings
	open := slices.DeleteFunc(slices.Clone(proposals), func(p *proposal) bool { return p.trial != nil || len(p.candidates) == 0 })
	for rank := 0; len(open) > 0; rank++ {
		trials := make([]*trial, len(open))
		for i, p := range open {
			trials[i] = r.trialOf(p.rule, p.candidates[rank].Fix)
		}
		r.judge(trials)
		open = slices.DeleteFunc(open, func(p *proposal) bool {
			c := p.candidates[rank]
			if t := r.trials[c.Fix]; p.trial == nil || t.clean() || p.obstacle != "" && t.obstacle == "" {
				r.adopt(p, c, t)
			}
			return p.trial.clean() || rank == len(p.candidates)-1
		})
	}
}

func (r *round) adopt(p *proposal, c rules.Candidate, t *trial) {
	p.Message, p.Done, p.Fix, p.trial, p.verdict = c.Message, c.Done, c.Fix, t, t.verdict
	switch ban, banned := r.run.banned[p.rule]; {
	case p.obstacle != "":
	case banned:
		p.verdict = ban
	case c.Fix.Risk != "" && p.fault != nil:
		p.risk = c.Fix.Risk + ", and " + p.risk
	case c.Fix.Risk != "":
		p.verdict = verdict{risk: c.Fix.Risk}
	case p.risk == "" && !c.Fix.Edits[0].InFile:
		p.risk = r.doubt(p.rule)
	}
}

// doubt says what keeps every fix of a rule from being safe in this statement: an unknown, or a construct that it does not cover.
func (r *round) doubt(rule *rules.Rule) string {
	doubt, done := r.doubts[rule]
	if done {
		return doubt
	}
	if doubt = r.context.Lacks(rule.RestsOn); doubt == "" && rule.Covers.IsListed() {
		if r.constructs == nil {
			r.constructs = covers.Of(r.context.Source.Statement, r.context.Statement)
		}
		doubt = rule.Covers.Risk(r.constructs)
	}
	r.doubts[rule] = doubt
	return doubt
}

// allows reports whether the run makes a rule's fix that has a verdict.
func (e *Engine) allows(rule *rules.Rule, v verdict) bool {
	return e.settings.Applies(rule) && v.obstacle == "" && (v.risk == "" || e.unsafe[rule])
}

// choose takes the fixes of the first rule that has any to make, but for those that touch another.
func (r *round) choose() ([]*proposal, *step) {
	for _, proposals := range r.proposals {
		rule := proposals[0].rule
		editsStatement := func(p *proposal) bool { return p.Fix != nil && !p.Fix.Edits[0].InFile }
		mayBeMade := func(p *proposal) bool {
			return editsStatement(p) && slices.ContainsFunc(p.candidates, func(c rules.Candidate) bool {
				return r.run.unsafe[rule] || cmp.Or(c.Fix.Risk, r.doubt(rule)) == ""
			})
		}
		if !r.run.settings.Applies(rule) || !slices.ContainsFunc(proposals, mayBeMade) {
			continue
		}
		r.weigh(proposals)
		var batch []*trial
		for _, p := range proposals {
			if editsStatement(p) && r.run.allows(rule, p.verdict) {
				batch = append(batch, p.trial)
			}
		}
		// Two fixes can meet a fault that neither meets alone. The next round judges those that are left out.
		for batch = compatible(batch); len(batch) > 0; batch = batch[:len(batch)/2] {
			if next := r.try(batch); r.run.allows(rule, next.verdict) {
				made := map[*trial]bool{}
				for _, t := range batch {
					made[t] = true
				}
				return slices.DeleteFunc(slices.Clone(proposals), func(p *proposal) bool { return !made[p.trial] }), next
			} else if len(batch) == 1 {
				for _, p := range proposals {
					if p.trial != nil && r.run.allows(rule, p.verdict) {
						p.verdict = next.verdict
					}
				}
			}
		}
	}
	return nil, nil
}
