package resolve

import (
	"strings"
	"sync"

	"hiverewrite/rewrite/internal/ast"
)

// A trait is something known of a function.
type trait uint16

const (
	// builtin is set for every listed function. Nothing is known of the others:
	// they may aggregate, keep state or be random.
	builtin trait = 1 << iota
	// strict functions give NULL when any argument is NULL.
	strict
	aggregate
	// generator functions give a table.
	generator
	// volatile functions give another value on each call, or depend on the task.
	volatile
	// ordered functions depend on the order in which rows arrive.
	ordered
	// ranking functions give peers the same value.
	ranking
	// likeArgument functions have the type of their first argument.
	likeArgument
)

type function struct {
	traits trait
	// result is the type that it returns in every version, or empty.
	result string
}

func (f function) is(t trait) bool { return f.traits&t != 0 }

var builtins = sync.OnceValue(func() map[string]function {
	table := make(map[string]function, 400)
	add := func(traits trait, result, names string) {
		for name := range strings.FieldsSeq(names) {
			table[name] = function{traits | builtin, result}
		}
	}
	add(strict, "string", `substr substring lower lcase upper ucase trim ltrim rtrim concat lpad rpad
		regexp_replace regexp_extract replace translate reverse repeat initcap date_format from_unixtime
		md5 sha sha1 sha2 hex base64 substring_index`)
	add(strict, "int", `year quarter month day dayofmonth dayofweek hour minute second weekofyear datediff
		length char_length character_length octet_length`)
	// These return a string before Hive 2.1 and a date since.
	add(strict, "date", `to_date date_add date_sub`)
	add(strict, "", `abs floor ceil ceiling round bround pmod mod negative positive extract add_months
		last_day next_day trunc to_unix_timestamp`)
	add(0, "string", `concat_ws get_json_object parse_url format_number printf space chr bin conv decode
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
	add(aggregate, "bigint", `count regr_count`)
	add(aggregate|likeArgument, "", `min max`)
	add(aggregate, "", `sum avg variance var_pop var_samp std stddev stddev_pop stddev_samp covar_pop
		covar_samp corr percentile percentile_cont percentile_disc regr_avgx regr_avgy regr_intercept
		regr_r2 regr_slope regr_sxx regr_sxy regr_syy`)
	add(aggregate|ordered, "", `collect_list collect_set percentile_approx histogram_numeric ngrams
		context_ngrams`)
	add(ordered, "int", `row_number ntile`)
	add(ordered|likeArgument, "", `lead lag first_value last_value`)
	add(ranking, "int", `rank dense_rank`)
	add(ranking, "double", `percent_rank cume_dist`)
	add(generator, "", `explode posexplode inline stack json_tuple parse_url_tuple replicate_rows`)
	add(volatile, "", `rand uuid reflect reflect2 java_method surrogate_key assert_true in_file`)
	return table
})

func (q *Query) function(call *ast.Expr) function {
	if q.session.Redefined(call.Text) {
		return function{}
	}
	f := builtins()[call.Text]
	if call.Text == "unix_timestamp" && len(call.Args) == 0 {
		f.traits |= volatile
	}
	return f
}

// Volatile returns a call in the query that may give another value on each
// run or row: one such as rand(), or a function that is not Hive's own.
func (q *Query) Volatile() *ast.Expr {
	for _, call := range q.Calls {
		if f := q.function(call); f.is(volatile) || !f.is(builtin) {
			return call
		}
	}
	return nil
}

// IsBuiltin reports whether a call in the query is to one of Hive's own functions.
func (q *Query) IsBuiltin(call *ast.Expr) bool { return q.function(call).is(builtin) }

// isScalar reports whether the call's value follows from its arguments alone.
func (q *Query) isScalar(call *ast.Expr) bool {
	f := q.function(call)
	return call.Over == nil && f.is(builtin) && !f.is(aggregate|generator|volatile|ordered|ranking)
}

// isConstant reports whether e has one value throughout the statement.
func (q *Query) isConstant(e *ast.Expr) bool {
	return ast.Find(e, func(x *ast.Expr) bool {
		return x.Kind == ast.Column || x.Kind == ast.Star || x.Kind == ast.OtherExpr || x.Query != nil ||
			x.Kind == ast.Call && !q.isScalar(x)
	}) == nil
}
