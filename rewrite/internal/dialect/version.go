// Package dialect holds what differs between versions of Hive.
package dialect

import (
	"fmt"
	"strconv"
	"strings"
)

// A Version is a release line of Hive. The zero Version is unknown: any of 2.3 to 4.x.
type Version struct{ Major, Minor int }

// ParseVersion reads 4, 3.1 or 2.3.9. The empty string gives the zero Version.
func ParseVersion(text string) (Version, error) {
	if text == "" {
		return Version{}, nil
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
		return Version{}, fmt.Errorf("unknown Hive version %q: give one from 1.2 to 4.x, such as 3.1", text)
	}
	if len(parts) == 1 {
		// A bare major version means the line that people run.
		numbers[1] = [...]int{1: 2, 2: 3, 3: 1, 4: 0}[numbers[0]]
	}
	return Version{numbers[0], numbers[1]}, nil
}

// AtLeast reports whether the version is known and is major.minor or later.
func (v Version) AtLeast(major, minor int) bool {
	return v.Major > major || v.Major == major && v.Minor >= minor
}

// Before reports whether the version is known and is earlier than major.minor.
func (v Version) Before(major, minor int) bool {
	return v != Version{} && !v.AtLeast(major, minor)
}
