package session

import "hiverewrite/rewrite/internal/dialect"

// HiveVersion returns the Hive that will run the script.
func (s *Session) HiveVersion() dialect.Version { return s.Version }
