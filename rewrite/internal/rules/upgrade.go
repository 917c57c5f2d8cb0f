package rules

import "hiverewrite/rewrite/internal/hive"

// target returns the Hive that an upgrade aims at. With no --hive-version that is the newest.
func (s *Surroundings) target() hive.Version {
	if s.Session.Version.Known() {
		return s.Session.Version
	}
	return hive.Latest()
}

// crosses reports whether the upgrade passes a release.
func (s *Surroundings) crosses(major, minor int) bool {
	return s.Settings.From.Before(major, minor) && s.target().AtLeast(major, minor)
}

// crossesClouderaChanges reports whether the upgrade brings the changes that Cloudera's Hive 3 shares with 4.0.
func (s *Surroundings) crossesClouderaChanges() bool {
	return s.Settings.From.Known() && !s.Settings.From.HasClouderaChanges() && s.target().HasClouderaChanges()
}

// The versions of the examples.
const (
	from1To4 = "from-hive = \"1.2\"\nhive-version = \"4.0\""
	from2To4 = "from-hive = \"2.3\"\nhive-version = \"4.0\""
)
