package upgrade

import "hiverewrite/rewrite/internal/rules"

// crosses reports whether the upgrade passes a release.
func crosses(s *rules.ScriptContext, major, minor int) bool {
	return s.Settings.From.Before(major, minor) && s.UpgradeTarget().AtLeast(major, minor)
}

// crossesClouderaChanges reports whether the upgrade brings the changes that Cloudera's Hive 3 shares with 4.0.
func crossesClouderaChanges(s *rules.ScriptContext) bool {
	return s.Settings.From.Known() && !s.Settings.From.HasClouderaChanges() && s.UpgradeTarget().HasClouderaChanges()
}

// The versions of the examples.
const (
	from1To4 = "from-hive = \"1.2\"\nhive-version = \"4.0\""
	from2To4 = "from-hive = \"2.3\"\nhive-version = \"4.0\""
)
