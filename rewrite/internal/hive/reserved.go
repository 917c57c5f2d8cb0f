package hive

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed reserved.txt
var reservedTable string

// brieflyReserved are the words that Hive's manual reserves and no release in the table does.
var brieflyReserved = []string{"cache", "dayofweek", "utc_timestamp", "views"}

// A sieve has a bit for the length of each reserved word, by its first and last letters.
type sieve [32][32]uint32

func (s *sieve) bits(word string) (*uint32, uint32) {
	return &s[word[0]%32][word[len(word)-1]%32], 1 << (len(word) % 32)
}

var reservedSieve = sync.OnceValue(func() *sieve {
	s := new(sieve)
	for word := range names(reservedTable) {
		lengths, bit := s.bits(word)
		*lengths |= bit
	}
	return s
})

// EverReserved reports whether some release reserves a word, in any letter case.
// It is quick enough to ask of every name.
func EverReserved(word string) bool {
	lengths, bit := reservedSieve().bits(word)
	return *lengths&bit != 0 && !all(reservedRow(word)[:], absent)
}

func reservedRow(word string) *row { return new(lookUp(reservedTable, strings.ToLower(word))) }

// Reserves reports whether the version is sure to refuse a word as a bare name.
func (v Version) Reserves(word string) bool { return !slices.Contains(reservedRow(word).of(v), absent) }

// MayReserve is Reserves for any of the releases that the version may be like.
func (v Version) MayReserve(word string) bool { return !all(reservedRow(word).of(v), absent) }

// Identifier spells a lower-case name so that every version reads it as a name.
func Identifier(name string) string {
	plain := name != "" && name[0] >= 'a' && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
	if plain && !EverReserved(name) && !slices.Contains(brieflyReserved, name) {
		return name
	}
	return "`" + strings.ReplaceAll(name, "`", "``") + "`"
}
