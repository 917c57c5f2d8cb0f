package hive

import (
	"strings"
	"sync"
)

// A Trait is something known of a function.
type Trait uint16

// The traits.
const (
	// Known is set for every listed function. Nothing is known of the others:
	// they may aggregate, keep state or be random.
	Known Trait = 1 << iota
	// Strict functions give NULL when any argument is NULL.
	Strict
	Aggregate
	// Generator functions give a table.
	Generator
	// Volatile functions give another value on each call, or depend on the task.
	Volatile
	// Ordered functions depend on the order in which rows arrive.
	Ordered
	// Ranking functions give peers the same value.
	Ranking
	// LikeArgument functions have the type of their first argument.
	LikeArgument
	// Parses functions read a date, a pattern or a document from text, or write one, which takes far longer than a comparison.
	Parses
)

// A Function is what is known of one. Of the zero Function nothing is.
type Function struct {
	traits Trait
	// Result is the type that it returns in every version, or empty.
	Result string
}

// Is reports whether the function has any of some traits.
func (f Function) Is(t Trait) bool { return f.traits&t != 0 }

var builtins = sync.OnceValue(func() map[string]Function {
	table := make(map[string]Function, 400)
	add := func(traits Trait, result, names string) {
		for name := range strings.FieldsSeq(names) {
			table[name] = Function{traits | Known, result}
		}
	}
	add(Strict, "string", `substr substring lower lcase upper ucase trim ltrim rtrim concat lpad rpad
		regexp_replace regexp_extract replace translate reverse repeat initcap date_format from_unixtime
		md5 sha sha1 sha2 hex base64 substring_index get_json_object parse_url`)
	add(Strict, "int", `year quarter month day dayofmonth dayofweek hour minute second weekofyear datediff
		length char_length character_length octet_length`)
	// These return a string before Hive 2.1 and a date since.
	add(Strict, "date", `to_date date_add date_sub`)
	add(Strict, "", `abs floor ceil ceiling round bround pmod mod negative positive extract add_months
		last_day next_day trunc to_unix_timestamp`)
	add(0, "string", `concat_ws format_number printf space chr bin conv decode
		soundex elt current_database current_user logged_in_user version quote xpath_string typeof`)
	add(0, "int", `size instr locate find_in_set ascii hash levenshtein field xpath_int murmur_hash`)
	add(0, "bigint", `unix_timestamp crc32 factorial xpath_long`)
	add(0, "double", `sqrt cbrt exp ln log log2 log10 pow power sin cos tan asin acos atan sinh cosh tanh
		degrees radians pi e months_between xpath_double xpath_number`)
	add(0, "boolean", `isnull isnotnull istrue isfalse array_contains xpath_boolean like rlike regexp`)
	add(0, "date", `current_date`)
	add(0, "timestamp", `current_timestamp from_utc_timestamp to_utc_timestamp`)
	add(0, "", `if coalesce nvl nullif greatest least sign array map struct named_struct create_union split
		sentences str_to_map map_keys map_values sort_array sort_array_by unhex unbase64 encode grouping
		shiftleft shiftright shiftrightunsigned width_bucket xpath xpath_float xpath_short aes_encrypt
		aes_decrypt mask mask_first_n mask_last_n mask_show_first_n mask_show_last_n mask_hash
		array_distinct array_except array_intersect array_join array_max array_min array_position
		array_remove array_slice array_union array_append extract_union to_epoch_milli json_read
		floor_year floor_quarter floor_month floor_week floor_day floor_hour floor_minute floor_second
		tinyint smallint int bigint float double string boolean binary date timestamp decimal`)
	add(Aggregate, "bigint", `count regr_count`)
	add(Aggregate|LikeArgument, "", `min max`)
	add(Aggregate, "", `sum avg variance var_pop var_samp std stddev stddev_pop stddev_samp covar_pop
		covar_samp corr percentile percentile_cont percentile_disc regr_avgx regr_avgy regr_intercept
		regr_r2 regr_slope regr_sxx regr_sxy regr_syy`)
	add(Aggregate|Ordered, "", `collect_list collect_set percentile_approx histogram_numeric ngrams
		context_ngrams`)
	add(Ordered, "int", `row_number ntile`)
	add(Ordered|LikeArgument, "", `lead lag first_value last_value`)
	add(Ranking, "int", `rank dense_rank`)
	add(Ranking, "double", `percent_rank cume_dist`)
	add(Generator, "", `explode posexplode inline stack json_tuple parse_url_tuple replicate_rows`)
	add(Volatile, "", `rand uuid reflect reflect2 java_method surrogate_key assert_true in_file`)
	for name := range strings.FieldsSeq(`get_json_object parse_url regexp_replace regexp_extract rlike regexp split str_to_map md5 sha sha1 sha2
		date_format from_unixtime unix_timestamp to_unix_timestamp to_date date_add date_sub datediff add_months months_between last_day trunc
		year quarter month day dayofmonth dayofweek hour minute second weekofyear from_utc_timestamp to_utc_timestamp`) {
		add(table[name].traits|Parses, table[name].Result, name)
	}
	return table
})

// Builtin returns what is known of a call to a function of that name, with a number of arguments.
func Builtin(name string, arguments int) Function {
	f := builtins()[name]
	if name == "unix_timestamp" && arguments == 0 {
		f.traits |= Volatile
	}
	return f
}
