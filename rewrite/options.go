package rewrite

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/dialect"
	"hiverewrite/rewrite/internal/rules"
	"hiverewrite/rewrite/internal/session"
)

// Options say what a run does and what it knows. The zero Options apply the
// safe fixes of the default rules.
type Options struct {
	// Select, ExtendSelect and Ignore name rules or groups. A nil Select means the default rules.
	Select, ExtendSelect, Ignore []string
	// Unsafe applies every unsafe fix, and UnsafeRules those of some rules or groups.
	Unsafe      bool
	UnsafeRules []string
	// PartitionFilters are the filters for scans that have none, as [TABLE:]PREDICATE.
	PartitionFilters []string
	// JoinStrategy is "multiplicity", the default, or "largest-first".
	JoinStrategy string
	// HiveVars and HiveConf inform the analysis, and are never written into a script.
	HiveVars, HiveConf map[string]string
	// HiveVersion is the Hive that will run the scripts. With none, the output
	// runs wherever the input did, from 2.3 to 4.x.
	// "cdp" is Cloudera's Hive 3.
	HiveVersion string
	// Format also lays the SQL out, in Style.
	Format bool
	Style  Style
	// FromHive is the Hive that the scripts were written for. It makes the upgrade rules default ones.
	FromHive string
	// StorageFormat is the format that storage-format proposes: "orc", the default, or "parquet".
	StorageFormat string
	// Tez says that the cluster has Tez.
	Tez bool
	// YarnMaxMB is YARN's largest container, and NodeCores and NodeMemoryMB are
	// what YARN has of a worker node. Zero means not known.
	YarnMaxMB, NodeCores, NodeMemoryMB int
	// Tables are declared facts. A later entry for a table overrides an earlier one, fact by fact.
	Tables []catalog.Table
	// Schema holds DDL to learn from. Scripts are all those of the run, which learn from one another.
	Schema, Scripts []Source
}

// New returns a Rewriter, or an error that tells the user which option is wrong.
func New(opts Options) (*Rewriter, error) {
	r := &Rewriter{scripts: make(map[string]string, len(opts.Scripts))}
	if err := r.selectRules(opts); err != nil {
		return nil, err
	}
	if err := r.setStyle(opts); err != nil {
		return nil, err
	}
	switch opts.JoinStrategy {
	case "", "multiplicity":
	case "largest-first":
		r.settings.LargestFirst = true
	default:
		return nil, fmt.Errorf("unknown join strategy %q: give multiplicity or largest-first", opts.JoinStrategy)
	}
	for _, declared := range opts.PartitionFilters {
		policy, err := rules.ParsePolicy(declared)
		if err != nil {
			return nil, err
		}
		r.settings.Policies = append(r.settings.Policies, policy)
	}
	version, err := dialect.ParseVersion(opts.HiveVersion)
	if err != nil {
		return nil, err
	}
	if err := r.setUpgrade(opts, version); err != nil {
		return nil, err
	}
	if err := r.setTuning(opts); err != nil {
		return nil, err
	}
	for _, src := range opts.Scripts {
		r.scripts[src.Name] = src.Text
	}
	config := session.Config{
		HiveVars: opts.HiveVars,
		HiveConf: opts.HiveConf,
		Version:  version,
		Declared: opts.Tables,
		Schema:   files(opts.Schema),
		Scripts:  files(opts.Scripts),
	}
	r.warehouse, r.usage = session.NewWarehouse(config), sync.OnceValues(r.surveyRun)
	r.foresee(config)
	return r, nil
}

func (r *Rewriter) setUpgrade(opts Options, target dialect.Version) (err error) {
	if r.settings.From, err = dialect.ParseVersion(opts.FromHive); err != nil {
		return err
	}
	if from := r.settings.From; target.Before(from.Major, from.Minor) || from.CDP && target.Known() && !target.HasClouderaChanges() {
		return fmt.Errorf("--from-hive %s is later than --hive-version %s; scripts are only upgraded", opts.FromHive, opts.HiveVersion)
	}
	for _, rule := range r.rules {
		if rule.NeedsOldVersion() && opts.FromHive == "" && !names(slices.Concat(opts.Select, opts.ExtendSelect), "all", "") {
			return fmt.Errorf("the rule %s needs --from-hive, the version that the scripts were written for", rule.Name)
		}
	}
	return nil
}

func (r *Rewriter) setTuning(opts Options) error {
	switch strings.ToLower(opts.StorageFormat) {
	case "", "orc":
	case "parquet":
		r.settings.PreferParquet = true
	default:
		return fmt.Errorf("unknown storage format %q: give orc or parquet", opts.StorageFormat)
	}
	if least := min(opts.YarnMaxMB, opts.NodeCores, opts.NodeMemoryMB); least < 0 {
		return fmt.Errorf("a cluster cannot have %d cores or megabytes", least)
	}
	r.settings.Cluster = rules.Cluster{Tez: opts.Tez, YarnMaxMB: opts.YarnMaxMB, NodeCores: opts.NodeCores, NodeMemoryMB: opts.NodeMemoryMB}
	return nil
}

func files(sources []Source) []session.File {
	list := make([]session.File, len(sources))
	for i, src := range sources {
		list[i] = session.File(src)
	}
	return list
}

func (r *Rewriter) selectRules(opts Options) error {
	for _, name := range slices.Concat(opts.Select, opts.ExtendSelect, opts.Ignore, opts.UnsafeRules) {
		if !slices.ContainsFunc(rules.All, func(rule *rules.Rule) bool { return names([]string{name}, rule.Name, rule.Group) }) {
			return fmt.Errorf("unknown rule or group %q: `hiverewrite rules` lists them", name)
		}
	}
	r.unsafe = map[*rules.Rule]bool{}
	for _, rule := range rules.All {
		chosen := slices.Concat(opts.Select, opts.ExtendSelect)
		byDefault := rule.IsDefault() || rule.NeedsOldVersion() && opts.FromHive != ""
		selected := opts.Select == nil && byDefault || names(chosen, rule.Name, rule.Group) || names(chosen, rule.Name, rule.AlsoSelectedBy())
		if selected && !names(opts.Ignore, rule.Name, rule.Group) {
			r.rules = append(r.rules, rule)
			r.unsafe[rule] = opts.Unsafe || names(opts.UnsafeRules, rule.Name, rule.Group)
		}
	}
	r.settings.Rules, r.settings.Unsafe = r.rules, r.unsafe
	return nil
}

// names reports whether a user's list names a rule, its group or all rules.
func names(list []string, rule, group string) bool {
	return slices.ContainsFunc(list, func(name string) bool {
		name = strings.ToLower(strings.TrimSpace(name))
		return name == rule || name == group && group != "" || name == "all"
	})
}
