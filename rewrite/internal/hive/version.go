// Package hive holds what differs between versions of Hive.
package hive

import (
	"fmt"
	"strconv"
	"strings"
)

// A Version is a release line of Hive. The zero Version is unknown: any of 2.3 to 4.x.
type Version struct {
	Major, Minor int
	// CDP marks Cloudera's Hive 3.1, which has some of the changes of 4.0.
	CDP bool
}

// ParseVersion reads 4, 3.1, 2.3.9 or cdp. The empty string gives the zero Version.
func ParseVersion(text string) (Version, error) {
	if text == "" {
		return Version{}, nil
	}
	if strings.EqualFold(text, "cdp") {
		return Version{3, 1, true}, nil
	}
	parts := strings.Split(strings.TrimSuffix(strings.ToLower(text), ".x"), ".")
	numbers := make([]int, max(2, len(parts)))
	valid := len(parts) <= 3
	for i, part := range parts {
		n, err := strconv.Atoi(part)
		valid = valid && err == nil && n >= 0
		numbers[i] = n
	}
	if !valid || numbers[0] < 1 || numbers[0] > 4 {
		return Version{}, fmt.Errorf("unknown Hive version %q: give one from 1.2 to 4.x, such as 3.1, or cdp", text)
	}
	if len(parts) == 1 {
		// A bare major version means the line that people run.
		numbers[1] = [...]int{1: 2, 2: 3, 3: 1, 4: 0}[numbers[0]]
	}
	return Version{Major: numbers[0], Minor: numbers[1]}, nil
}

// AtLeast reports whether the version is known and is major.minor or later.
func (v Version) AtLeast(major, minor int) bool {
	return v.Major > major || v.Major == major && v.Minor >= minor
}

// Before reports whether the version is known and is earlier than major.minor.
func (v Version) Before(major, minor int) bool {
	return v.Known() && !v.AtLeast(major, minor)
}

// Known reports whether v names a version.
func (v Version) Known() bool { return v.Major > 0 }

func (v Version) String() string {
	switch {
	case v.CDP:
		return "Cloudera's Hive 3"
	case v.Known():
		return fmt.Sprintf("Hive %d.%d", v.Major, v.Minor)
	}
	return "Hive"
}

// HasClouderaChanges reports whether the version has the changes that Cloudera's Hive 3 shares with 4.0.
func (v Version) HasClouderaChanges() bool { return v.CDP || v.AtLeast(4, 0) }
