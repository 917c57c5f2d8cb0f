package catalog

import (
	"strings"
	"time"
)

func readTimePartition(n *node) (*TimePartition, error) {
	const shape = `time-partition needs a column and formats, such as { column = "ts", formats = { dt = "yyyy-MM-dd" } }`
	if !n.isTable() {
		return nil, n.faultf(shape)
	}
	var promise TimePartition
	for entry := range n.children {
		var err error
		switch entry.key {
		case "column":
			promise.Column, err = readText(entry, "ts")
			promise.Column = strings.ToLower(promise.Column)
		case "formats":
			promise.Formats, err = readFormats(entry)
		case "lag":
			promise.Lag, err = readLag(entry)
		case "unit":
			if promise.Unit = entry.text; promise.Unit != "seconds" && promise.Unit != "milliseconds" {
				err = entry.faultf(`unit must be "seconds" or "milliseconds"`)
			}
		case "zone":
			promise.Zone, err = readZone(entry)
		default:
			err = entry.faultf("unknown key %q; time-partition takes column, formats, lag, unit and zone", entry.key)
		}
		if err != nil {
			return nil, err
		}
	}
	if promise.Column == "" || len(promise.Formats) == 0 {
		return nil, n.faultf(shape)
	}
	if promise.Zone != nil && promise.Unit == "" {
		return nil, n.find("zone").faultf("zone applies to a column that counts from the epoch, so it needs unit")
	}
	return &promise, nil
}

func readFormats(n *node) (map[string]string, error) {
	formats := make(map[string]string, n.size())
	err := eachColumn(n, `{ dt = "yyyy-MM-dd" }`, func(name string, value *node) error {
		pattern, err := readText(value, "yyyy-MM-dd")
		if err != nil {
			return err
		}
		formats[name] = pattern
		return checkPattern(value, pattern)
	})
	return formats, err
}

// checkPattern refuses the slips that Java accepts with another meaning, such
// as YYYY (week year), DD (day of year), hh (12-hour clock) and mm for a month.
func checkPattern(n *node, pattern string) error {
	var letters string
	quoted := false
	for _, c := range pattern {
		if c == '\'' {
			quoted = !quoted
		} else if !quoted && ('a' <= c && c <= 'z' || 'A' <= c && c <= 'Z') && !strings.ContainsRune(letters, c) {
			letters += string(c)
		}
	}
	switch {
	case quoted || letters == "" || strings.Trim(letters, "yMdHms") != "":
		return n.faultf("%q is not a date pattern made of yyyy, MM, dd, HH, mm and ss", pattern)
	case strings.Contains(letters, "m") && strings.ContainsAny(letters, "yd") && !strings.Contains(letters, "H"):
		return n.faultf("in %q, mm means minutes; the month is MM", pattern)
	}
	return nil
}

func readLag(n *node) (time.Duration, error) {
	text, err := readText(n, "2h")
	if err != nil {
		return 0, err
	}
	scale := time.Duration(1)
	if days, ok := strings.CutSuffix(text, "d"); ok && strings.Trim(days, "0123456789") == "" {
		text, scale = days+"h", 24
	}
	const longest = 100 * 365 * 24 * time.Hour
	lag, err := time.ParseDuration(text)
	if err != nil || lag < 0 || lag > longest/scale {
		return 0, n.faultf(`lag must be a length of time, such as "30m", "2h" or "1d"`)
	}
	return lag * scale, nil
}

func readZone(n *node) (*time.Location, error) {
	name, err := readText(n, "UTC")
	if err != nil {
		return nil, err
	}
	zone, err := time.LoadLocation(name)
	// Local would make the output depend on the machine.
	if err != nil || zone == time.Local {
		return nil, n.faultf(`%q is not a time zone; write one such as "UTC" or "Asia/Shanghai"`, name)
	}
	return zone, nil
}
