package config

// formatSettings are those of the formatter.
var formatSettings = []setting{}

// FormatFlags names them for --help.
func FormatFlags() (names string) {
	for _, s := range formatSettings {
		names += s.name + " "
	}
	return names
}
