package dialect

import (
	"slices"
	"strings"
)

// everReserved has each word that some version reserves, between white space.
const everReserved = `
all alter and anti any application array as authorization between bigint binary boolean both by
cache case cast char column commit compactionid conf constraint create cross cube current
current_date current_timestamp cursor database date dayofweek dec decimal delete describe distinct
double drop else end except exchange exists extended external extract false fetch float floor
following for force foreign from full function grant group grouping having if import in inner insert
int integer intersect interval into is join lateral left less like local macro map merge minus more
none not null numeric of on only or order out outer over partialscan partition percent preceding
precision prepare preserve primary procedure qualify range reads real reduce references regexp
revoke right rlike rollback rollup row rows select set smallint some start sync table tablesample
then time timestamp timestamplocaltz to transform trigger true truncate unbounded union unique
uniquejoin update user using utc_timestamp values varchar views when where window with
`

// Identifier spells a lower-case name so that every version reads it as a name.
func Identifier(name string) string {
	plain := name != "" && name[0] >= 'a' && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
	if plain && !slices.Contains(strings.Fields(everReserved), name) {
		return name
	}
	return "`" + strings.ReplaceAll(name, "`", "``") + "`"
}
