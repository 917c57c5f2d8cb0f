package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// unknown stands for an expansion in what spell returns.
const unknown = "\x00"

// flatten returns a word's parts, with those inside double quotes among them.
func flatten(word *syntax.Word) []syntax.WordPart {
	var parts []syntax.WordPart
	for _, part := range word.Parts {
		if quoted, ok := part.(*syntax.DblQuoted); ok {
			parts = append(parts, quoted.Parts...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

// spell returns a word without its quotes.
func spell(word *syntax.Word) string {
	var spelled strings.Builder
	for _, part := range flatten(word) {
		switch part := part.(type) {
		case *syntax.Lit:
			spelled.WriteString(part.Value)
		case *syntax.SglQuoted:
			spelled.WriteString(part.Value)
		default:
			spelled.WriteString(unknown)
		}
	}
	return spelled.String()
}

// literal returns a word that needs no expanding, or "".
func literal(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	return word.Lit()
}

func variablesIn(word *syntax.Word) []*syntax.ParamExp {
	var uses []*syntax.ParamExp
	for _, part := range flatten(word) {
		if use, ok := part.(*syntax.ParamExp); ok && plainVariable(use) != "" {
			uses = append(uses, use)
		}
	}
	return uses
}

// loneVariable returns the variable of a word such as "$sql", and nil when the word holds more.
func loneVariable(word *syntax.Word) *syntax.ParamExp {
	if uses := variablesIn(word); len(uses) == 1 && strings.Trim(spell(word), " \t\r\n;") == unknown {
		return uses[0]
	}
	return nil
}

// readFlags returns the SQL that stands for the flags of hive or beeline, the
// words given to -e, and whether the command runs its standard input.
func readFlags(args []*syntax.Word) (prelude string, scripts []*syntax.Word, readsInput bool) {
	readsInput = true
	for i := 0; i+1 < len(args); i++ {
		value := spell(args[i+1])
		switch strings.Replace(spell(args[i]), "--", "-", 1) {
		case "-e":
			scripts, readsInput = append(scripts, args[i+1]), false
		case "-f":
			readsInput = readsInput && value == "/dev/stdin"
		case "-service":
			if value != "cli" && value != "beeline" {
				return "", nil, false
			}
		case "-database":
			prelude += "USE " + preludeWord(value) + ";\n"
		case "-u":
			if isOtherDatabase(value) {
				return "", nil, false
			}
			if database := databaseOf(value); database != "" {
				prelude += "USE " + preludeWord(database) + ";\n"
			}
		case "-hiveconf":
			if key, setting, ok := strings.Cut(value, "="); ok && isPlain(key) {
				prelude += "SET " + key + "=" + preludeWord(setting) + ";\n"
			}
		default:
			continue
		}
		i++
	}
	return prelude, scripts, readsInput
}

// isOtherDatabase tells the JDBC URL of anything but Hive. Beeline talks to whatever it has a driver for.
func isOtherDatabase(url string) bool {
	rest, isJDBC := strings.CutPrefix(strings.ToLower(url), "jdbc:")
	driver, _, _ := strings.Cut(rest, ":")
	return isJDBC && driver != "hive2" && driver != "hive" && !strings.Contains(driver, unknown)
}

// databaseOf reads jdbc:hive2://host:port/database;options.
func databaseOf(url string) string {
	_, address, _ := strings.Cut(url, "://")
	_, database, named := strings.Cut(address, "/")
	if !named && strings.HasSuffix(url, unknown) {
		return unknown
	}
	return database[:strings.IndexAny(database+";", ";?#")]
}

func preludeWord(value string) string {
	if isPlain(value) {
		return value
	}
	return placeholderStart + "flag_}"
}

func isPlain(value string) bool {
	return value != "" && !strings.ContainsFunc(value, func(r rune) bool { return r != '.' && (r > 0x7f || !isWordByte(byte(r))) })
}

func isWordByte(c byte) bool {
	return c == '_' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}
