// Code generated from Hive.g4 by ANTLR 4.13.2 and grammar/finish. DO NOT EDIT.

package gen

import "hiverewrite/grammar/base"

// Each function returns the alternative that the tokens ahead choose, or undecided.
const undecided = 0

func look0(p *base.Parser) int {
	switch p.LA(2) {
	case CATALOG:
		return 26
	case CONNECTOR:
		return 25
	case DATABASE, SCHEMA:
		return 17
	case INDEX:
		return 24
	case MATERIALIZED:
		return 14
	case POOL:
		return 43
	case RESOURCE:
		return 41
	case SCHEDULED:
		return 27
	case TABLE:
		return 8
	case TRIGGER:
		return 42
	case VIEW:
		return 13
	}
	return 44
}

func look1(p *base.Parser) int {
	switch p.LA(3) {
	case FUNCTION:
		return 20
	case MACRO:
		return 21
	}
	return 7
}

func look2(p *base.Parser) int {
	switch p.LA(2) {
	case APPLICATION, GROUP, USER:
		return 44
	case CATALOG:
		return 26
	case CONNECTOR:
		return 25
	case DATABASE, REMOTE, SCHEMA:
		return 16
	case FUNCTION:
		return 20
	case INDEX:
		return 24
	case MATERIALIZED:
		return 12
	case OR, VIEW:
		return 11
	case POOL:
		return 43
	case RESOURCE:
		return 41
	case ROLE:
		return 28
	case SCHEDULED:
		return 27
	case TEMPORARY:
		return look1(p)
	case TRIGGER:
		return 42
	}
	return 7
}

func look3(p *base.Parser) int {
	switch p.LA(2) {
	case CATALOG:
		return 26
	case CONNECTOR:
		return 25
	case DATABASE, SCHEMA:
		return 18
	case FUNCTION, TEMPORARY:
		return 22
	case INDEX:
		return 24
	case MATERIALIZED, VIEW:
		return 15
	case POOL:
		return 43
	case RESOURCE:
		return 41
	case ROLE:
		return 28
	case SCHEDULED:
		return 27
	case TABLE:
		return 9
	case TRIGGER:
		return 42
	}
	return 44
}

func look4(p *base.Parser) int {
	switch p.LA(2) {
	case ROLE:
		return 28
	}
	return 38
}

func look5(p *base.Parser) int {
	switch p.LA(1) {
	case ABORT, COMMIT, ROLLBACK, START:
		return 37
	case ALTER:
		return look0(p)
	case ANALYZE:
		return 33
	case CREATE:
		return look2(p)
	case DELETE:
		return 3
	case DESC, DESCRIBE:
		return 32
	case DISABLE, ENABLE, REPLACE:
		return 41
	case DROP:
		return look3(p)
	case EXECUTE, PREPARE:
		return 39
	case EXPORT:
		return 5
	case GRANT:
		return 29
	case IMPORT:
		return 6
	case KILL:
		return 38
	case LOAD:
		return 4
	case LOCK, UNLOCK:
		return 36
	case MSCK:
		return 34
	case OPTIMIZE:
		return 35
	case RELOAD:
		return 23
	case REPL:
		return 40
	case REVOKE:
		return 30
	case SET:
		return look4(p)
	case SHOW:
		return 31
	case TRUNCATE:
		return 10
	case UPDATE:
		return 2
	case USE:
		return 19
	}
	return 1
}

func look6(p *base.Parser) int {
	switch p.LA(2) {
	case TABLE:
		return 2
	}
	return 1
}

func look7(p *base.Parser) int {
	switch p.LA(1) {
	case ANALYZE:
		return look6(p)
	case AST, AUTHORIZATION, CBO, DDL, DEBUG, DEPENDENCY, EXTENDED, FORMATTED, LOCKS, LOGICAL, REOPTIMIZATION, VECTORIZATION:
		return 1
	}
	return 2
}

func look8(p *base.Parser) int {
	switch p.LA(2) {
	case COLON:
		return 1
	}
	return 2
}

func look9(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER:
		return look8(p)
	}
	return 1
}

func look10(p *base.Parser) int {
	switch p.LA(1) {
	case AND, OR:
		return 1
	}
	return 2
}

func look11(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 2
	}
	return 1
}

func look12(p *base.Parser) int {
	switch p.LA(6) {
	case CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	}
	return 1
}

func look13(p *base.Parser) int {
	switch p.LA(6) {
	case CROSS, FULL, INNER, JOIN, LATERAL, LEFT, MAP, REDUCE, RIGHT, COMMA:
		return undecided
	case INSERT, SELECT:
		return 2
	}
	return 1
}

func look14(p *base.Parser) int {
	switch p.LA(6) {
	case CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, SYSTEM_TIME, SYSTEM_VERSION, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	}
	return 1
}

func look15(p *base.Parser) int {
	switch p.LA(6) {
	case CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, LPAREN, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	}
	return 1
}

func look16(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, ON:
		return undecided
	}
	return 1
}

func look17(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, EXCEPT, GROUP, HAVING, IN, INTERSECT, IS, LIKE, MINUS, NOT, OR, ORDER, UNION, WHERE,
		RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT,
		GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case FOR:
		return look14(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look15(p)
	case LPAREN:
		return look16(p)
	}
	return look12(p)
}

func look18(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, EXCEPT, GROUP, HAVING, IN, INTERSECT, IS, LIKE, MINUS, NOT, OR, ORDER, UNION, WHERE,
		RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT,
		GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, LPAREN, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case FOR:
		return look14(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look15(p)
	}
	return look12(p)
}

func look19(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, EXCEPT, GROUP, HAVING, IN, INTERSECT, IS, LIKE, MINUS,
		NOT, OR, ORDER, UNION, WHERE, RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case FOR:
		return look14(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look15(p)
	case LPAREN:
		return look16(p)
	}
	return look12(p)
}

func look20(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, EXCEPT, GROUP, HAVING, IN, INTERSECT, IS, LIKE,
		MINUS, NOT, OR, ORDER, UNION, WHERE, RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case FOR:
		return look14(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look15(p)
	case LPAREN:
		return look16(p)
	}
	return look12(p)
}

func look21(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	}
	return undecided
}

func look22(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, EXCEPT, GROUP, HAVING, IN, INTERSECT, IS, LIKE, MINUS, NOT, OR, ORDER, UNION, WHERE,
		RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT,
		GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case FOR:
		return look14(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look15(p)
	case LPAREN:
		return look21(p)
	}
	return look12(p)
}

func look23(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look24(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look25(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look26(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE,
		GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look27(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 1
	}
	return undecided
}

func look28(p *base.Parser) int {
	switch p.LA(5) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 1
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look24(p)
	case FROM, SELECT, TABLE, WITH:
		return undecided
	case INTERVAL:
		return look25(p)
	case MAP, REDUCE:
		return look26(p)
	case LPAREN:
		return look27(p)
	}
	return look23(p)
}

func look29(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 1
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look18(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look19(p)
	case INTERVAL:
		return look20(p)
	case TABLE, UNIQUEJOIN:
		return undecided
	case UNNEST:
		return look22(p)
	case LPAREN:
		return look28(p)
	}
	return look17(p)
}

func look30(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case FROM:
		return 2
	}
	return undecided
}

func look31(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case FROM:
		return 2
	}
	return undecided
}

func look32(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return undecided
	case FROM:
		return 1
	}
	return 2
}

func look33(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LPAREN, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look31(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look32(p)
	case FROM:
		return 2
	}
	return look30(p)
}

func look34(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LBRACKET, COMMA, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look31(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look32(p)
	case FROM:
		return 2
	}
	return look30(p)
}

func look35(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look30(p)
}

func look36(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look30(p)
}

func look37(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE,
		LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE,
		LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look31(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look32(p)
	case FROM:
		return 2
	}
	return look30(p)
}

func look38(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look30(p)
}

func look39(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look32(p)
	case FROM:
		return 2
	}
	return undecided
}

func look40(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, CUBE, FALSE, NULL, ROLLUP, TRUE, VALUES, QUESTION:
		return look34(p)
	case CHARSET:
		return look30(p)
	case HINT:
		return look35(p)
	case ALL, DISTINCT, NOT:
		return look36(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look37(p)
	case PLUS, DASH, TILDE:
		return look38(p)
	case STAR:
		return look39(p)
	}
	return look33(p)
}

func look41(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 2
	}
	return 1
}

func look42(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look43(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 1
	}
	return 2
}

func look44(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return undecided
	}
	return 2
}

func look45(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 2
	}
	return undecided
}

func look46(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 2
	}
	return 1
}

func look47(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look42(p)
	case IGNORE, RESPECT:
		return look43(p)
	case NOT:
		return look44(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look46(p)
	}
	return 2
}

func look48(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 2
	}
	return 1
}

func look49(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, NULLS, ORDER, REGEXP, RLIKE,
		SORT, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 2
}

func look50(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 2
	}
	return 1
}

func look51(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		return undecided
	}
	return 1
}

func look52(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look49(p)
	case VALUES:
		return look50(p)
	case LPAREN:
		return look51(p)
	}
	return 1
}

func look53(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 2
	case MAP, REDUCE:
		return look47(p)
	case VALUES:
		return look48(p)
	case LPAREN:
		return look52(p)
	}
	return 1
}

func look54(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT:
		return 2
	case FROM:
		return look29(p)
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look40(p)
	case VALUES:
		return look41(p)
	case LPAREN:
		return look53(p)
	}
	return 1
}

func look55(p *base.Parser) int {
	switch p.LA(4) {
	case OFFSET:
		return 2
	}
	return 1
}

func look56(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, NUMBER:
		return 2
	case GLUED:
		return look55(p)
	}
	return 1
}

func look57(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, RESPECT, COMMA:
		return 2
	}
	return undecided
}

func look58(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, NULLS, RESPECT, COMMA:
		return 2
	}
	return undecided
}

func look59(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case IGNORE, RESPECT:
		return look58(p)
	}
	return look57(p)
}

func look60(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, COMMA, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look61(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DAY, DAYS, DIV, HOUR, HOURS, IN, IS, LIKE, MINUTE, MINUTES, MONTH, MONTHS, NOT, OR, RECORDWRITER,
		REGEXP, RLIKE, ROW, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look62(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DAY, DAYS, DIV, HOUR, HOURS, IN, IS, LIKE, MINUTE, MINUTES, MONTH, MONTHS, NOT, OR, RECORDWRITER,
		REGEXP, RLIKE, ROW, SECOND, SECONDS, YEAR, YEARS, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look63(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, AND, BETWEEN, DAY, DAYS, DIV, HOUR, HOURS, IN, IS, LIKE, MINUTE, MINUTES, MONTH, MONTHS,
		NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, SECOND, SECONDS, YEAR, YEARS, LBRACKET, COMMA, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look64(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look65(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE,
		ROW, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look66(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE,
		ROW, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look67(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW, USING:
		return 2
	case COMMA:
		return undecided
	}
	return 1
}

func look68(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look61(p)
	case NUMBER:
		return look62(p)
	case STRING_LITERAL:
		return look63(p)
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look64(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look65(p)
	case INTERVAL:
		return look66(p)
	case STAR:
		return look67(p)
	}
	return look60(p)
}

func look69(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case LPAREN:
		return look59(p)
	case COMMA:
		return look68(p)
	}
	return 2
}

func look70(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look71(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTERED, ORDER, POOL, WHERE, WITH:
		return 1
	case AND:
		return undecided
	}
	return 2
}

func look72(p *base.Parser) int {
	switch p.LA(5) {
	case WAIT:
		return look71(p)
	}
	return 2
}

func look73(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, WORD, CLUSTER, CLUSTERED, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT,
		MAP, MINUS, NULLS, ORDER, POOL, QUALIFY, RANGE, REDUCE, ROWS, SELECT, SORT, UNION, WHERE, WINDOW, WITH,
		RPAREN:
		return 1
	case AND:
		return look72(p)
	case COMMA:
		return look68(p)
	}
	return 2
}

func look74(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look75(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, INTO, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look76(p *base.Parser) int {
	switch p.LA(4) {
	case JOIN:
		return 1
	}
	return 2
}

func look77(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case LPAREN, COMMA:
		return undecided
	}
	return 2
}

func look78(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look79(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, WORD, CLUSTER, CLUSTERED, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT,
		MAP, MINUS, NULLS, ORDER, POOL, QUALIFY, RANGE, REDUCE, ROWS, SELECT, SORT, UNION, WHERE, WINDOW, WITH,
		RPAREN:
		return 1
	case AND, COMMA:
		return undecided
	}
	return 2
}

func look80(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look81(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, INTO, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look82(p *base.Parser) int {
	switch p.LA(6) {
	case JOIN:
		return 1
	}
	return 2
}

func look83(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look84(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look85(p *base.Parser) int {
	switch p.LA(6) {
	case JOIN, OUTER:
		return 1
	}
	return 2
}

func look86(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 1
	}
	return 2
}

func look87(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look88(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look89(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return 2
}

func look90(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look91(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look92(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look93(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look94(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look95(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, CURRENT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNBOUNDED, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case BETWEEN, COMMA:
		return undecided
	}
	return 2
}

func look96(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look97(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, LBRACKET, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case COMMA:
		return undecided
	}
	return 1
}

func look98(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, COMMA:
		return undecided
	}
	return 1
}

func look99(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look77(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look79(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look80(p)
	case CLUSTERED:
		return look81(p)
	case CROSS, INNER:
		return look82(p)
	case DIV, REGEXP, RLIKE:
		return look83(p)
	case EXCEPT, INTERSECT, MINUS:
		return look84(p)
	case FULL, RIGHT:
		return look85(p)
	case GROUP, ORDER:
		return look86(p)
	case GROUPING:
		return look87(p)
	case IGNORE, RESPECT:
		return look88(p)
	case LEFT:
		return look89(p)
	case LIMIT:
		return look90(p)
	case MAP, REDUCE:
		return look91(p)
	case NULLS:
		return look92(p)
	case POOL, RECORDWRITER:
		return look93(p)
	case QUALIFY:
		return look94(p)
	case RANGE, ROWS:
		return look95(p)
	case ROW:
		return look96(p)
	case TO:
		return look97(p)
	case WINDOW:
		return look98(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return look78(p)
}

func look100(p *base.Parser) int {
	switch p.LA(6) {
	case USING:
		return 2
	}
	return 1
}

func look101(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, STRING_LITERAL:
		return 2
	case GLUED:
		return look100(p)
	}
	return 1
}

func look102(p *base.Parser) int {
	switch p.LA(6) {
	case DELIMITED, SERDE:
		return 2
	}
	return 1
}

func look103(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return look102(p)
	}
	return 1
}

func look104(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	}
	return undecided
}

func look105(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	}
	return undecided
}

func look106(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look105(p)
	}
	return look104(p)
}

func look107(p *base.Parser) int {
	switch p.LA(6) {
	case DIV, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look108(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look109(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LBRACKET, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look110(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS,
		LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look111(p *base.Parser) int {
	switch p.LA(6) {
	case DIV, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look112(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, DIV, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look113(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, DIV, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look114(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look108(p)
	case NUMBER:
		return look109(p)
	case STRING_LITERAL:
		return look110(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look111(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look112(p)
	case INTERVAL:
		return look113(p)
	}
	return look107(p)
}

func look115(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look99(p)
	case RECORDWRITER:
		return look101(p)
	case ROW:
		return look103(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look68(p)
	case PLUS, DASH:
		return look114(p)
	}
	return 1
}

func look116(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, IGNORE, NOT, REGEXP, RESPECT, RLIKE, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look117(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 1
	}
	return 2
}

func look118(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		return undecided
	}
	return 2
}

func look119(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look116(p)
	case VALUES:
		return look117(p)
	case LPAREN:
		return look118(p)
	}
	return 2
}

func look120(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look119(p)
	}
	return 2
}

func look121(p *base.Parser) int {
	switch p.LA(4) {
	case JOIN, OUTER:
		return 1
	}
	return 2
}

func look122(p *base.Parser) int {
	switch p.LA(4) {
	case BY:
		return 1
	}
	return 2
}

func look123(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look124(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look125(p *base.Parser) int {
	switch p.LA(4) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return 2
}

func look126(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look127(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 2
}

func look128(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 1
	}
	return 2
}

func look129(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look42(p)
	case RECORDWRITER:
		return look127(p)
	case ROW:
		return look128(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look130(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 2
}

func look131(p *base.Parser) int {
	switch p.LA(5) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look130(p)
	}
	return 1
}

func look132(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 1
}

func look133(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return 2
	}
	return 1
}

func look134(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look135(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET,
		DOT:
		return undecided
	}
	return 1
}

func look136(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look137(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LBRACKET,
		DOT:
		return undecided
	}
	return 1
}

func look138(p *base.Parser) int {
	switch p.LA(6) {
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look139(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look140(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look141(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look135(p)
	case NUMBER:
		return look136(p)
	case STRING_LITERAL:
		return look137(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look138(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look139(p)
	case INTERVAL:
		return look140(p)
	}
	return look134(p)
}

func look142(p *base.Parser) int {
	switch p.LA(5) {
	case RECORDWRITER:
		return look127(p)
	case ROW:
		return look128(p)
	case USING, COMMA:
		return 1
	}
	return 2
}

func look143(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look129(p)
	case NOT:
		return look131(p)
	case RECORDWRITER:
		return look132(p)
	case ROW:
		return look133(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look141(p)
	case STAR:
		return look142(p)
	}
	return 1
}

func look144(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	}
	return undecided
}

func look145(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL:
		return 2
	case GLUED:
		return undecided
	}
	return 1
}

func look146(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return undecided
	}
	return 1
}

func look147(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case FROM, SELECT, WITH:
		return 1
	}
	return undecided
}

func look148(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look144(p)
	case RECORDWRITER:
		return look145(p)
	case ROW:
		return look146(p)
	case LPAREN:
		return look147(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look149(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return look148(p)
	}
	return 2
}

func look150(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look151(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look152(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look153(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look86(p)
	case DIV, REGEXP, RLIKE:
		return look42(p)
	case EXCEPT, INTERSECT, MINUS:
		return look84(p)
	case LIMIT:
		return look152(p)
	case MAP, REDUCE:
		return look91(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look154(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, REGEXP, RLIKE, SORT, LPAREN,
		PLUS, DASH:
		return undecided
	}
	return 2
}

func look155(p *base.Parser) int {
	switch p.LA(5) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look154(p)
	}
	return 1
}

func look156(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 1
	case RECORDWRITER, ROW, USING, COMMA:
		return 2
	}
	return undecided
}

func look157(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look156(p)
}

func look158(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look153(p)
	case NOT:
		return look155(p)
	case RECORDWRITER:
		return look132(p)
	case ROW:
		return look133(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look68(p)
	case PLUS, DASH:
		return look157(p)
	}
	return 1
}

func look159(p *base.Parser) int {
	switch p.LA(6) {
	case FOLLOWING, PRECEDING:
		return 1
	}
	return 2
}

func look160(p *base.Parser) int {
	switch p.LA(6) {
	case ROW:
		return 1
	}
	return 2
}

func look161(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER, UNBOUNDED:
		return look159(p)
	case CURRENT:
		return look160(p)
	}
	return 2
}

func look162(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, CURRENT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNBOUNDED, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case BETWEEN:
		return look161(p)
	case COMMA:
		return look68(p)
	}
	return 2
}

func look163(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look68(p)
	}
	return 2
}

func look164(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, LBRACKET, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case COMMA:
		return look68(p)
	}
	return 1
}

func look165(p *base.Parser) int {
	switch p.LA(5) {
	case AS:
		return 1
	}
	return 2
}

func look166(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE:
		return look165(p)
	case ROW:
		return look133(p)
	case COMMA:
		return look68(p)
	}
	return 1
}

func look167(p *base.Parser) int {
	switch p.LA(6) {
	case STAR:
		return 1
	}
	return undecided
}

func look168(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look111(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look169(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	}
	return undecided
}

func look170(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look169(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look109(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look171(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look169(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look109(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look172(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look169(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look109(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look173(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look111(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look174(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look169(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look111(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look175(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 1
	}
	return 2
}

func look176(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case NULLS:
		return look175(p)
	case RPAREN:
		return look111(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look177(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look169(p)
}

func look178(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look169(p)
}

func look179(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look170(p)
	case NUMBER:
		return look171(p)
	case STRING_LITERAL:
		return look172(p)
	case CHARSET:
		return look169(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look173(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look174(p)
	case FROM, SELECT, WITH:
		return 2
	case IGNORE, RESPECT:
		return look176(p)
	case NOT:
		return look177(p)
	case PLUS, DASH, TILDE:
		return look178(p)
	}
	return look168(p)
}

func look180(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	}
	return undecided
}

func look181(p *base.Parser) int {
	switch p.LA(5) {
	case DIV:
		return look180(p)
	case LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look182(p *base.Parser) int {
	switch p.LA(6) {
	case DIV, TO, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look183(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look182(p)
	case DIV:
		return look180(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look111(p)
	case LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look184(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look182(p)
	case DIV:
		return look180(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look111(p)
	case LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look185(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, DIV, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look186(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look185(p)
	case DAY, DAYS, YEAR, YEARS:
		return look182(p)
	case DIV:
		return look180(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look111(p)
	case LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look187(p *base.Parser) int {
	switch p.LA(5) {
	case DIV:
		return look180(p)
	case LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look188(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look111(p)
	case DIV:
		return look180(p)
	case LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look189(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET:
		return undecided
	case DIV:
		return look180(p)
	}
	return 1
}

func look190(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look183(p)
	case NUMBER:
		return look184(p)
	case STRING_LITERAL:
		return look186(p)
	case CHARSET:
		return look111(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look187(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look188(p)
	case INTERVAL:
		return look189(p)
	case PLUS, DASH, TILDE:
		return look114(p)
	}
	return look181(p)
}

func look191(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look101(p)
	case ROW:
		return look103(p)
	case USING, COMMA:
		return 2
	}
	return 1
}

func look192(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look69(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look73(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look74(p)
	case CLUSTERED:
		return look75(p)
	case CROSS, INNER:
		return look76(p)
	case DIV, REGEXP, RLIKE:
		return look115(p)
	case EXCEPT, INTERSECT, MINUS:
		return look120(p)
	case FULL, RIGHT:
		return look121(p)
	case GROUP, ORDER:
		return look122(p)
	case GROUPING:
		return look123(p)
	case IGNORE, RESPECT:
		return look124(p)
	case LEFT:
		return look125(p)
	case LIMIT:
		return look126(p)
	case MAP, REDUCE:
		return look143(p)
	case NOT:
		return look149(p)
	case NULLS:
		return look150(p)
	case POOL, RECORDWRITER:
		return look151(p)
	case QUALIFY:
		return look158(p)
	case RANGE, ROWS:
		return look162(p)
	case ROW:
		return look163(p)
	case TO:
		return look164(p)
	case WINDOW:
		return look166(p)
	case LPAREN:
		return look179(p)
	case PLUS, DASH:
		return look190(p)
	case STAR:
		return look191(p)
	}
	return look70(p)
}

func look193(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case LPAREN:
		return look59(p)
	}
	return 2
}

func look194(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look195(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTERED, POOL, WHERE, WITH:
		return 1
	case AND, ORDER:
		return undecided
	}
	return 2
}

func look196(p *base.Parser) int {
	switch p.LA(5) {
	case WAIT:
		return look195(p)
	}
	return 2
}

func look197(p *base.Parser) int {
	switch p.LA(4) {
	case AND:
		return look196(p)
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look198(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look199(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, INTO, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look200(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look201(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look202(p *base.Parser) int {
	switch p.LA(6) {
	case AND:
		return undecided
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look203(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look204(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, INTO, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look205(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look206(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE, SELECT, LPAREN:
		return undecided
	}
	return 2
}

func look207(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look208(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look209(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look210(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, NOT, ORDER, REDUCE, REGEXP, RLIKE, SORT,
		LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look211(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look212(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look213(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, REGEXP, RLIKE, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look214(p *base.Parser) int {
	switch p.LA(6) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN:
		return undecided
	}
	return 1
}

func look215(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look216(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look217(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look218(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look200(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look202(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look203(p)
	case CLUSTERED:
		return look204(p)
	case CROSS, INNER:
		return look82(p)
	case DIV, REGEXP, RLIKE:
		return look205(p)
	case EXCEPT, INTERSECT, MINUS:
		return look206(p)
	case FULL, RIGHT:
		return look85(p)
	case GROUP, ORDER:
		return look86(p)
	case GROUPING:
		return look207(p)
	case IGNORE, RESPECT:
		return look208(p)
	case LEFT:
		return look89(p)
	case LIMIT:
		return look209(p)
	case MAP, REDUCE:
		return look210(p)
	case NULLS:
		return look211(p)
	case POOL, RECORDWRITER:
		return look212(p)
	case QUALIFY:
		return look213(p)
	case RANGE, ROWS:
		return look214(p)
	case ROW:
		return look215(p)
	case TO:
		return look216(p)
	case WINDOW:
		return look217(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return look201(p)
}

func look219(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look218(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look114(p)
	}
	return 1
}

func look220(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, RPAREN:
		return 1
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 2
	}
	return undecided
}

func look221(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, HINT, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look220(p)
}

func look222(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look221(p)
	case LPAREN:
		return look119(p)
	}
	return 2
}

func look223(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look224(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look225(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look226(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 2
	}
	return 1
}

func look227(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, REGEXP, RLIKE, SORT, LPAREN,
		PLUS, DASH:
		return undecided
	}
	return 1
}

func look228(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look227(p)
	case RECORDWRITER:
		return look127(p)
	case ROW:
		return look128(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look229(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 2
	case MAP, REDUCE, VALUES, LPAREN:
		return undecided
	}
	return 1
}

func look230(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 2
	case LPAREN:
		return look229(p)
	}
	return 1
}

func look231(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look232(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look42(p)
	case NOT:
		return look44(p)
	case RECORDWRITER:
		return look127(p)
	case ROW:
		return look128(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look46(p)
	}
	return 2
}

func look233(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look234(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look233(p)
}

func look235(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look226(p)
	case DIV, REGEXP, RLIKE:
		return look228(p)
	case EXCEPT, INTERSECT, MINUS:
		return look230(p)
	case LIMIT:
		return look231(p)
	case MAP, REDUCE:
		return look232(p)
	case NOT:
		return look131(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look234(p)
	case STAR:
		return look142(p)
	}
	return 1
}

func look236(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 2
	}
	return 1
}

func look237(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return 2
	case FROM, MAP, REDUCE, SELECT, VALUES, LPAREN:
		return undecided
	}
	return 1
}

func look238(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER:
		return 2
	case GLUED:
		return undecided
	}
	return 1
}

func look239(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	}
	return undecided
}

func look240(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look236(p)
	case DIV, REGEXP, RLIKE:
		return look144(p)
	case EXCEPT, INTERSECT, MINUS:
		return look237(p)
	case LIMIT:
		return look238(p)
	case MAP, REDUCE:
		return look239(p)
	case LPAREN:
		return look147(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look241(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return look240(p)
	}
	return 2
}

func look242(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look243(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look244(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look86(p)
	case DIV, REGEXP, RLIKE:
		return look227(p)
	case EXCEPT, INTERSECT, MINUS:
		return look206(p)
	case LIMIT:
		return look152(p)
	case MAP, REDUCE:
		return look210(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look245(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look244(p)
	case NOT:
		return look155(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look141(p)
	}
	return 1
}

func look246(p *base.Parser) int {
	switch p.LA(4) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN:
		return look161(p)
	}
	return 1
}

func look247(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look248(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look249(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look165(p)
	}
	return 1
}

func look250(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look193(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look197(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look198(p)
	case CLUSTERED:
		return look199(p)
	case CROSS, INNER:
		return look76(p)
	case DIV, REGEXP, RLIKE:
		return look219(p)
	case EXCEPT, INTERSECT, MINUS:
		return look222(p)
	case FULL, RIGHT:
		return look121(p)
	case GROUP, ORDER:
		return look122(p)
	case GROUPING:
		return look223(p)
	case IGNORE, RESPECT:
		return look224(p)
	case LEFT:
		return look125(p)
	case LIMIT:
		return look225(p)
	case MAP, REDUCE:
		return look235(p)
	case NOT:
		return look241(p)
	case NULLS:
		return look242(p)
	case POOL, RECORDWRITER:
		return look243(p)
	case QUALIFY:
		return look245(p)
	case RANGE, ROWS:
		return look246(p)
	case ROW:
		return look247(p)
	case TO:
		return look248(p)
	case WINDOW:
		return look249(p)
	case LPAREN:
		return look179(p)
	case PLUS, DASH:
		return look190(p)
	}
	return look194(p)
}

func look251(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return 2
	}
	return 1
}

func look252(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, LPAREN, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case PLACEHOLDER, OUTER, OVER, PARTITION, TABLESAMPLE:
		return 2
	case CROSS, INNER:
		return look76(p)
	case GROUP, ORDER:
		return look122(p)
	}
	return look251(p)
}

func look253(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look11(p)
	case EXCEPT, INTERSECT, MINUS:
		return look54(p)
	case LIMIT:
		return look56(p)
	case MAP, REDUCE:
		return look192(p)
	case QUALIFY:
		return look250(p)
	case WINDOW:
		return look252(p)
	}
	return 1
}

func look254(p *base.Parser) int {
	switch p.LA(1) {
	case BETWEEN, IN, IS, LIKE, NOT, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case REGEXP, RLIKE:
		return look253(p)
	}
	return 2
}

func look255(p *base.Parser) int {
	switch p.LA(3) {
	case OUTER:
		return 2
	}
	return 1
}

func look256(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 1
	}
	return 2
}

func look257(p *base.Parser) int {
	switch p.LA(6) {
	case TABLE:
		return 1
	}
	return undecided
}

func look258(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look61(p)
	case NUMBER:
		return look62(p)
	case STRING_LITERAL:
		return look63(p)
	case CHARSET, CASE, CAST, EXISTS, NOT, PLUS, DASH, TILDE:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look64(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look65(p)
	case INTERVAL:
		return look66(p)
	case LATERAL, TABLE:
		return 1
	case LPAREN:
		return look257(p)
	case STAR:
		return look67(p)
	}
	return look60(p)
}

func look259(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING:
		return look256(p)
	case LPAREN:
		return look59(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look260(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look261(p *base.Parser) int {
	switch p.LA(4) {
	case AND:
		return look72(p)
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look262(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, BY, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look263(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, INTO, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look264(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING, LPAREN, COMMA:
		return undecided
	}
	return 2
}

func look265(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look266(p *base.Parser) int {
	switch p.LA(6) {
	case AND, USING, COMMA:
		return undecided
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look267(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look268(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, INTO, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look269(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look270(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look271(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, NULLS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look272(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING, COMMA:
		return undecided
	}
	return 1
}

func look273(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look274(p *base.Parser) int {
	switch p.LA(6) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR,
		SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, USING, COMMA:
		return undecided
	}
	return 1
}

func look275(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FORMAT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look276(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, USING, COMMA:
		return undecided
	}
	return 1
}

func look277(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look264(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look266(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look267(p)
	case CLUSTERED:
		return look268(p)
	case CROSS, INNER:
		return look82(p)
	case DIV, REGEXP, RLIKE:
		return look269(p)
	case EXCEPT, INTERSECT, MINUS:
		return look84(p)
	case FULL, RIGHT:
		return look85(p)
	case GROUP, ORDER:
		return look86(p)
	case GROUPING:
		return look270(p)
	case IGNORE, RESPECT:
		return look271(p)
	case LEFT:
		return look89(p)
	case LIMIT, NULLS, POOL, RECORDWRITER, RETAIN, TO:
		return look272(p)
	case MAP, REDUCE:
		return look91(p)
	case QUALIFY:
		return look273(p)
	case RANGE, ROWS:
		return look274(p)
	case ROW:
		return look275(p)
	case WINDOW:
		return look276(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return look265(p)
}

func look278(p *base.Parser) int {
	switch p.LA(6) {
	case USING:
		return undecided
	}
	return 1
}

func look279(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, STRING_LITERAL:
		return 2
	case GLUED:
		return look278(p)
	}
	return 1
}

func look280(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look277(p)
	case RECORDWRITER:
		return look279(p)
	case ROW:
		return look103(p)
	case USING:
		return look256(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look258(p)
	case PLUS, DASH:
		return look141(p)
	}
	return 1
}

func look281(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look282(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, NULLS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look283(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look284(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look153(p)
	case NOT:
		return look155(p)
	case RECORDWRITER:
		return look132(p)
	case ROW:
		return look133(p)
	case USING:
		return look256(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look258(p)
	case PLUS, DASH:
		return look157(p)
	}
	return 1
}

func look285(p *base.Parser) int {
	switch p.LA(4) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR,
		SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN:
		return look161(p)
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look286(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look99(p)
	case RECORDWRITER:
		return look101(p)
	case ROW:
		return look103(p)
	case USING:
		return look256(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look258(p)
	case PLUS, DASH:
		return look114(p)
	}
	return 1
}

func look287(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FORMAT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look288(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE:
		return look165(p)
	case ROW:
		return look133(p)
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look289(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look138(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look290(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look169(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look136(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look291(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look169(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look136(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look292(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look169(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look136(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look293(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look138(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look294(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look169(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look138(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look295(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case NULLS:
		return look175(p)
	case RPAREN:
		return look138(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look296(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look290(p)
	case NUMBER:
		return look291(p)
	case STRING_LITERAL:
		return look292(p)
	case CHARSET:
		return look169(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look293(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look294(p)
	case FROM, SELECT, WITH:
		return 2
	case IGNORE, RESPECT:
		return look295(p)
	case NOT:
		return look177(p)
	case PLUS, DASH, TILDE:
		return look178(p)
	}
	return look289(p)
}

func look297(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look298(p *base.Parser) int {
	switch p.LA(6) {
	case TO, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look299(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look298(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look138(p)
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look300(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look298(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look138(p)
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look301(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look302(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look301(p)
	case DAY, DAYS, YEAR, YEARS:
		return look298(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look138(p)
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look303(p *base.Parser) int {
	switch p.LA(5) {
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look304(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look138(p)
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look305(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look306(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look299(p)
	case NUMBER:
		return look300(p)
	case STRING_LITERAL:
		return look302(p)
	case CHARSET:
		return look138(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look303(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look304(p)
	case INTERVAL:
		return look305(p)
	case PLUS, DASH, TILDE:
		return look141(p)
	}
	return look297(p)
}

func look307(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look279(p)
	case ROW:
		return look103(p)
	case USING, COMMA:
		return 2
	}
	return 1
}

func look308(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look259(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look261(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look262(p)
	case CLUSTERED:
		return look263(p)
	case CROSS, INNER:
		return look76(p)
	case DIV:
		return look280(p)
	case EXCEPT, INTERSECT, MINUS:
		return look120(p)
	case FULL, RIGHT:
		return look121(p)
	case GROUP, ORDER:
		return look122(p)
	case GROUPING:
		return look281(p)
	case IGNORE, RESPECT:
		return look282(p)
	case LEFT:
		return look125(p)
	case LIMIT, NULLS, POOL, RECORDWRITER, RETAIN, TO:
		return look283(p)
	case MAP, REDUCE:
		return look143(p)
	case NOT:
		return look149(p)
	case QUALIFY:
		return look284(p)
	case RANGE, ROWS:
		return look285(p)
	case REGEXP, RLIKE:
		return look286(p)
	case ROW:
		return look287(p)
	case WINDOW:
		return look288(p)
	case LPAREN:
		return look296(p)
	case PLUS, DASH:
		return look306(p)
	case STAR:
		return look307(p)
	}
	return look260(p)
}

func look309(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case LPAREN:
		return look59(p)
	}
	return 1
}

func look310(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look311(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, USING, WHERE, WINDOW,
		RPAREN, COMMA:
		return 1
	}
	return 2
}

func look312(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case LPAREN:
		return undecided
	}
	return 1
}

func look313(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look314(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, USING, WHERE, WINDOW,
		RPAREN, COMMA:
		return 1
	}
	return 2
}

func look315(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look312(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look202(p)
	case CROSS, INNER:
		return look82(p)
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look313(p)
	case DATE, INTERVAL, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look314(p)
	case DIV, REGEXP, RLIKE:
		return look205(p)
	case EXCEPT, INTERSECT, MINUS:
		return look206(p)
	case FULL, RIGHT:
		return look85(p)
	case GROUP, ORDER:
		return look86(p)
	case LEFT:
		return look89(p)
	case MAP, REDUCE:
		return look210(p)
	case QUALIFY:
		return look213(p)
	case RANGE, ROWS:
		return look214(p)
	case WINDOW:
		return look217(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return look216(p)
}

func look316(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look315(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look141(p)
	}
	return 1
}

func look317(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT, UNION,
		WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT, LPAREN:
		return undecided
	}
	return 2
}

func look318(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT, UNION,
		WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look319(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, WORD, CLUSTERED, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, NULLS, POOL,
		QUALIFY, RANGE, REDUCE, ROWS, SELECT, UNION, WHERE, WINDOW, WITH, RPAREN, COMMA:
		return 1
	case AND, CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look320(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look321(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, INTO, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look322(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, LIMIT, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look323(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT, SETS,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look324(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, NULLS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look325(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY,
		REDUCE, SELECT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look326(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, MAP, MINUS, QUALIFY, REDUCE,
		SELECT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look327(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP,
		MINUS, QUALIFY, REDUCE, SELECT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look328(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, LIMIT, NOT, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look329(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CURRENT, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP,
		MINUS, QUALIFY, REDUCE, SELECT, UNBOUNDED, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case BETWEEN, CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look330(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look331(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 1
}

func look332(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, LIMIT, ORDER, REGEXP, RLIKE, SORT:
		return undecided
	}
	return 1
}

func look333(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look317(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look319(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look320(p)
	case CLUSTERED:
		return look321(p)
	case CROSS, INNER:
		return look82(p)
	case DIV, REGEXP, RLIKE:
		return look322(p)
	case EXCEPT, INTERSECT, MINUS:
		return look206(p)
	case FULL, RIGHT:
		return look85(p)
	case GROUP, ORDER:
		return look86(p)
	case GROUPING:
		return look323(p)
	case IGNORE, RESPECT:
		return look324(p)
	case LEFT:
		return look89(p)
	case LIMIT:
		return look325(p)
	case MAP, REDUCE:
		return look210(p)
	case NULLS:
		return look326(p)
	case POOL, RECORDWRITER:
		return look327(p)
	case QUALIFY:
		return look328(p)
	case RANGE, ROWS:
		return look329(p)
	case ROW:
		return look330(p)
	case TO:
		return look331(p)
	case WINDOW:
		return look332(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return look318(p)
}

func look334(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look333(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look114(p)
	}
	return 1
}

func look335(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look309(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ASC, DESC:
		return look197(p)
	case CROSS, INNER:
		return look76(p)
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look310(p)
	case DATE, INTERVAL, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look311(p)
	case DIV:
		return look316(p)
	case EXCEPT, INTERSECT, MINUS:
		return look222(p)
	case FULL, RIGHT:
		return look121(p)
	case GROUP, ORDER:
		return look122(p)
	case LEFT:
		return look125(p)
	case MAP, REDUCE:
		return look235(p)
	case NOT:
		return look241(p)
	case QUALIFY:
		return look245(p)
	case RANGE, ROWS:
		return look246(p)
	case REGEXP, RLIKE:
		return look334(p)
	case WINDOW:
		return look249(p)
	case LPAREN:
		return look296(p)
	case PLUS, DASH:
		return look306(p)
	}
	return look248(p)
}

func look336(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, LPAREN, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, PLUS, DASH, STAR,
		SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case PLACEHOLDER, OUTER, OVER, PARTITION, TABLESAMPLE:
		return 2
	case CROSS, INNER:
		return look76(p)
	case GROUP, ORDER:
		return look122(p)
	}
	return look251(p)
}

func look337(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look11(p)
	case EXCEPT, INTERSECT, MINUS:
		return look54(p)
	case FULL, LEFT, RIGHT:
		return look255(p)
	case LIMIT:
		return look56(p)
	case MAP, REDUCE:
		return look308(p)
	case QUALIFY:
		return look335(p)
	case WINDOW:
		return look336(p)
	}
	return 1
}

func look338(p *base.Parser) int {
	switch p.LA(1) {
	case DIV:
		return look337(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return 1
	}
	return 2
}

func look339(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 13
	}
	return 14
}

func look340(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 13
	case DOT:
		return look339(p)
	}
	return 14
}

func look341(p *base.Parser) int {
	switch p.LA(2) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	case LPAREN:
		return 13
	case DOT:
		return look339(p)
	}
	return 14
}

func look342(p *base.Parser) int {
	switch p.LA(2) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	}
	return 2
}

func look343(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 12
	case DOT:
		return look339(p)
	}
	return 14
}

func look344(p *base.Parser) int {
	switch p.LA(2) {
	case DOT:
		return look339(p)
	}
	return 14
}

func look345(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 3
	case LPAREN:
		return 13
	case DOT:
		return look339(p)
	}
	return 14
}

func look346(p *base.Parser) int {
	switch p.LA(4) {
	case FROM:
		return 9
	}
	return 13
}

func look347(p *base.Parser) int {
	switch p.LA(3) {
	case DAY, DAYOFWEEK, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, QUARTER, SECOND, SECONDS, WEEK, WEEKS,
		YEAR, YEARS:
		return look346(p)
	}
	return 13
}

func look348(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look347(p)
	case DOT:
		return look339(p)
	}
	return 14
}

func look349(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 10
	case DOT:
		return look339(p)
	}
	return 14
}

func look350(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN:
		return 1
	case DOT:
		return look339(p)
	}
	return 14
}

func look351(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 11
	case DOT:
		return look339(p)
	}
	return 14
}

func look352(p *base.Parser) int {
	switch p.LA(4) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	}
	return 15
}

func look353(p *base.Parser) int {
	switch p.LA(3) {
	case RPAREN:
		return look352(p)
	}
	return 15
}

func look354(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL:
		return look353(p)
	}
	return 15
}

func look355(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER:
		return look341(p)
	case NUMBER, STRING_LITERAL:
		return look342(p)
	case CHARSET, FALSE, NULL, TRUE:
		return 2
	case ANY, SOME:
		return look343(p)
	case CASE:
		return 6
	case CAST:
		return 7
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look344(p)
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return 8
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look345(p)
	case EXISTS:
		return 5
	case EXTRACT:
		return look348(p)
	case FLOOR:
		return look349(p)
	case INTERVAL:
		return look350(p)
	case TRIM:
		return look351(p)
	case LPAREN:
		return look354(p)
	case QUESTION:
		return 4
	}
	return look340(p)
}

func look356(p *base.Parser) int {
	switch p.LA(2) {
	case MONTH, MONTHS:
		return 1
	}
	return 2
}

func look357(p *base.Parser) int {
	switch p.LA(1) {
	case TO:
		return look356(p)
	}
	return 2
}

func look358(p *base.Parser) int {
	switch p.LA(2) {
	case SECOND, SECONDS:
		return 1
	}
	return 2
}

func look359(p *base.Parser) int {
	switch p.LA(1) {
	case TO:
		return look358(p)
	}
	return 2
}

func look360(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, RPAREN, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look361(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 3
	}
	return undecided
}

func look362(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look360(p)
	case LPAREN:
		return look361(p)
	case PLUS, DASH:
		return undecided
	}
	return 3
}

func look363(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	}
	return undecided
}

func look364(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	}
	return undecided
}

func look365(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look364(p)
	}
	return look363(p)
}

func look366(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look367(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look366(p)
}

func look368(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, RPAREN, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look362(p)
	case LPAREN:
		return look365(p)
	case PLUS, DASH:
		return look367(p)
	}
	return 1
}

func look369(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, OVER, RESPECT, WITHIN:
		return 1
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look370(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look369(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look371(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	}
	return undecided
}

func look372(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, RPAREN, COMMA:
		return 3
	case IGNORE, OVER, RESPECT, WITHIN:
		return 1
	}
	return undecided
}

func look373(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look371(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look372(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look374(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look371(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look372(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look375(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look371(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look372(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look376(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look369(p)
	case COMMA:
		return look167(p)
	}
	return undecided
}

func look377(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look371(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look369(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look378(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 1
	}
	return 3
}

func look379(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	case NULLS:
		return look378(p)
	case RPAREN:
		return look369(p)
	case COMMA, DOT:
		return look167(p)
	}
	return undecided
}

func look380(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look371(p)
}

func look381(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look371(p)
}

func look382(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look373(p)
	case NUMBER:
		return look374(p)
	case STRING_LITERAL:
		return look375(p)
	case CHARSET:
		return look371(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look376(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look377(p)
	case FROM, SELECT, WITH:
		return 3
	case IGNORE, RESPECT:
		return look379(p)
	case NOT:
		return look380(p)
	case PLUS, DASH, TILDE:
		return look381(p)
	}
	return look370(p)
}

func look383(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look384(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look366(p)
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look385(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look366(p)
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look386(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look366(p)
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look387(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look384(p)
	case STRING_LITERAL:
		return look385(p)
	case CHARSET:
		return look366(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look386(p)
	case PLUS, DASH, TILDE:
		return look367(p)
	}
	return look383(p)
}

func look388(p *base.Parser) int {
	switch p.LA(3) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look368(p)
	case LPAREN:
		return look382(p)
	case PLUS, DASH:
		return look387(p)
	}
	return 3
}

func look389(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 1
	}
	return undecided
}

func look390(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look389(p)
}

func look391(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look389(p)
}

func look392(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return undecided
	}
	return look389(p)
}

func look393(p *base.Parser) int {
	switch p.LA(5) {
	case DISTINCT, NOT:
		return undecided
	}
	return look389(p)
}

func look394(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look389(p)
}

func look395(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look389(p)
	}
	return undecided
}

func look396(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case LPAREN:
		return look395(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look391(p)
}

func look397(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return 1
	}
	return undecided
}

func look398(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look391(p)
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case LPAREN:
		return look395(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look397(p)
}

func look399(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look391(p)
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look397(p)
}

func look400(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look389(p)
	case RPAREN:
		return 1
	}
	return undecided
}

func look401(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return look400(p)
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look391(p)
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look397(p)
}

func look402(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LPAREN, LBRACKET:
		return undecided
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look391(p)
}

func look403(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look391(p)
}

func look404(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case LPAREN, DOT:
		return look389(p)
	case RPAREN:
		return 1
	}
	return look391(p)
}

func look405(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look397(p)
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case LPAREN:
		return look395(p)
	case RPAREN:
		return 1
	case DOT:
		return look389(p)
	}
	return look391(p)
}

func look406(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, DOT:
		return look389(p)
	case AND, OR:
		return look390(p)
	case BETWEEN, NOT, LPAREN, LBRACKET:
		return undecided
	case IN:
		return look392(p)
	case IS:
		return look393(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look394(p)
	case RPAREN:
		return 1
	}
	return look391(p)
}

func look407(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look389(p)
	case RPAREN:
		return 1
	}
	return undecided
}

func look408(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look389(p)
	case RPAREN:
		return 1
	}
	return undecided
}

func look409(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look389(p)
	case RPAREN:
		return 1
	}
	return undecided
}

func look410(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look407(p)
	case STRING_LITERAL:
		return look408(p)
	case CHARSET:
		return look389(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look409(p)
	case NOT:
		return look390(p)
	case PLUS, DASH, TILDE:
		return look391(p)
	}
	return look397(p)
}

func look411(p *base.Parser) int {
	switch p.LA(4) {
	case CHARSET, CASE, CAST, EXISTS, FROM, NOT, SELECT, WITH, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look395(p)
}

func look412(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look407(p)
	case STRING_LITERAL:
		return look408(p)
	case CHARSET:
		return look389(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look409(p)
	case PLUS, DASH, TILDE:
		return look391(p)
	}
	return look397(p)
}

func look413(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look398(p)
	case NUMBER:
		return look399(p)
	case STRING_LITERAL:
		return look401(p)
	case CHARSET:
		return look397(p)
	case ANY, FLOOR, SOME:
		return look402(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look403(p)
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look404(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look405(p)
	case INTERVAL:
		return look406(p)
	case NOT:
		return look410(p)
	case LPAREN:
		return look411(p)
	case PLUS, DASH, TILDE:
		return look412(p)
	}
	return look396(p)
}

func look414(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE, LPAREN, PLUS, DASH:
		return undecided
	}
	return 3
}

func look415(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case FROM, SELECT, WITH:
		return 1
	}
	return undecided
}

func look416(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, RPAREN, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look414(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look417(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT:
		return 1
	}
	return undecided
}

func look418(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 3
	case IGNORE, RESPECT:
		return look417(p)
	}
	return look371(p)
}

func look419(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, FROM, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look416(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look367(p)
	}
	return 3
}

func look420(p *base.Parser) int {
	switch p.LA(3) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return look419(p)
	}
	return 1
}

func look421(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look363(p)
}

func look422(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look363(p)
}

func look423(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return undecided
	}
	return look363(p)
}

func look424(p *base.Parser) int {
	switch p.LA(5) {
	case DISTINCT, NOT:
		return undecided
	}
	return look363(p)
}

func look425(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look363(p)
}

func look426(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	}
	return undecided
}

func look427(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look426(p)
	}
	return undecided
}

func look428(p *base.Parser) int {
	switch p.LA(5) {
	case IGNORE, OVER, RESPECT, WITHIN, RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look429(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, DESC, NULLS:
		return 1
	case IGNORE, RESPECT:
		return 3
	}
	return undecided
}

func look430(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case STAR:
		return 3
	}
	return look429(p)
}

func look431(p *base.Parser) int {
	switch p.LA(5) {
	case STAR:
		return 3
	}
	return look363(p)
}

func look432(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case LPAREN:
		return look427(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look433(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, OVER, RESPECT, WITHIN, RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look434(p *base.Parser) int {
	switch p.LA(6) {
	case STAR:
		return 3
	}
	return undecided
}

func look435(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look433(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look436(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	case IGNORE, OVER, RESPECT, WITHIN, RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look437(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look435(p)
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case LPAREN:
		return look427(p)
	case RPAREN:
		return look436(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look438(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look435(p)
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case RPAREN:
		return look436(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look363(p)
	}
	return 1
}

func look439(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look433(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look440(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return look439(p)
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look435(p)
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case RPAREN:
		return look436(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look363(p)
	}
	return 1
}

func look441(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LPAREN, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look442(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look443(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case LPAREN, DOT:
		return look363(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	}
	return 1
}

func look444(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look435(p)
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case LPAREN:
		return look427(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look445(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look363(p)
	}
	return 1
}

func look446(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return 3
	}
	return 1
}

func look447(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case NULLS:
		return look446(p)
	case LPAREN:
		return look427(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return look422(p)
}

func look448(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL:
		return look363(p)
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LPAREN, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look449(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look433(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look450(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look433(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look451(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look433(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look452(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look449(p)
	case STRING_LITERAL:
		return look450(p)
	case CHARSET:
		return look363(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look451(p)
	case NOT:
		return look421(p)
	case PLUS, DASH, TILDE:
		return look422(p)
	}
	return look435(p)
}

func look453(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look363(p)
	}
	return undecided
}

func look454(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look421(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look422(p)
	case IGNORE, RESPECT:
		return 3
	case IN:
		return look423(p)
	case IS:
		return look424(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look425(p)
	case LPAREN:
		return look453(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	case DOT:
		return look431(p)
	}
	return 1
}

func look455(p *base.Parser) int {
	switch p.LA(4) {
	case CHARSET, CASE, CAST, EXISTS, FROM, NOT, SELECT, WITH, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look453(p)
}

func look456(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look449(p)
	case STRING_LITERAL:
		return look450(p)
	case CHARSET:
		return look363(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look451(p)
	case PLUS, DASH, TILDE:
		return look422(p)
	}
	return look435(p)
}

func look457(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look437(p)
	case NUMBER:
		return look438(p)
	case STRING_LITERAL:
		return look440(p)
	case CHARSET:
		return look435(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case ANY, FLOOR, SOME:
		return look441(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look442(p)
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look443(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look444(p)
	case FALSE, NULL, TRUE, QUESTION:
		return look445(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look447(p)
	case INTERVAL:
		return look448(p)
	case NOT:
		return look452(p)
	case TRIM:
		return look454(p)
	case LPAREN:
		return look455(p)
	case PLUS, DASH, TILDE:
		return look456(p)
	}
	return look432(p)
}

func look458(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look366(p)
}

func look459(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return undecided
	}
	return look366(p)
}

func look460(p *base.Parser) int {
	switch p.LA(5) {
	case DISTINCT, NOT:
		return undecided
	}
	return look366(p)
}

func look461(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look366(p)
}

func look462(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look366(p)
	}
	return undecided
}

func look463(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case LPAREN:
		return look462(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look367(p)
}

func look464(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look367(p)
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case LPAREN:
		return look462(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look383(p)
}

func look465(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look367(p)
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look383(p)
}

func look466(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look366(p)
	case RPAREN, COMMA:
		return 3
	}
	return undecided
}

func look467(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return look466(p)
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look367(p)
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look383(p)
}

func look468(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LPAREN, LBRACKET:
		return undecided
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look367(p)
}

func look469(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look367(p)
}

func look470(p *base.Parser) int {
	switch p.LA(4) {
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case LPAREN, DOT:
		return look366(p)
	case RPAREN, COMMA:
		return 3
	}
	return look367(p)
}

func look471(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look383(p)
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LBRACKET:
		return undecided
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case LPAREN:
		return look462(p)
	case RPAREN, COMMA:
		return 3
	case DOT:
		return look366(p)
	}
	return look367(p)
}

func look472(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, DOT:
		return look366(p)
	case AND, OR:
		return look458(p)
	case BETWEEN, NOT, LPAREN, LBRACKET:
		return undecided
	case FROM:
		return look390(p)
	case IN:
		return look459(p)
	case IS:
		return look460(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look461(p)
	case RPAREN, COMMA:
		return 3
	}
	return look367(p)
}

func look473(p *base.Parser) int {
	switch p.LA(4) {
	case CHARSET, CASE, CAST, EXISTS, FROM, NOT, SELECT, WITH, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look462(p)
}

func look474(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look464(p)
	case NUMBER:
		return look465(p)
	case STRING_LITERAL:
		return look467(p)
	case CHARSET:
		return look383(p)
	case ANY, FLOOR, SOME:
		return look468(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look469(p)
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look470(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look471(p)
	case INTERVAL:
		return look472(p)
	case LPAREN:
		return look473(p)
	case PLUS, DASH, TILDE:
		return look387(p)
	}
	return look463(p)
}

func look475(p *base.Parser) int {
	switch p.LA(2) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look388(p)
	case FROM:
		return look413(p)
	case NOT:
		return look420(p)
	case LPAREN:
		return look457(p)
	case PLUS, DASH:
		return look474(p)
	}
	return 1
}

func look476(p *base.Parser) int {
	switch p.LA(1) {
	case BOTH, LEADING, TRAILING:
		return look475(p)
	case FROM:
		return 2
	case RPAREN:
		return 4
	}
	return 3
}

func look477(p *base.Parser) int {
	switch p.LA(2) {
	case DOT:
		return 2
	}
	return 1
}

func look478(p *base.Parser) int {
	switch p.LA(1) {
	case ANY, CUBE, FLOOR, INTERVAL, ROLLUP, SOME, TRANSFORM, TRIM, VALUES:
		return 2
	}
	return look477(p)
}

func look479(p *base.Parser) int {
	switch p.LA(2) {
	case NULLS:
		return 2
	}
	return 1
}

func look480(p *base.Parser) int {
	switch p.LA(1) {
	case IGNORE, RESPECT:
		return look479(p)
	case RPAREN:
		return 2
	}
	return 1
}

func look481(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return 1
	}
	return 2
}

func look482(p *base.Parser) int {
	switch p.LA(2) {
	case GROUP:
		return look481(p)
	}
	return 2
}

func look483(p *base.Parser) int {
	switch p.LA(1) {
	case WITHIN:
		return look482(p)
	}
	return 2
}

func look484(p *base.Parser) int {
	switch p.LA(3) {
	case RPAREN:
		return 2
	}
	return 1
}

func look485(p *base.Parser) int {
	switch p.LA(2) {
	case NULLS:
		return look484(p)
	}
	return 2
}

func look486(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 1
	}
	return undecided
}

func look487(p *base.Parser) int {
	switch p.LA(5) {
	case JOIN:
		return 1
	}
	return undecided
}

func look488(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 1
	}
	return undecided
}

func look489(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look488(p)
	}
	return undecided
}

func look490(p *base.Parser) int {
	switch p.LA(5) {
	case JOIN, OUTER:
		return 1
	}
	return undecided
}

func look491(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return undecided
}

func look492(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return undecided
}

func look493(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look494(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE, REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look495(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return undecided
	}
	return 1
}

func look496(p *base.Parser) int {
	switch p.LA(6) {
	case USING, COMMA:
		return 1
	}
	return undecided
}

func look497(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, PLUS, DASH, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look493(p)
	case NOT:
		return look494(p)
	case RECORDWRITER:
		return look495(p)
	case ROW:
		return look146(p)
	case LPAREN:
		return look488(p)
	case STAR:
		return look496(p)
	}
	return 1
}

func look498(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look499(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look498(p)
	case NOT:
		return look494(p)
	case RECORDWRITER:
		return look495(p)
	case ROW:
		return look146(p)
	case LPAREN:
		return look488(p)
	}
	return 1
}

func look500(p *base.Parser) int {
	switch p.LA(6) {
	case AS:
		return 1
	}
	return undecided
}

func look501(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, RECORDWRITER, REGEXP, RLIKE:
		return look500(p)
	case ROW:
		return look146(p)
	}
	return 1
}

func look502(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look486(p)
	case CROSS, INNER:
		return look487(p)
	case EXCEPT, INTERSECT, MINUS:
		return look489(p)
	case FULL, RIGHT:
		return look490(p)
	case LEFT:
		return look491(p)
	case LIMIT:
		return look492(p)
	case MAP, REDUCE:
		return look497(p)
	case QUALIFY:
		return look499(p)
	case WINDOW:
		return look501(p)
	}
	return undecided
}

func look503(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT, LPAREN:
		return 2
	case FROM:
		return look29(p)
	case MAP, REDUCE:
		return look502(p)
	case SELECT:
		return look40(p)
	case VALUES:
		return look41(p)
	}
	return 1
}

func look504(p *base.Parser) int {
	switch p.LA(6) {
	case EXCEPT, INTERSECT, MINUS, UNION:
		return undecided
	}
	return 1
}

func look505(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED:
		return look504(p)
	case NUMBER:
		return 2
	}
	return 1
}

func look506(p *base.Parser) int {
	switch p.LA(4) {
	case OFFSET:
		return 2
	case COMMA:
		return look505(p)
	}
	return 1
}

func look507(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look506(p)
	case GLUED:
		return look55(p)
	case NUMBER:
		return 2
	}
	return 1
}

func look508(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look256(p)
	case LPAREN:
		return look59(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look509(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 2
}

func look510(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look511(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, RECORDWRITER, REGEXP, RLIKE, ROW, SECOND,
		SECONDS, YEAR, YEARS, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look512(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, COMMA, DOT:
		return undecided
	}
	return 1
}

func look513(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case GLUED, DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look514(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look515(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 2
	case TABLE:
		return 1
	}
	return undecided
}

func look516(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look511(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look512(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look513(p)
	case INTERVAL:
		return look514(p)
	case LATERAL, TABLE:
		return 1
	case LPAREN:
		return look515(p)
	}
	return look510(p)
}

func look517(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look516(p)
	}
	return 2
}

func look518(p *base.Parser) int {
	switch p.LA(6) {
	case EOF:
		return 1
	}
	return 2
}

func look519(p *base.Parser) int {
	switch p.LA(5) {
	case EOF:
		return 1
	case CASCADE, RESTRICT:
		return look518(p)
	}
	return 2
}

func look520(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, LPAREN:
		return 2
	}
	return 1
}

func look521(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CASCADE, RESTRICT:
		return 1
	}
	return 2
}

func look522(p *base.Parser) int {
	switch p.LA(4) {
	case AND, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, DIV, LIKE, REGEXP, RLIKE:
		return look519(p)
	case IN:
		return look520(p)
	case IS:
		return look521(p)
	case RECORDWRITER, USING:
		return look132(p)
	case ROW:
		return look133(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look523(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return undecided
	}
	return 2
}

func look524(p *base.Parser) int {
	switch p.LA(6) {
	case KEY:
		return 1
	}
	return 2
}

func look525(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW:
		return undecided
	}
	return 1
}

func look526(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look527(p *base.Parser) int {
	switch p.LA(5) {
	case CHECK:
		return look523(p)
	case DEFAULT:
		return look42(p)
	case NOT:
		return 1
	case PRIMARY:
		return look524(p)
	case REFERENCES:
		return look525(p)
	case UNIQUE:
		return look526(p)
	}
	return 2
}

func look528(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look527(p)
	case RECORDWRITER:
		return look132(p)
	case ROW:
		return look133(p)
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look529(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look530(p *base.Parser) int {
	switch p.LA(6) {
	case AND, NOT, OR, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, DIV, IN, IS, LIKE, RECORDWRITER, REGEXP, RLIKE, ROW, USING:
		return undecided
	}
	return 1
}

func look531(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look532(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CASCADE, RESTRICT:
		return 1
	}
	return 2
}

func look533(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look534(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, PRIMARY, REFERENCES, RELY, RESTRICT,
		UNIQUE, RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look535(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, NOT, RPAREN, LBRACKET, COMMA, DOT:
		return 1
	case AFTER:
		return look530(p)
	case CASCADE, RESTRICT:
		return look518(p)
	case CHECK:
		return look523(p)
	case COMMENT:
		return look127(p)
	case CONSTRAINT, REFERENCES:
		return look525(p)
	case DEFAULT:
		return look42(p)
	case DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED:
		return look531(p)
	case FIRST:
		return look532(p)
	case NORELY, RELY:
		return look533(p)
	case NOVALIDATE, VALIDATE:
		return look534(p)
	case PRIMARY:
		return look524(p)
	case UNIQUE:
		return look526(p)
	case LPAREN:
		return look45(p)
	}
	return 2
}

func look536(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, LPAREN, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look537(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET,
		COMMA, DOT:
		return undecided
	}
	return 2
}

func look538(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, LBRACKET, COMMA,
		DOT:
		return undecided
	}
	return 2
}

func look539(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS,
		LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look540(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look541(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case PLACEHOLDER, GLUED, STRING_LITERAL, NOT, LPAREN, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look542(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, NOT, LPAREN, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look543(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look537(p)
	case NUMBER:
		return look538(p)
	case STRING_LITERAL:
		return look539(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look540(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look541(p)
	case INTERVAL:
		return look542(p)
	}
	return look536(p)
}

func look544(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look535(p)
	case RECORDWRITER:
		return look132(p)
	case ROW:
		return look133(p)
	case USING:
		return look256(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look258(p)
	case PLUS, DASH:
		return look543(p)
	}
	return 1
}

func look545(p *base.Parser) int {
	switch p.LA(5) {
	case NULL:
		return 1
	}
	return 2
}

func look546(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return undecided
	}
	return 1
}

func look547(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look61(p)
	case NUMBER:
		return look62(p)
	case STRING_LITERAL:
		return look63(p)
	case CHARSET, CASE, NOT, PLUS, DASH, TILDE:
		return undecided
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING,
		WITH:
		return 1
	case CAST, EXISTS:
		return look546(p)
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look64(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look65(p)
	case INTERVAL:
		return look66(p)
	case LPAREN:
		return look257(p)
	case STAR:
		return look67(p)
	}
	return look60(p)
}

func look548(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look545(p)
	case USING:
		return look256(p)
	case COMMA:
		return look547(p)
	}
	return 1
}

func look549(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look256(p)
	case LPAREN:
		return look119(p)
	case COMMA:
		return look516(p)
	}
	return 1
}

func look550(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, OUTER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look516(p)
	}
	return 2
}

func look551(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, BY, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case USING:
		return look256(p)
	case COMMA:
		return look516(p)
	}
	return 2
}

func look552(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look256(p)
	case COMMA:
		return look516(p)
	}
	return 1
}

func look553(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT,
		LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look129(p)
	case NOT:
		return look131(p)
	case RECORDWRITER:
		return look132(p)
	case ROW:
		return look133(p)
	case USING:
		return look256(p)
	case LPAREN:
		return look106(p)
	case COMMA:
		return look516(p)
	case PLUS, DASH:
		return look141(p)
	case STAR:
		return look142(p)
	}
	return 1
}

func look554(p *base.Parser) int {
	switch p.LA(6) {
	case NULL:
		return 1
	}
	return 2
}

func look555(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, NOT, LPAREN, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING,
		WITH:
		return 1
	}
	return undecided
}

func look556(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT:
		return look554(p)
	case COMMA:
		return look555(p)
	}
	return 2
}

func look557(p *base.Parser) int {
	switch p.LA(6) {
	case ENFORCED, NULL:
		return 1
	}
	return 2
}

func look558(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT:
		return look557(p)
	case COMMA:
		return look555(p)
	}
	return 2
}

func look559(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case ENFORCED:
		return look556(p)
	case NULL:
		return look558(p)
	case REGEXP, RLIKE:
		return look148(p)
	}
	return 2
}

func look560(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, FROM, NOT, SELECT, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING:
		return 1
	}
	return undecided
}

func look561(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return look560(p)
	case DOT:
		return 1
	}
	return 2
}

func look562(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN, DOT:
		return 1
	}
	return 2
}

func look563(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look561(p)
	case RECORDWRITER:
		return look562(p)
	case ROW:
		return look133(p)
	case USING:
		return look256(p)
	case COMMA:
		return look258(p)
	}
	return 1
}

func look564(p *base.Parser) int {
	switch p.LA(5) {
	case ENFORCED, NULL:
		return 1
	}
	return 2
}

func look565(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look564(p)
	case USING:
		return look256(p)
	case COMMA:
		return look547(p)
	}
	return 1
}

func look566(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD, CHECK:
		return look508(p)
	case PLACEHOLDER, CROSS, INNER, OUTER, OVER, PARTITION, TABLESAMPLE:
		return look517(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NULL, TRUE,
		LPAREN, QUESTION, TILDE:
		return 2
	case AFTER:
		return look522(p)
	case ASC, DESC:
		return look261(p)
	case CLUSTER, CLUSTERED, COMMENT, DISTRIBUTE, FIRST, GROUPING, IGNORE, LIMIT, NULLS, POOL, PRIMARY, RECORDWRITER,
		RESPECT, RETAIN, ROW, SORT, TO:
		return look283(p)
	case CONSTRAINT:
		return look528(p)
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look529(p)
	case DEFAULT:
		return look544(p)
	case DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED, NORELY, NOVALIDATE, RELY, VALIDATE:
		return look548(p)
	case DIV:
		return look280(p)
	case EXCEPT, INTERSECT, MINUS:
		return look549(p)
	case FULL, RIGHT:
		return look550(p)
	case GROUP, ORDER:
		return look551(p)
	case LEFT:
		return look552(p)
	case MAP, REDUCE:
		return look553(p)
	case NOT:
		return look559(p)
	case QUALIFY:
		return look284(p)
	case RANGE, ROWS:
		return look285(p)
	case REFERENCES:
		return look563(p)
	case REGEXP, RLIKE:
		return look286(p)
	case UNIQUE:
		return look565(p)
	case WINDOW:
		return look288(p)
	case PLUS, DASH:
		return look306(p)
	case STAR:
		return look307(p)
	}
	return look509(p)
}

func look567(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, USING, WHERE, WINDOW,
		RPAREN, COMMA:
		return 1
	}
	return 2
}

func look568(p *base.Parser) int {
	switch p.LA(4) {
	case AND, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, DIV, LIKE, REGEXP, RLIKE:
		return look519(p)
	case IN:
		return look520(p)
	case IS:
		return look521(p)
	}
	return 1
}

func look569(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, REGEXP, RLIKE, SORT:
		return undecided
	}
	return 1
}

func look570(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look571(p *base.Parser) int {
	switch p.LA(5) {
	case CHECK:
		return look523(p)
	case DEFAULT:
		return look227(p)
	case NOT:
		return 1
	case PRIMARY:
		return look524(p)
	case REFERENCES:
		return look569(p)
	case UNIQUE:
		return look570(p)
	}
	return 2
}

func look572(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look571(p)
	}
	return 1
}

func look573(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look574(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, NOT, OR, SELECT, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, CLUSTER, DISTRIBUTE, DIV, EXCEPT, IN, INSERT, INTERSECT, IS, LIKE, LIMIT, MAP, MINUS, ORDER, REDUCE,
		REGEXP, RLIKE, SORT, UNION:
		return undecided
	}
	return 1
}

func look575(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look576(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look577(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, PRIMARY, REFERENCES, RELY, RESTRICT,
		UNIQUE, COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look578(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, NOT, RPAREN, LBRACKET, COMMA, DOT:
		return 1
	case AFTER:
		return look574(p)
	case CASCADE, RESTRICT:
		return look518(p)
	case CHECK:
		return look523(p)
	case COMMENT:
		return look127(p)
	case CONSTRAINT, REFERENCES:
		return look569(p)
	case DEFAULT:
		return look227(p)
	case DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED:
		return look575(p)
	case FIRST:
		return look532(p)
	case NORELY, RELY:
		return look576(p)
	case NOVALIDATE, VALIDATE:
		return look577(p)
	case PRIMARY:
		return look524(p)
	case UNIQUE:
		return look570(p)
	case LPAREN:
		return look45(p)
	}
	return 2
}

func look579(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, LPAREN, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look580(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, LPAREN, RPAREN,
		LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look581(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, RPAREN, LBRACKET,
		DOT:
		return undecided
	}
	return 2
}

func look582(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS,
		RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look583(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look584(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case PLACEHOLDER, GLUED, STRING_LITERAL, NOT, LPAREN, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look585(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, NOT, LPAREN, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look586(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look580(p)
	case NUMBER:
		return look581(p)
	case STRING_LITERAL:
		return look582(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case CUBE, FALSE, NULL, ROLLUP, TRANSFORM, TRUE, VALUES, QUESTION:
		return look583(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look584(p)
	case INTERVAL:
		return look585(p)
	}
	return look579(p)
}

func look587(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look578(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look586(p)
	}
	return 1
}

func look588(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look545(p)
	}
	return 1
}

func look589(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case LPAREN:
		return look119(p)
	}
	return 1
}

func look590(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look591(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT,
		LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look228(p)
	case NOT:
		return look131(p)
	case LPAREN:
		return look106(p)
	case PLUS, DASH:
		return look234(p)
	case STAR:
		return look142(p)
	}
	return 1
}

func look592(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS,
		FALSE, NULL, OUTER, OVER, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 1
	case AND, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN, UNION,
		USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return undecided
}

func look593(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT:
		return look554(p)
	case RPAREN:
		return look592(p)
	}
	return 2
}

func look594(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED,
		FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT:
		return look557(p)
	case RPAREN:
		return look592(p)
	}
	return 2
}

func look595(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case ENFORCED:
		return look593(p)
	case NULL:
		return look594(p)
	case REGEXP, RLIKE:
		return look240(p)
	}
	return 2
}

func look596(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look561(p)
	}
	return 1
}

func look597(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look564(p)
	}
	return 1
}

func look598(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD, CHECK:
		return look309(p)
	case PLACEHOLDER:
		return look567(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NULL, TRUE,
		LPAREN, QUESTION, TILDE:
		return 2
	case AFTER:
		return look568(p)
	case ASC, DESC:
		return look197(p)
	case CONSTRAINT:
		return look572(p)
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look310(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look573(p)
	case DEFAULT:
		return look587(p)
	case DISABLE, DISABLED, ENABLE, ENABLED, ENFORCED, NORELY, NOVALIDATE, RELY, VALIDATE:
		return look588(p)
	case DIV:
		return look316(p)
	case EXCEPT, INTERSECT, MINUS:
		return look589(p)
	case INTERVAL:
		return look590(p)
	case MAP, REDUCE:
		return look591(p)
	case NOT:
		return look595(p)
	case QUALIFY:
		return look245(p)
	case RANGE, ROWS:
		return look246(p)
	case REFERENCES:
		return look596(p)
	case REGEXP, RLIKE:
		return look334(p)
	case UNIQUE:
		return look597(p)
	case WINDOW:
		return look249(p)
	case PLUS, DASH:
		return look306(p)
	}
	return look248(p)
}

func look599(p *base.Parser) int {
	switch p.LA(6) {
	case COMMA:
		return undecided
	}
	return 1
}

func look600(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, AS, BETWEEN, BY, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS, FALSE, IN, INSERT, INTO,
		IS, LATERAL, LIKE, NULL, TABLE, THEN, TRUE, UNION, UNIQUEJOIN, USING, WITH:
		return 1
	case LPAREN:
		return 2
	}
	return look599(p)
}

func look601(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return look600(p)
	}
	return 1
}

func look602(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, ALL, AS, BETWEEN, BY, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS, FALSE, IN, INSERT,
		INTO, IS, LATERAL, LIKE, NULL, TABLE, THEN, TRUE, UNION, UNIQUEJOIN, USING, WITH:
		return 1
	case LPAREN:
		return 2
	}
	return look599(p)
}

func look603(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return look602(p)
	}
	return 1
}

func look604(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AFTER:
		return look603(p)
	}
	return look601(p)
}

func look605(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, AS, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look11(p)
	case EXCEPT, INTERSECT, MINUS:
		return look503(p)
	case LIMIT:
		return look507(p)
	case MAP, REDUCE:
		return look566(p)
	case QUALIFY:
		return look598(p)
	case WINDOW:
		return look604(p)
	}
	return 1
}

func look606(p *base.Parser) int {
	switch p.LA(1) {
	case IGNORE, RESPECT:
		return look485(p)
	case OVER:
		return look605(p)
	}
	return 2
}

func look607(p *base.Parser) int {
	switch p.LA(5) {
	case STAR:
		return 1
	}
	return 2
}

func look608(p *base.Parser) int {
	switch p.LA(4) {
	case DOT:
		return look607(p)
	}
	return 2
}

func look609(p *base.Parser) int {
	switch p.LA(3) {
	case STAR:
		return 1
	}
	return look608(p)
}

func look610(p *base.Parser) int {
	switch p.LA(2) {
	case DOT:
		return look609(p)
	}
	return 2
}

func look611(p *base.Parser) int {
	switch p.LA(1) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case STAR:
		return 1
	}
	return look610(p)
}

func look612(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 2
	}
	return 1
}

func look613(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER, BETWEEN, CURRENT, UNBOUNDED:
		return 2
	}
	return 1
}

func look614(p *base.Parser) int {
	switch p.LA(1) {
	case CLUSTER, DISTRIBUTE, ORDER, PARTITION, SORT:
		return look612(p)
	case RANGE, ROWS:
		return look613(p)
	case RPAREN:
		return 2
	}
	return 1
}

func look615(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 1
	}
	return 2
}

func look616(p *base.Parser) int {
	switch p.LA(1) {
	case TRANSFORM:
		return look615(p)
	}
	return 2
}

func look617(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 2
	}
	return 1
}

func look618(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 3
	}
	return 1
}

func look619(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 1
}

func look620(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 1
	}
	return 3
}

func look621(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, RPAREN:
		return 1
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return undecided
}

func look622(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, RPAREN:
		return 1
	case INSERT, LATERAL, SELECT:
		return 3
	}
	return undecided
}

func look623(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return undecided
	case FROM:
		return 3
	}
	return 1
}

func look624(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LPAREN, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look622(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look623(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return look621(p)
}

func look625(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LBRACKET, COMMA, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look622(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look623(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return look621(p)
}

func look626(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look621(p)
}

func look627(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look621(p)
}

func look628(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE,
		LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE,
		LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look622(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look623(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return look621(p)
}

func look629(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look621(p)
}

func look630(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look623(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return undecided
}

func look631(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, CUBE, FALSE, NULL, ROLLUP, TRUE, VALUES, QUESTION:
		return look625(p)
	case CHARSET:
		return look621(p)
	case HINT:
		return look626(p)
	case ALL, DISTINCT, NOT:
		return look627(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look628(p)
	case PLUS, DASH, TILDE:
		return look629(p)
	case STAR:
		return look630(p)
	}
	return look624(p)
}

func look632(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 3
}

func look633(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 3
	}
	return 1
}

func look634(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look635(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 1
	}
	return 3
}

func look636(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look632(p)
	case IGNORE, RESPECT:
		return look633(p)
	case NOT:
		return look634(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look635(p)
	}
	return 1
}

func look637(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 1
	}
	return 3
}

func look638(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, NULLS, ORDER, REGEXP, RLIKE,
		SORT, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look639(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 1
	}
	return 3
}

func look640(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		return undecided
	}
	return 3
}

func look641(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look638(p)
	case VALUES:
		return look639(p)
	case LPAREN:
		return look640(p)
	}
	return 3
}

func look642(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look636(p)
	case VALUES:
		return look637(p)
	case LPAREN:
		return look641(p)
	}
	return 3
}

func look643(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look631(p)
	case LPAREN:
		return look642(p)
	}
	return 3
}

func look644(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 3
}

func look645(p *base.Parser) int {
	switch p.LA(4) {
	case BY:
		return 3
	}
	return 1
}

func look646(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 3
	}
	return 1
}

func look647(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 3
	case LPAREN:
		return undecided
	}
	return 1
}

func look648(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 1
}

func look649(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look650(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look646(p)
	case DIV, REGEXP, RLIKE:
		return look632(p)
	case EXCEPT, INTERSECT, MINUS:
		return look647(p)
	case LIMIT:
		return look648(p)
	case MAP, REDUCE:
		return look649(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look651(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 3
}

func look652(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return 1
	}
	return 3
}

func look653(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look654(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look653(p)
}

func look655(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look650(p)
	case RECORDWRITER:
		return look651(p)
	case ROW:
		return look652(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look654(p)
	}
	return 3
}

func look656(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, IGNORE, NOT, REGEXP, RESPECT, RLIKE, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look657(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 3
	}
	return 1
}

func look658(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return 3
	case MAP, REDUCE:
		return look656(p)
	case VALUES:
		return look657(p)
	case LPAREN:
		return look51(p)
	}
	return 1
}

func look659(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 3
	case LPAREN:
		return look658(p)
	}
	return 1
}

func look660(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 1
}

func look661(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 3
	}
	return 1
}

func look662(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 3
	}
	return 1
}

func look663(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look632(p)
	case RECORDWRITER:
		return look661(p)
	case ROW:
		return look662(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look664(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look665(p *base.Parser) int {
	switch p.LA(5) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return look664(p)
	}
	return 3
}

func look666(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT, RPAREN:
		return 1
	}
	return undecided
}

func look667(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT, RPAREN:
		return 1
	}
	return undecided
}

func look668(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL:
		return look371(p)
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 3
	case IGNORE, RESPECT:
		return look667(p)
	}
	return look666(p)
}

func look669(p *base.Parser) int {
	switch p.LA(5) {
	case RECORDWRITER:
		return look661(p)
	case ROW:
		return look662(p)
	case USING, COMMA:
		return 3
	}
	return 1
}

func look670(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look663(p)
	case NOT:
		return look665(p)
	case RECORDWRITER:
		return look651(p)
	case ROW:
		return look652(p)
	case LPAREN:
		return look668(p)
	case PLUS, DASH:
		return look141(p)
	case STAR:
		return look669(p)
	}
	return 3
}

func look671(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, REGEXP, RLIKE, SORT, LPAREN,
		PLUS, DASH:
		return undecided
	}
	return 1
}

func look672(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 3
}

func look673(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 1
	}
	return 3
}

func look674(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look671(p)
	case RECORDWRITER:
		return look672(p)
	case ROW:
		return look673(p)
	case LPAREN:
		return look361(p)
	case PLUS, DASH:
		return undecided
	}
	return 3
}

func look675(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return look674(p)
	}
	return 1
}

func look676(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, IGNORE, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, OVER, REDUCE, RESPECT,
		SELECT, SORT, UNION, WITHIN, RPAREN:
		return 3
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look677(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look676(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look678(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, IGNORE, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, OVER, REDUCE, RESPECT,
		SELECT, SORT, UNION, WITHIN, RPAREN:
		return 3
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, RECORDWRITER, ROW, SECOND, SECONDS, USING, YEAR,
		YEARS, COMMA:
		return 1
	}
	return undecided
}

func look679(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look678(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look680(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look678(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look681(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look678(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look682(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look676(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look683(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look676(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look684(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 3
	}
	return 1
}

func look685(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case NULLS:
		return look684(p)
	case RPAREN:
		return look676(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look686(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look679(p)
	case NUMBER:
		return look680(p)
	case STRING_LITERAL:
		return look681(p)
	case CHARSET:
		return look363(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look682(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look683(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look685(p)
	case NOT:
		return look421(p)
	case PLUS, DASH, TILDE:
		return look422(p)
	}
	return look677(p)
}

func look687(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look688(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look653(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look689(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look653(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look690(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look653(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look691(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look688(p)
	case STRING_LITERAL:
		return look689(p)
	case CHARSET:
		return look653(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look690(p)
	case PLUS, DASH, TILDE:
		return look654(p)
	}
	return look687(p)
}

func look692(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look651(p)
	case ROW:
		return look652(p)
	case USING, COMMA:
		return 1
	}
	return 3
}

func look693(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look645(p)
	case DIV, REGEXP, RLIKE:
		return look655(p)
	case EXCEPT, INTERSECT, MINUS:
		return look659(p)
	case LIMIT:
		return look660(p)
	case MAP, REDUCE:
		return look670(p)
	case NOT:
		return look675(p)
	case LPAREN:
		return look686(p)
	case PLUS, DASH:
		return look691(p)
	case STAR:
		return look692(p)
	}
	return 1
}

func look694(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 1
	}
	return 3
}

func look695(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, REGEXP, RLIKE, SORT, LPAREN,
		PLUS, DASH:
		return undecided
	}
	return 3
}

func look696(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, VALUES:
		return 3
	case MAP, REDUCE, SELECT, LPAREN:
		return undecided
	}
	return 1
}

func look697(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, NOT, ORDER, REDUCE, REGEXP, RLIKE, SORT,
		LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look698(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look646(p)
	case DIV, REGEXP, RLIKE:
		return look695(p)
	case EXCEPT, INTERSECT, MINUS:
		return look696(p)
	case LIMIT:
		return look648(p)
	case MAP, REDUCE:
		return look697(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look699(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE, VALUES, LPAREN:
		return undecided
	}
	return 3
}

func look700(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE, SELECT:
		return undecided
	case LPAREN:
		return look699(p)
	}
	return 3
}

func look701(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 3
}

func look702(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look646(p)
	case DIV, REGEXP, RLIKE:
		return look632(p)
	case EXCEPT, INTERSECT, MINUS:
		return look647(p)
	case LIMIT:
		return look648(p)
	case MAP, REDUCE:
		return look649(p)
	case NOT:
		return look634(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look635(p)
	}
	return 1
}

func look703(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look694(p)
	case DIV, REGEXP, RLIKE:
		return look698(p)
	case EXCEPT, INTERSECT, MINUS:
		return look700(p)
	case LIMIT:
		return look701(p)
	case MAP, REDUCE:
		return look702(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look141(p)
	}
	return 3
}

func look704(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case FROM:
		return 3
	}
	return undecided
}

func look705(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, HINT, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look704(p)
}

func look706(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, VALUES:
		return 3
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look705(p)
	case LPAREN:
		return look658(p)
	}
	return 1
}

func look707(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look695(p)
	case RECORDWRITER:
		return look661(p)
	case ROW:
		return look662(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look708(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look699(p)
	}
	return 3
}

func look709(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look632(p)
	case NOT:
		return look634(p)
	case RECORDWRITER:
		return look661(p)
	case ROW:
		return look662(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look635(p)
	}
	return 1
}

func look710(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 1
	case RECORDWRITER, ROW, USING, COMMA:
		return 3
	}
	return undecided
}

func look711(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look710(p)
}

func look712(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look694(p)
	case DIV, REGEXP, RLIKE:
		return look707(p)
	case EXCEPT, INTERSECT, MINUS:
		return look708(p)
	case LIMIT:
		return look701(p)
	case MAP, REDUCE:
		return look709(p)
	case NOT:
		return look665(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look711(p)
	case STAR:
		return look669(p)
	}
	return 3
}

func look713(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 1
	}
	return 3
}

func look714(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE, SELECT, LPAREN:
		return undecided
	}
	return 3
}

func look715(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 3
}

func look716(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, NOT, ORDER, REDUCE, REGEXP, RLIKE, SORT,
		LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look717(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look713(p)
	case DIV, REGEXP, RLIKE:
		return look671(p)
	case EXCEPT, INTERSECT, MINUS:
		return look714(p)
	case LIMIT:
		return look715(p)
	case MAP, REDUCE:
		return look716(p)
	case LPAREN:
		return look361(p)
	case PLUS, DASH:
		return undecided
	}
	return 3
}

func look718(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return look717(p)
	}
	return 1
}

func look719(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look694(p)
	case DIV, REGEXP, RLIKE:
		return look698(p)
	case EXCEPT, INTERSECT, MINUS:
		return look700(p)
	case LIMIT:
		return look701(p)
	case MAP, REDUCE:
		return look702(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look114(p)
	}
	return 3
}

func look720(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, OVER, RESPECT, WITHIN:
		return 3
	}
	return 1
}

func look721(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look720(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look722(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look720(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look723(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look720(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look724(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look720(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look725(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look720(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look726(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look720(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look727(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case NULLS:
		return look684(p)
	case RPAREN:
		return look720(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look728(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look722(p)
	case NUMBER:
		return look723(p)
	case STRING_LITERAL:
		return look724(p)
	case CHARSET:
		return look363(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look725(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look726(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look727(p)
	case NOT:
		return look421(p)
	case PLUS, DASH, TILDE:
		return look422(p)
	}
	return look721(p)
}

func look729(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look645(p)
	case DIV:
		return look703(p)
	case EXCEPT, INTERSECT, MINUS:
		return look706(p)
	case LIMIT:
		return look660(p)
	case MAP, REDUCE:
		return look712(p)
	case NOT:
		return look718(p)
	case REGEXP, RLIKE:
		return look719(p)
	case LPAREN:
		return look728(p)
	case PLUS, DASH:
		return look306(p)
	}
	return 1
}

func look730(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return 1
	}
	return 3
}

func look731(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look645(p)
	case DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, REDUCE, REGEXP, RLIKE:
		return look730(p)
	}
	return 1
}

func look732(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look620(p)
	case EXCEPT, INTERSECT, MINUS:
		return look643(p)
	case LIMIT:
		return look644(p)
	case MAP, REDUCE:
		return look693(p)
	case QUALIFY:
		return look729(p)
	case WINDOW:
		return look731(p)
	}
	return 3
}

func look733(p *base.Parser) int {
	switch p.LA(3) {
	case AS:
		return 3
	}
	return 1
}

func look734(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look620(p)
	case EXCEPT, INTERSECT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, WINDOW:
		return look733(p)
	}
	return 3
}

func look735(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, ORDER, REDUCE, SELECT, UNION,
		WHERE, RPAREN, COMMA:
		return 3
	case AS:
		return look617(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look618(p)
	case LIMIT:
		return look619(p)
	case QUALIFY:
		return look732(p)
	case WINDOW:
		return look734(p)
	}
	return 1
}

func look736(p *base.Parser) int {
	switch p.LA(2) {
	case LT:
		return 1
	}
	return 2
}

func look737(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MINUS, ORDER,
		QUALIFY, RECORDREADER, REDUCE, ROW, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 2
	case MAP:
		return look736(p)
	}
	return 1
}

func look738(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 1
	}
	return 3
}

func look739(p *base.Parser) int {
	switch p.LA(2) {
	case SETS:
		return 2
	}
	return 3
}

func look740(p *base.Parser) int {
	switch p.LA(1) {
	case CUBE, ROLLUP:
		return look738(p)
	case GROUPING:
		return look739(p)
	}
	return 3
}

func look741(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN:
		return 1
	}
	return 2
}

func look742(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return look741(p)
	}
	return 2
}

func look743(p *base.Parser) int {
	switch p.LA(2) {
	case JOIN, OUTER:
		return 3
	}
	return 4
}

func look744(p *base.Parser) int {
	switch p.LA(1) {
	case CROSS:
		return 2
	case INNER:
		return 1
	case JOIN:
		return 5
	case LEFT:
		return look743(p)
	}
	return 3
}

func look745(p *base.Parser) int {
	switch p.LA(3) {
	case ON:
		return 1
	}
	return 2
}

func look746(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look745(p)
	}
	return 2
}

func look747(p *base.Parser) int {
	switch p.LA(6) {
	case SYSTEM_TIME, SYSTEM_VERSION:
		return 2
	}
	return 1
}

func look748(p *base.Parser) int {
	switch p.LA(5) {
	case FOR:
		return look747(p)
	case TABLESAMPLE:
		return 2
	}
	return 1
}

func look749(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA, EQ:
		return undecided
	}
	return 1
}

func look750(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look749(p)
	}
	return 1
}

func look751(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA:
		return undecided
	}
	return 1
}

func look752(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look751(p)
	}
	return 1
}

func look753(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look748(p)
	case COMMA:
		return look750(p)
	case EQ:
		return look752(p)
	}
	return 1
}

func look754(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look753(p)
	}
	return 1
}

func look755(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look754(p)
	}
	return 2
}

func look756(p *base.Parser) int {
	switch p.LA(1) {
	case TABLE, LPAREN:
		return 1
	case UNNEST:
		return look755(p)
	}
	return look746(p)
}

func look757(p *base.Parser) int {
	switch p.LA(1) {
	case TABLE:
		return 3
	case UNNEST:
		return look745(p)
	case LPAREN:
		return 4
	}
	return 1
}

func look758(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look759(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 1
	}
	return 2
}

func look760(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN:
		return 1
	}
	return 2
}

func look761(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 2
	}
	return 1
}

func look762(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look763(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 1
	}
	return 2
}

func look764(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look130(p)
	case IGNORE, RESPECT:
		return look761(p)
	case NOT:
		return look762(p)
	case LPAREN:
		return look147(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look763(p)
	}
	return 1
}

func look765(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, NULLS, ORDER, REGEXP, RLIKE,
		SORT, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look766(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look765(p)
	case VALUES:
		return look117(p)
	case LPAREN:
		return look118(p)
	}
	return 2
}

func look767(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look764(p)
	case VALUES:
		return look256(p)
	case LPAREN:
		return look766(p)
	}
	return 2
}

func look768(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look767(p)
	}
	return 2
}

func look769(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN, OUTER:
		return 1
	}
	return 2
}

func look770(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return 2
}

func look771(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look772(p *base.Parser) int {
	switch p.LA(4) {
	case BY:
		return 2
	}
	return 1
}

func look773(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 2
	case LPAREN:
		return undecided
	}
	return 1
}

func look774(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look775(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look236(p)
	case DIV, REGEXP, RLIKE:
		return look130(p)
	case EXCEPT, INTERSECT, MINUS:
		return look773(p)
	case LIMIT:
		return look774(p)
	case LPAREN:
		return look147(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look776(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 2
}

func look777(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return 1
	}
	return 2
}

func look778(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	}
	return undecided
}

func look779(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 2
	case IGNORE, RESPECT:
		return look778(p)
	}
	return look169(p)
}

func look780(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look781(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look780(p)
}

func look782(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look775(p)
	case RECORDWRITER:
		return look776(p)
	case ROW:
		return look777(p)
	case LPAREN:
		return look779(p)
	case PLUS, DASH:
		return look781(p)
	}
	return 2
}

func look783(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, IGNORE, NOT, REGEXP, RESPECT, RLIKE, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 2
}

func look784(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return 2
	case MAP, REDUCE:
		return look783(p)
	case VALUES:
		return look50(p)
	case LPAREN:
		return look51(p)
	}
	return 1
}

func look785(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 2
	case LPAREN:
		return look784(p)
	}
	return 1
}

func look786(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look787(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look788(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look787(p)
	case RECORDWRITER:
		return look127(p)
	case ROW:
		return look128(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look789(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look788(p)
	}
	return 1
}

func look790(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, IGNORE, INTERSECT, LIMIT, MINUS, ORDER, OVER, RESPECT, SORT, UNION, WITHIN,
		RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look791(p *base.Parser) int {
	switch p.LA(6) {
	case STAR:
		return 2
	}
	return undecided
}

func look792(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look790(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look793(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, IGNORE, INTERSECT, LIMIT, MINUS, ORDER, OVER, RESPECT, SORT, UNION, WITHIN,
		RPAREN:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, RECORDWRITER, ROW, SECOND, SECONDS, USING, YEAR,
		YEARS, COMMA:
		return 1
	}
	return undecided
}

func look794(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look104(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look793(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look795(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look104(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look793(p)
	case COMMA:
		return look791(p)
	}
	return undecided
}

func look796(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look104(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look793(p)
	case COMMA:
		return look791(p)
	}
	return undecided
}

func look797(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look790(p)
	case COMMA:
		return look791(p)
	}
	return undecided
}

func look798(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look104(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look790(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look799(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 2
	}
	return 1
}

func look800(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case NULLS:
		return look799(p)
	case RPAREN:
		return look790(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look801(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look104(p)
}

func look802(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look104(p)
}

func look803(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look794(p)
	case NUMBER:
		return look795(p)
	case STRING_LITERAL:
		return look796(p)
	case CHARSET:
		return look104(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look797(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look798(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look800(p)
	case NOT:
		return look801(p)
	case PLUS, DASH, TILDE:
		return look802(p)
	}
	return look792(p)
}

func look804(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look805(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look780(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look806(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look780(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look807(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look780(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look808(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look805(p)
	case STRING_LITERAL:
		return look806(p)
	case CHARSET:
		return look780(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look807(p)
	case PLUS, DASH, TILDE:
		return look781(p)
	}
	return look804(p)
}

func look809(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look776(p)
	case ROW:
		return look777(p)
	case USING, COMMA:
		return 1
	}
	return 2
}

func look810(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look772(p)
	case DIV, REGEXP, RLIKE:
		return look782(p)
	case EXCEPT, INTERSECT, MINUS:
		return look785(p)
	case LIMIT:
		return look786(p)
	case NOT:
		return look789(p)
	case LPAREN:
		return look803(p)
	case PLUS, DASH:
		return look808(p)
	case STAR:
		return look809(p)
	}
	return 1
}

func look811(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 1
	}
	return 2
}

func look812(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 2
}

func look813(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look236(p)
	case DIV, REGEXP, RLIKE:
		return look812(p)
	case EXCEPT, INTERSECT, MINUS:
		return look773(p)
	case LIMIT:
		return look774(p)
	case LPAREN:
		return look147(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look814(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE, VALUES, LPAREN:
		return undecided
	}
	return 2
}

func look815(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look814(p)
	}
	return 2
}

func look816(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look817(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look811(p)
	case DIV, REGEXP, RLIKE:
		return look813(p)
	case EXCEPT, INTERSECT, MINUS:
		return look815(p)
	case LIMIT:
		return look816(p)
	case LPAREN:
		return look779(p)
	case PLUS, DASH:
		return look141(p)
	}
	return 2
}

func look818(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look819(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look86(p)
	case DIV, REGEXP, RLIKE:
		return look787(p)
	case EXCEPT, INTERSECT, MINUS:
		return look818(p)
	case LIMIT:
		return look152(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look820(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look819(p)
	}
	return 1
}

func look821(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look811(p)
	case DIV, REGEXP, RLIKE:
		return look813(p)
	case EXCEPT, INTERSECT, MINUS:
		return look815(p)
	case LIMIT:
		return look816(p)
	case LPAREN:
		return look779(p)
	case PLUS, DASH:
		return look114(p)
	}
	return 2
}

func look822(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, OVER, RESPECT, WITHIN:
		return 2
	}
	return 1
}

func look823(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look822(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look824(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look104(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look822(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look825(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look104(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look822(p)
	case COMMA:
		return look791(p)
	}
	return undecided
}

func look826(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look104(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look822(p)
	case COMMA:
		return look791(p)
	}
	return undecided
}

func look827(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look822(p)
	case COMMA:
		return look791(p)
	}
	return undecided
}

func look828(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look104(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look822(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look829(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case NULLS:
		return look799(p)
	case RPAREN:
		return look822(p)
	case COMMA, DOT:
		return look791(p)
	}
	return undecided
}

func look830(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look824(p)
	case NUMBER:
		return look825(p)
	case STRING_LITERAL:
		return look826(p)
	case CHARSET:
		return look104(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look827(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look828(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look829(p)
	case NOT:
		return look801(p)
	case PLUS, DASH, TILDE:
		return look802(p)
	}
	return look823(p)
}

func look831(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look772(p)
	case DIV:
		return look817(p)
	case EXCEPT, INTERSECT, MINUS:
		return look785(p)
	case LIMIT:
		return look786(p)
	case NOT:
		return look820(p)
	case REGEXP, RLIKE:
		return look821(p)
	case LPAREN:
		return look830(p)
	case PLUS, DASH:
		return look306(p)
	}
	return 1
}

func look832(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return 1
	}
	return 2
}

func look833(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look772(p)
	case DIV, EXCEPT, INTERSECT, LIMIT, MINUS, REGEXP, RLIKE:
		return look832(p)
	}
	return 1
}

func look834(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look835(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA:
		return undecided
	}
	return 2
}

func look836(p *base.Parser) int {
	switch p.LA(5) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, NOT, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING,
		WITH:
		return 1
	case CAST, EXISTS:
		return look50(p)
	}
	return look835(p)
}

func look837(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look834(p)
	case COMMA:
		return look836(p)
	}
	return 2
}

func look838(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, USING, WHERE, WINDOW,
		RPAREN, COMMA:
		return 1
	}
	return 2
}

func look839(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look838(p)
	case COMMA:
		return look836(p)
	}
	return 2
}

func look840(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN, COMMA:
		return 1
	}
	return 2
}

func look841(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look839(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, FROM, NOT, SELECT, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING:
		return 1
	case CAST, EXISTS:
		return look41(p)
	case WITH:
		return look840(p)
	}
	return look837(p)
}

func look842(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look759(p)
	case CROSS, INNER:
		return look760(p)
	case EXCEPT, INTERSECT, MINUS:
		return look768(p)
	case FULL, RIGHT:
		return look769(p)
	case LEFT:
		return look770(p)
	case LIMIT:
		return look771(p)
	case MAP, REDUCE:
		return look810(p)
	case QUALIFY:
		return look831(p)
	case WINDOW:
		return look833(p)
	case LPAREN:
		return look841(p)
	}
	return 2
}

func look843(p *base.Parser) int {
	switch p.LA(3) {
	case AS:
		return 2
	}
	return 1
}

func look844(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, LPAREN, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look759(p)
	case CROSS, INNER:
		return look760(p)
	case EXCEPT, FULL, INTERSECT, LEFT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, RIGHT, WINDOW:
		return look843(p)
	}
	return 2
}

func look845(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, CROSS, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL, LEFT, MAP, MINUS, ON,
		ORDER, REDUCE, RIGHT, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, SORT:
		return look612(p)
	case LIMIT:
		return look758(p)
	case QUALIFY:
		return look842(p)
	case WINDOW:
		return look844(p)
	}
	return 1
}

func look846(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look759(p)
	case CROSS, INNER:
		return look760(p)
	case EXCEPT, INTERSECT, MINUS:
		return look768(p)
	case FULL, RIGHT:
		return look769(p)
	case LEFT:
		return look770(p)
	case LIMIT:
		return look771(p)
	case MAP, REDUCE:
		return look810(p)
	case QUALIFY:
		return look831(p)
	case WINDOW:
		return look833(p)
	}
	return 2
}

func look847(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look759(p)
	case CROSS, INNER:
		return look760(p)
	case EXCEPT, FULL, INTERSECT, LEFT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, RIGHT, WINDOW:
		return look843(p)
	}
	return 2
}

func look848(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, CROSS, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL, LEFT, MAP, MINUS, ON,
		ORDER, REDUCE, RIGHT, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, SORT:
		return look612(p)
	case LIMIT:
		return look758(p)
	case QUALIFY:
		return look846(p)
	case WINDOW:
		return look847(p)
	}
	return 1
}

func look849(p *base.Parser) int {
	switch p.LA(2) {
	case VIEW:
		return 1
	}
	return 2
}

func look850(p *base.Parser) int {
	switch p.LA(3) {
	case VIEW:
		return 1
	}
	return 2
}

func look851(p *base.Parser) int {
	switch p.LA(2) {
	case LATERAL:
		return look850(p)
	}
	return 2
}

func look852(p *base.Parser) int {
	switch p.LA(1) {
	case LATERAL:
		return look849(p)
	case COMMA:
		return look851(p)
	}
	return 2
}

func look853(p *base.Parser) int {
	switch p.LA(6) {
	case CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, LEFT, LIMIT, MINUS, ORDER, RIGHT, SORT:
		return undecided
	case JOIN, LATERAL, UNION, RPAREN, COMMA:
		return 3
	}
	return 2
}

func look854(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 3
}

func look855(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 2
	}
	return 3
}

func look856(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return undecided
	case ON:
		return 3
	}
	return 2
}

func look857(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case LATERAL, TABLE:
		return 3
	}
	return undecided
}

func look858(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case LPAREN:
		return look856(p)
	case COMMA:
		return look857(p)
	case DOT:
		return look791(p)
	}
	return 3
}

func look859(p *base.Parser) int {
	switch p.LA(6) {
	case CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER, RIGHT,
		SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return undecided
	}
	return 2
}

func look860(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look859(p)
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case LPAREN:
		return look856(p)
	case COMMA:
		return look857(p)
	case DOT:
		return look791(p)
	}
	return 3
}

func look861(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case COMMA:
		return look857(p)
	case DOT:
		return look791(p)
	}
	return 3
}

func look862(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case GLUED:
		return look859(p)
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case LPAREN:
		return look856(p)
	case COMMA:
		return look857(p)
	case DOT:
		return look791(p)
	}
	return 3
}

func look863(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case LPAREN:
		return look856(p)
	case COMMA:
		return look857(p)
	case DOT:
		return look791(p)
	}
	return 3
}

func look864(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case ON:
		return 3
	}
	return undecided
}

func look865(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case LPAREN:
		return look864(p)
	case COMMA:
		return look857(p)
	case DOT:
		return look791(p)
	}
	return 3
}

func look866(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, REGEXP, RLIKE, SORT,
		UNION, LPAREN, RPAREN, COMMA, DOT:
		return undecided
	}
	return 3
}

func look867(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DAY, DAYS, DESC, DISTRIBUTE, DIV, EXCEPT, HOUR, HOURS, INTERSECT, LIMIT, MINUS, MINUTE, MINUTES,
		MONTH, MONTHS, NULLS, ORDER, REGEXP, RLIKE, SECOND, SECONDS, SORT, UNION, YEAR, YEARS, LPAREN, RPAREN,
		COMMA, DOT:
		return undecided
	}
	return 3
}

func look868(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, REGEXP, RLIKE, SORT,
		UNION, RPAREN, COMMA, DOT:
		return undecided
	}
	return 3
}

func look869(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case GLUED, ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, REGEXP, RLIKE,
		SORT, UNION, LPAREN, RPAREN, COMMA, DOT:
		return undecided
	}
	return 3
}

func look870(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, REGEXP, RLIKE, SORT,
		UNION, LPAREN, RPAREN, COMMA, DOT:
		return undecided
	}
	return 3
}

func look871(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE,
		GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, NULLS, ORDER, REGEXP, RLIKE,
		SORT, UNION, LPAREN, RPAREN, COMMA, DOT, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look872(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 2
	case TABLE:
		return 3
	}
	return undecided
}

func look873(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look867(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 2
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look868(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look869(p)
	case FROM, SELECT, WITH:
		return undecided
	case INTERVAL:
		return look870(p)
	case MAP, REDUCE:
		return look871(p)
	case TABLE:
		return 3
	case LPAREN:
		return look872(p)
	}
	return look866(p)
}

func look874(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look860(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case CUBE, ROLLUP, TRANSFORM, VALUES:
		return look861(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look862(p)
	case INTERVAL:
		return look863(p)
	case LATERAL, TABLE:
		return 3
	case UNNEST:
		return look865(p)
	case LPAREN:
		return look873(p)
	}
	return look858(p)
}

func look875(p *base.Parser) int {
	switch p.LA(3) {
	case CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER, RIGHT,
		SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return look874(p)
	}
	return 2
}

func look876(p *base.Parser) int {
	switch p.LA(3) {
	case BY, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER,
		RIGHT, SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return look874(p)
	}
	return 2
}

func look877(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN:
		return 3
	}
	return 2
}

func look878(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 2
}

func look879(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 2
	}
	return 3
}

func look880(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return undecided
	}
	return 3
}

func look881(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case FROM, SELECT, WITH:
		return 3
	}
	return undecided
}

func look882(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 3
	}
	return 2
}

func look883(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look878(p)
	case IGNORE, RESPECT:
		return look879(p)
	case NOT:
		return look880(p)
	case LPAREN:
		return look881(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look882(p)
	}
	return 3
}

func look884(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 3
	}
	return 2
}

func look885(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case ASC, CLUSTER, DESC, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, NULLS, ORDER, REGEXP, RLIKE,
		SORT, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look886(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 3
	}
	return 2
}

func look887(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look885(p)
	case VALUES:
		return look886(p)
	case LPAREN:
		return look118(p)
	}
	return 2
}

func look888(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 3
	case MAP, REDUCE:
		return look883(p)
	case VALUES:
		return look884(p)
	case LPAREN:
		return look887(p)
	}
	return 2
}

func look889(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 3
	case LPAREN:
		return look888(p)
	}
	return 2
}

func look890(p *base.Parser) int {
	switch p.LA(3) {
	case CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER, RIGHT,
		SORT, SYSTEM_TIME, SYSTEM_VERSION, UNION, RPAREN:
		return 3
	case COMMA:
		return look874(p)
	}
	return 2
}

func look891(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN, OUTER:
		return 3
	}
	return 2
}

func look892(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, JOIN, OUTER, SEMI:
		return 3
	}
	return 2
}

func look893(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MINUS, ORDER, RIGHT, SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return look874(p)
	}
	return 2
}

func look894(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 3
	}
	return 2
}

func look895(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, OVER, USING, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, IGNORE, RECORDWRITER, REGEXP, RESPECT, RLIKE, ROW, WITHIN, COMMA:
		return undecided
	}
	return 3
}

func look896(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look895(p)
	}
	return 2
}

func look897(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 3
	case RPAREN:
		return look895(p)
	}
	return 2
}

func look898(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 3
	}
	return 2
}

func look899(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 2
}

func look900(p *base.Parser) int {
	switch p.LA(4) {
	case WORD:
		return look896(p)
	case PLACEHOLDER, GLUED:
		return look897(p)
	case NUMBER:
		return look898(p)
	case BUCKET:
		return look899(p)
	}
	return 2
}

func look901(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return look900(p)
	}
	return 2
}

func look902(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return undecided
	}
	return 2
}

func look903(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look895(p)
	case COMMA, EQ:
		return look902(p)
	}
	return 2
}

func look904(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look903(p)
	}
	return 2
}

func look905(p *base.Parser) int {
	switch p.LA(3) {
	case CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER, RIGHT,
		SORT, UNION, RPAREN:
		return 3
	case LPAREN:
		return look904(p)
	case COMMA:
		return look874(p)
	}
	return 2
}

func look906(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look859(p)
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case COMMA:
		return look857(p)
	}
	return 3
}

func look907(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA, EQ:
		return undecided
	}
	return 2
}

func look908(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look907(p)
	}
	return 2
}

func look909(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look835(p)
	}
	return 2
}

func look910(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look906(p)
	case COMMA:
		return look908(p)
	case EQ:
		return look909(p)
	}
	return 2
}

func look911(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look853(p)
	case RECORDWRITER:
		return look854(p)
	case ROW:
		return look855(p)
	case COMMA:
		return look857(p)
	}
	return 3
}

func look912(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look911(p)
	case COMMA:
		return look908(p)
	case EQ:
		return look909(p)
	}
	return 2
}

func look913(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, STRING_LITERAL:
		return look910(p)
	case GLUED:
		return look912(p)
	case ON:
		return 3
	}
	return 2
}

func look914(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		GROUP, MAP, NOT, NULL, OUTER, OVER, PARTITION, REDUCE, TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case AS, JOIN, LATERAL, UNION, RPAREN, COMMA, DOT:
		return 3
	case CLUSTER, DISTRIBUTE, SORT:
		return look876(p)
	case CROSS, INNER:
		return look877(p)
	case EXCEPT, INTERSECT, MINUS:
		return look889(p)
	case FOR:
		return look890(p)
	case FULL, RIGHT:
		return look891(p)
	case LEFT:
		return look892(p)
	case LIMIT:
		return look893(p)
	case ORDER:
		return look894(p)
	case TABLESAMPLE:
		return look901(p)
	case TBLPROPERTIES:
		return look905(p)
	case LPAREN:
		return look913(p)
	}
	return look875(p)
}

func look915(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return undecided
	}
	return 3
}

func look916(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return undecided
	}
	return 3
}

func look917(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return undecided
	}
	return 3
}

func look918(p *base.Parser) int {
	switch p.LA(5) {
	case CLUSTER, DISTRIBUTE, SORT:
		return look915(p)
	case EXCEPT, INTERSECT, MINUS, ORDER, UNION:
		return undecided
	case LIMIT:
		return look916(p)
	case RPAREN:
		return 2
	case COMMA:
		return look917(p)
	}
	return 3
}

func look919(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look918(p)
	case COMMA:
		return look908(p)
	case EQ:
		return look909(p)
	}
	return 2
}

func look920(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look919(p)
	case ON:
		return 3
	}
	return 2
}

func look921(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look920(p)
	}
	return 3
}

func look922(p *base.Parser) int {
	switch p.LA(1) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look914(p)
	case VALUES:
		return look921(p)
	}
	return 3
}

func look923(p *base.Parser) int {
	switch p.LA(1) {
	case LATERAL:
		return look849(p)
	}
	return 2
}

func look924(p *base.Parser) int {
	switch p.LA(1) {
	case TBLPROPERTIES:
		return look615(p)
	case LPAREN:
		return 1
	}
	return 2
}

func look925(p *base.Parser) int {
	switch p.LA(2) {
	case SYSTEM_TIME, SYSTEM_VERSION:
		return 1
	}
	return 2
}

func look926(p *base.Parser) int {
	switch p.LA(1) {
	case FOR:
		return look925(p)
	}
	return 2
}

func look927(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN:
		return 4
	}
	return 2
}

func look928(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN:
		return 5
	}
	return 2
}

func look929(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER:
		return look927(p)
	case GLUED:
		return look928(p)
	case NUMBER:
		return 2
	case BUCKET:
		return 1
	}
	return 3
}

func look930(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return 2
	}
	return look738(p)
}

func look931(p *base.Parser) int {
	switch p.LA(1) {
	case WORD:
		return look617(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look612(p)
	case ORDER, PARTITION, RPAREN:
		return 2
	}
	return 1
}

func look932(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN, DOT:
		return 2
	}
	return 1
}

func look933(p *base.Parser) int {
	switch p.LA(1) {
	case OUTER:
		return look932(p)
	}
	return 2
}

func look934(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look935(p *base.Parser) int {
	switch p.LA(5) {
	case JOIN:
		return 2
	}
	return 1
}

func look936(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, VALUES:
		return 2
	case MAP, REDUCE, SELECT:
		return undecided
	case LPAREN:
		return look229(p)
	}
	return 1
}

func look937(p *base.Parser) int {
	switch p.LA(5) {
	case JOIN, OUTER:
		return 2
	}
	return 1
}

func look938(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, JOIN, OUTER, SEMI:
		return 2
	}
	return 1
}

func look939(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look86(p)
	case DIV, REGEXP, RLIKE:
		return look42(p)
	case EXCEPT, INTERSECT, MINUS:
		return look84(p)
	case LIMIT:
		return look152(p)
	case MAP, REDUCE:
		return look91(p)
	case NOT:
		return look44(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look46(p)
	}
	return 2
}

func look940(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS,
		DASH, STAR:
		return undecided
	}
	return 1
}

func look941(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look86(p)
	case DIV, REGEXP, RLIKE:
		return look787(p)
	case EXCEPT, INTERSECT, MINUS:
		return look84(p)
	case LIMIT:
		return look152(p)
	case MAP, REDUCE:
		return look940(p)
	case NOT:
		return look44(p)
	case LPAREN:
		return look45(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look942(p *base.Parser) int {
	switch p.LA(6) {
	case AS:
		return 2
	}
	return 1
}

func look943(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look86(p)
	case DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, REDUCE, REGEXP, RLIKE:
		return look942(p)
	}
	return 2
}

func look944(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look226(p)
	case CROSS, INNER:
		return look935(p)
	case EXCEPT, INTERSECT, MINUS:
		return look936(p)
	case FULL, RIGHT:
		return look937(p)
	case LEFT:
		return look938(p)
	case LIMIT:
		return look231(p)
	case MAP, REDUCE:
		return look939(p)
	case QUALIFY:
		return look941(p)
	case WINDOW:
		return look943(p)
	}
	return 1
}

func look945(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look226(p)
	case CROSS, INNER:
		return look935(p)
	case EXCEPT, FULL, INTERSECT, LEFT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, RIGHT, WINDOW:
		return look165(p)
	}
	return 1
}

func look946(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, CROSS, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL, LEFT, MAP, MINUS, ON,
		ORDER, REDUCE, RIGHT, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, SORT:
		return look122(p)
	case LIMIT:
		return look934(p)
	case QUALIFY:
		return look944(p)
	case WINDOW:
		return look945(p)
	}
	return 2
}

func look947(p *base.Parser) int {
	switch p.LA(3) {
	case TABLE, VIEW:
		return 2
	}
	return 1
}

func look948(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return 2
	}
	return 1
}

func look949(p *base.Parser) int {
	switch p.LA(2) {
	case ALL, AS, BETWEEN, BY, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS, FALSE, IN, INSERT, INTO,
		IS, LIKE, NULL, THEN, TRUE, UNION, UNIQUEJOIN, USING, WITH:
		return 1
	case LATERAL:
		return look947(p)
	case TABLE:
		return look948(p)
	case LPAREN:
		return 2
	}
	return look946(p)
}

func look950(p *base.Parser) int {
	switch p.LA(1) {
	case COMMA:
		return look949(p)
	}
	return 2
}

func look951(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, GROUP, HAVING, INSERT, INTERSECT, MAP, MINUS, ORDER, REDUCE, SELECT, UNION, WHERE, RPAREN,
		COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, QUALIFY, SORT, WINDOW:
		return undecided
	}
	return 2
}

func look952(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look951(p)
	}
	return 1
}

func look953(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 2
	case RPAREN:
		return look951(p)
	}
	return 1
}

func look954(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 2
	}
	return 1
}

func look955(p *base.Parser) int {
	switch p.LA(4) {
	case WORD:
		return look952(p)
	case PLACEHOLDER, GLUED:
		return look953(p)
	case NUMBER:
		return look954(p)
	case BUCKET:
		return look231(p)
	}
	return 1
}

func look956(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return look955(p)
	}
	return 1
}

func look957(p *base.Parser) int {
	switch p.LA(2) {
	case AS, LPAREN, DOT:
		return 2
	case TABLESAMPLE:
		return look956(p)
	}
	return 1
}

func look958(p *base.Parser) int {
	switch p.LA(1) {
	case PRESERVE:
		return look957(p)
	}
	return 2
}

func look959(p *base.Parser) int {
	switch p.LA(3) {
	case RPAREN, COMMA:
		return 1
	}
	return 2
}

func look960(p *base.Parser) int {
	switch p.LA(2) {
	case FROM, SELECT, LPAREN:
		return 2
	case MAP, REDUCE, WITH:
		return look959(p)
	case VALUES:
		return look948(p)
	}
	return 1
}

func look961(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return look960(p)
	}
	return 2
}

func look962(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 1
	}
	return 2
}

func look963(p *base.Parser) int {
	switch p.LA(1) {
	case STORED:
		return look962(p)
	}
	return 2
}

func look964(p *base.Parser) int {
	switch p.LA(3) {
	case DOT, EQ:
		return 2
	}
	return 1
}

func look965(p *base.Parser) int {
	switch p.LA(2) {
	case SET:
		return look964(p)
	}
	return 2
}

func look966(p *base.Parser) int {
	switch p.LA(1) {
	case SET:
		return look965(p)
	}
	return 1
}

func look967(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, WHERE:
		return 2
	}
	return 1
}

func look968(p *base.Parser) int {
	switch p.LA(1) {
	case COMMA:
		return look967(p)
	}
	return 2
}

func look969(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, WHEN:
		return 2
	}
	return 1
}

func look970(p *base.Parser) int {
	switch p.LA(1) {
	case COMMA:
		return look969(p)
	}
	return 2
}

func look971(p *base.Parser) int {
	switch p.LA(2) {
	case NOT:
		return 1
	}
	return 2
}

func look972(p *base.Parser) int {
	switch p.LA(1) {
	case IF:
		return look971(p)
	}
	return 2
}

func look973(p *base.Parser) int {
	switch p.LA(5) {
	case COMMENT:
		return 2
	}
	return 1
}

func look974(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AS, TBLPROPERTIES:
		return 1
	}
	return 2
}

func look975(p *base.Parser) int {
	switch p.LA(4) {
	case FORMAT:
		return 1
	}
	return 2
}

func look976(p *base.Parser) int {
	switch p.LA(4) {
	case AS, BY:
		return 1
	}
	return 2
}

func look977(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 1
	}
	return 2
}

func look978(p *base.Parser) int {
	switch p.LA(4) {
	case LOCALLY, ORDERED:
		return 1
	}
	return 2
}

func look979(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AS, DOT:
		return 1
	case CLUSTERED, PARTITIONED, SKEWED:
		return look122(p)
	case COMMENT:
		return look973(p)
	case LOCATION:
		return look974(p)
	case ROW:
		return look975(p)
	case STORED:
		return look976(p)
	case TBLPROPERTIES:
		return look977(p)
	case WRITE:
		return look978(p)
	}
	return 2
}

func look980(p *base.Parser) int {
	switch p.LA(2) {
	case FILE:
		return look979(p)
	}
	return 1
}

func look981(p *base.Parser) int {
	switch p.LA(1) {
	case LIKE:
		return look980(p)
	case LPAREN:
		return 3
	}
	return 4
}

func look982(p *base.Parser) int {
	switch p.LA(3) {
	case CHECK:
		return undecided
	case FOREIGN:
		return 1
	case PRIMARY:
		return look256(p)
	case UNIQUE:
		return look977(p)
	}
	return 2
}

func look983(p *base.Parser) int {
	switch p.LA(3) {
	case LT:
		return 2
	}
	return 1
}

func look984(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, BIGINT, BINARY, BOOLEAN, DATE, DATETIME, DEC, DECIMAL, DOUBLE, FLOAT, INT, INTEGER,
		NUMERIC, REAL, SMALLINT, STRING, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, VARIANT:
		return look982(p)
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look983(p)
	case CHAR, VARCHAR:
		return look948(p)
	}
	return 1
}

func look985(p *base.Parser) int {
	switch p.LA(2) {
	case KEY:
		return 1
	}
	return 2
}

func look986(p *base.Parser) int {
	switch p.LA(1) {
	case CHECK, UNIQUE:
		return look615(p)
	case CONSTRAINT:
		return look984(p)
	case FOREIGN, PRIMARY:
		return look985(p)
	}
	return 2
}

func look987(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, AFTER, CASCADE, FIRST, RESTRICT, RPAREN, COMMA:
		return 2
	}
	return 1
}

func look988(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER, GLUED:
		return look987(p)
	}
	return 1
}

func look989(p *base.Parser) int {
	switch p.LA(2) {
	case NULL:
		return 3
	}
	return 2
}

func look990(p *base.Parser) int {
	switch p.LA(1) {
	case DISABLE, DISABLED, ENABLE, ENABLED:
		return 1
	case ENFORCED:
		return 2
	case NOT:
		return look989(p)
	}
	return 3
}

func look991(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN, COMMA:
		return 2
	}
	return 1
}

func look992(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER, GLUED:
		return 1
	}
	return look991(p)
}

func look993(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 2
	}
	return 3
}

func look994(p *base.Parser) int {
	switch p.LA(1) {
	case BUCKET, TRUNCATE:
		return look993(p)
	case DAY, DAYS, HOUR, HOURS, IDENTITY, MONTH, MONTHS, YEAR, YEARS:
		return look738(p)
	}
	return 3
}

func look995(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 3
	}
	return 2
}

func look996(p *base.Parser) int {
	switch p.LA(1) {
	case ZORDER:
		return look995(p)
	case LPAREN:
		return 1
	}
	return 2
}

func look997(p *base.Parser) int {
	switch p.LA(3) {
	case DIRECTORIES:
		return 1
	}
	return 2
}

func look998(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 2
	}
	return look997(p)
}

func look999(p *base.Parser) int {
	switch p.LA(1) {
	case STORED:
		return look998(p)
	}
	return 2
}

func look1000(p *base.Parser) int {
	switch p.LA(3) {
	case TERMINATED:
		return 1
	}
	return 2
}

func look1001(p *base.Parser) int {
	switch p.LA(2) {
	case KEYS:
		return look1000(p)
	}
	return 2
}

func look1002(p *base.Parser) int {
	switch p.LA(1) {
	case MAP:
		return look1001(p)
	}
	return 2
}

func look1003(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 2
}

func look1004(p *base.Parser) int {
	switch p.LA(1) {
	case INPUTFORMAT:
		return look1003(p)
	}
	return 2
}

func look1005(p *base.Parser) int {
	switch p.LA(2) {
	case EXISTS:
		return 1
	}
	return 2
}

func look1006(p *base.Parser) int {
	switch p.LA(1) {
	case IF:
		return look1005(p)
	}
	return 2
}

func look1007(p *base.Parser) int {
	switch p.LA(2) {
	case COLUMNS:
		return 1
	}
	return 2
}

func look1008(p *base.Parser) int {
	switch p.LA(2) {
	case COLUMN:
		return 1
	}
	return 2
}

func look1009(p *base.Parser) int {
	switch p.LA(2) {
	case SKEWED, STORED:
		return 2
	}
	return 1
}

func look1010(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look977(p)
	}
	return 2
}

func look1011(p *base.Parser) int {
	switch p.LA(2) {
	case TO:
		return look1010(p)
	}
	return 2
}

func look1012(p *base.Parser) int {
	switch p.LA(2) {
	case OWNER, PARTITION, TBLPROPERTIES, WRITE:
		return 2
	}
	return 1
}

func look1013(p *base.Parser) int {
	switch p.LA(2) {
	case TBLPROPERTIES:
		return 2
	}
	return 1
}

func look1014(p *base.Parser) int {
	switch p.LA(1) {
	case ADD, REPLACE:
		return look1007(p)
	case CHANGE, CLUSTERED, COMPACT, CONCATENATE, DISABLE, ENABLE, INTO, UPDATE:
		return 1
	case DROP:
		return look1008(p)
	case NOT:
		return look1009(p)
	case PARTITION:
		return look615(p)
	case RENAME:
		return look1011(p)
	case SET:
		return look1012(p)
	case UNSET:
		return look1013(p)
	}
	return 2
}

func look1015(p *base.Parser) int {
	switch p.LA(2) {
	case STATISTICS:
		return 7
	}
	return 11
}

func look1016(p *base.Parser) int {
	switch p.LA(1) {
	case CHANGE:
		return 2
	case CLUSTERED, NOT:
		return 4
	case COMPACT:
		return 6
	case CONCATENATE:
		return 9
	case DISABLE, ENABLE:
		return 12
	case DROP:
		return 3
	case INTO:
		return 10
	case RENAME:
		return 8
	case SET, UNSET:
		return 5
	case UPDATE:
		return look1015(p)
	}
	return 1
}

func look1017(p *base.Parser) int {
	switch p.LA(2) {
	case IF, PARTITION:
		return 4
	}
	return 7
}

func look1018(p *base.Parser) int {
	switch p.LA(2) {
	case CONSTRAINT:
		return 8
	case IF, PARTITION:
		return 5
	case STATISTICS:
		return 19
	}
	return 10
}

func look1019(p *base.Parser) int {
	switch p.LA(2) {
	case TO:
		return 1
	}
	return 10
}

func look1020(p *base.Parser) int {
	switch p.LA(2) {
	case TBLPROPERTIES:
		return 2
	}
	return 17
}

func look1021(p *base.Parser) int {
	switch p.LA(1) {
	case ADD:
		return look1017(p)
	case ARCHIVE, UNARCHIVE:
		return 15
	case CONVERT:
		return 18
	case DROP:
		return look1018(p)
	case EXCHANGE:
		return 16
	case NOT:
		return 12
	case PARTITION:
		return 6
	case RECOVER:
		return 13
	case RENAME:
		return look1019(p)
	case SET:
		return look1020(p)
	case SKEWED:
		return 9
	case TOUCH:
		return 14
	case UNSET:
		return 3
	case WRITE:
		return 11
	}
	return 10
}

func look1022(p *base.Parser) int {
	switch p.LA(4) {
	case CHECK, COMMENT, CONSTRAINT, DEFAULT, NOT, PRIMARY, REFERENCES, UNIQUE:
		return 2
	}
	return 1
}

func look1023(p *base.Parser) int {
	switch p.LA(4) {
	case LT:
		return 2
	}
	return 1
}

func look1024(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRIMARY, REFERENCES, RESTRICT, UNIQUE:
		return 2
	}
	return 1
}

func look1025(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		LPAREN:
		return 2
	}
	return 1
}

func look1026(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRECISION, PRIMARY, REFERENCES, RESTRICT,
		UNIQUE:
		return 2
	}
	return 1
}

func look1027(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		WITH:
		return 2
	}
	return 1
}

func look1028(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED:
		return look1022(p)
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1023(p)
	case BIGINT, BINARY, BOOLEAN, DATE, DATETIME, FLOAT, INT, INTEGER, REAL, SMALLINT, STRING, TIMESTAMPLOCALTZ,
		TINYINT, VARIANT:
		return look1024(p)
	case CHAR, VARCHAR:
		return look41(p)
	case DEC, DECIMAL, NUMERIC:
		return look1025(p)
	case DOUBLE:
		return look1026(p)
	case TIMESTAMP:
		return look1027(p)
	}
	return 1
}

func look1029(p *base.Parser) int {
	switch p.LA(5) {
	case LT:
		return 1
	}
	return 2
}

func look1030(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, BIGINT, BINARY, BOOLEAN, DATE, DATETIME, DEC, DECIMAL, DOUBLE, FLOAT, INT, INTEGER,
		NUMERIC, REAL, SMALLINT, STRING, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, VARIANT:
		return 1
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1029(p)
	case CHAR, VARCHAR:
		return look256(p)
	}
	return 2
}

func look1031(p *base.Parser) int {
	switch p.LA(4) {
	case EOF:
		return 2
	}
	return 1
}

func look1032(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CASCADE, RESTRICT:
		return 2
	}
	return 1
}

func look1033(p *base.Parser) int {
	switch p.LA(3) {
	case EOF:
		return 2
	case PLACEHOLDER, GLUED:
		return look1022(p)
	case AFTER:
		return look1030(p)
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1023(p)
	case BIGINT, BINARY, BOOLEAN, DATE, DATETIME, FLOAT, INT, INTEGER, REAL, SMALLINT, STRING, TIMESTAMPLOCALTZ,
		TINYINT, VARIANT:
		return look1024(p)
	case CASCADE, RESTRICT:
		return look1031(p)
	case CHAR, VARCHAR:
		return look41(p)
	case DEC, DECIMAL, NUMERIC:
		return look1025(p)
	case DOUBLE:
		return look1026(p)
	case FIRST:
		return look1032(p)
	case TIMESTAMP:
		return look1027(p)
	}
	return 1
}

func look1034(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED:
		return look1033(p)
	}
	return look1028(p)
}

func look1035(p *base.Parser) int {
	switch p.LA(1) {
	case COLUMN:
		return look1034(p)
	}
	return 2
}

func look1036(p *base.Parser) int {
	switch p.LA(2) {
	case EOF:
		return 2
	}
	return 1
}

func look1037(p *base.Parser) int {
	switch p.LA(1) {
	case INPUTFORMAT:
		return look1036(p)
	}
	return 2
}

func look1038(p *base.Parser) int {
	switch p.LA(2) {
	case SET:
		return look948(p)
	}
	return 1
}

func look1039(p *base.Parser) int {
	switch p.LA(1) {
	case COLUMN:
		return look1038(p)
	}
	return 2
}

func look1040(p *base.Parser) int {
	switch p.LA(1) {
	case DELETE:
		return 6
	case EXPIRE_SNAPSHOTS:
		return 5
	case FAST:
		return 3
	case FAST_FORWARD:
		return look615(p)
	case ROLLBACK, SET_CURRENT_SNAPSHOT:
		return 1
	}
	return 4
}

func look1041(p *base.Parser) int {
	switch p.LA(2) {
	case TAG:
		return 2
	}
	return 1
}

func look1042(p *base.Parser) int {
	switch p.LA(1) {
	case AS:
		return 3
	case FOR:
		return look1041(p)
	}
	return 4
}

func look1043(p *base.Parser) int {
	switch p.LA(2) {
	case MACRO:
		return 2
	}
	return 1
}

func look1044(p *base.Parser) int {
	switch p.LA(1) {
	case TEMPORARY:
		return look1043(p)
	}
	return 1
}

func look1045(p *base.Parser) int {
	switch p.LA(2) {
	case ON:
		return 2
	}
	return 1
}

func look1046(p *base.Parser) int {
	switch p.LA(1) {
	case IF:
		return look1045(p)
	}
	return 2
}

func look1047(p *base.Parser) int {
	switch p.LA(2) {
	case TABLE:
		return 8
	}
	return 11
}

func look1048(p *base.Parser) int {
	switch p.LA(1) {
	case ALTER:
		return look1047(p)
	case ANALYZE:
		return 12
	case CREATE:
		return 7
	case DELETE:
		return 3
	case DROP:
		return 9
	case EXPORT:
		return 5
	case IMPORT:
		return 6
	case LOAD:
		return 4
	case MSCK:
		return 13
	case OPTIMIZE:
		return 14
	case REPL:
		return 15
	case SHOW:
		return 16
	case TRUNCATE:
		return 10
	case UPDATE:
		return 2
	}
	return 1
}

func look1049(p *base.Parser) int {
	switch p.LA(6) {
	case GRANT:
		return 1
	}
	return 2
}

func look1050(p *base.Parser) int {
	switch p.LA(5) {
	case WITH:
		return look1049(p)
	case COMMA:
		return undecided
	}
	return 1
}

func look1051(p *base.Parser) int {
	switch p.LA(6) {
	case TO, COMMA:
		return undecided
	}
	return 1
}

func look1052(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1051(p)
	}
	return 2
}

func look1053(p *base.Parser) int {
	switch p.LA(4) {
	case TO:
		return undecided
	case COMMA:
		return look1052(p)
	}
	return 1
}

func look1054(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1053(p)
	}
	return 2
}

func look1055(p *base.Parser) int {
	switch p.LA(2) {
	case TO:
		return look1050(p)
	case COMMA:
		return look1054(p)
	}
	return 1
}

func look1056(p *base.Parser) int {
	switch p.LA(1) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1055(p)
	}
	return 2
}

func look1057(p *base.Parser) int {
	switch p.LA(5) {
	case COMMA:
		return undecided
	}
	return 1
}

func look1058(p *base.Parser) int {
	switch p.LA(6) {
	case ON, LPAREN:
		return 1
	}
	return undecided
}

func look1059(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1058(p)
	}
	return 2
}

func look1060(p *base.Parser) int {
	switch p.LA(4) {
	case FROM:
		return undecided
	case COMMA:
		return look1059(p)
	}
	return 1
}

func look1061(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1060(p)
	}
	return 2
}

func look1062(p *base.Parser) int {
	switch p.LA(2) {
	case FROM:
		return look1057(p)
	case COMMA:
		return look1061(p)
	}
	return 1
}

func look1063(p *base.Parser) int {
	switch p.LA(2) {
	case OPTION:
		return 1
	}
	return 2
}

func look1064(p *base.Parser) int {
	switch p.LA(1) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1062(p)
	case GRANT:
		return look1063(p)
	}
	return 2
}

func look1065(p *base.Parser) int {
	switch p.LA(1) {
	case ADMIN:
		return look1063(p)
	}
	return 2
}

func look1066(p *base.Parser) int {
	switch p.LA(3) {
	case GROUP, ROLE, USER:
		return 2
	}
	return 1
}

func look1067(p *base.Parser) int {
	switch p.LA(2) {
	case FROM, COMMA:
		return 2
	case TO:
		return look1066(p)
	}
	return 1
}

func look1068(p *base.Parser) int {
	switch p.LA(1) {
	case ROLE:
		return look1067(p)
	}
	return 2
}

func look1069(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return 3
	}
	return 1
}

func look1070(p *base.Parser) int {
	switch p.LA(3) {
	case GROUP, ROLE, USER:
		return 3
	}
	return 1
}

func look1071(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, LPAREN, DOT:
		return 3
	case PARTITION:
		return look1069(p)
	case TO:
		return look1070(p)
	}
	return 1
}

func look1072(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 3
}

func look1073(p *base.Parser) int {
	switch p.LA(1) {
	case CONNECTOR, DATABASE, SCHEMA, SERVER:
		return look1071(p)
	case URI:
		return look1072(p)
	}
	return 3
}

func look1074(p *base.Parser) int {
	switch p.LA(2) {
	case EOF:
		return 1
	}
	return 2
}

func look1075(p *base.Parser) int {
	switch p.LA(1) {
	case EOF:
		return 3
	case EXTENDED:
		return look1074(p)
	}
	return 2
}

func look1076(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	case PARTITION:
		return look948(p)
	}
	return 1
}

func look1077(p *base.Parser) int {
	switch p.LA(1) {
	case DATABASE, SCHEMA:
		return look1076(p)
	}
	return 2
}

func look1078(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER, EQ:
		return 1
	}
	return 2
}

func look1079(p *base.Parser) int {
	switch p.LA(1) {
	case COMPACTIONID, ID:
		return look1078(p)
	}
	return 2
}

func look1080(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look1081(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 1
}

func look1082(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	case LIMIT:
		return look1080(p)
	case ORDER:
		return look11(p)
	case PARTITION:
		return look948(p)
	case POOL, STATUS, TYPE:
		return look1081(p)
	}
	return 1
}

func look1083(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 2
}

func look1084(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 3
	}
	return 2
}

func look1085(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 3
	}
	return 2
}

func look1086(p *base.Parser) int {
	switch p.LA(1) {
	case EOF:
		return 3
	case DATABASE, SCHEMA:
		return look1082(p)
	case LIMIT:
		return look1083(p)
	case ORDER:
		return look1084(p)
	case POOL, STATUS, TYPE:
		return look1085(p)
	}
	return 2
}

func look1087(p *base.Parser) int {
	switch p.LA(5) {
	case EOF:
		return 1
	}
	return 3
}

func look1088(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return 3
	}
	return look1087(p)
}

func look1089(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return 3
	case DOT:
		return look1088(p)
	}
	return 1
}

func look1090(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 3
	}
	return 1
}

func look1091(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1090(p)
	case DOT:
		return look1088(p)
	}
	return 1
}

func look1092(p *base.Parser) int {
	switch p.LA(3) {
	case EOF:
		return 1
	case DOT:
		return look1088(p)
	}
	return 3
}

func look1093(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 3
	case EXTENDED:
		return look1091(p)
	case PARTITION:
		return look1092(p)
	}
	return look1089(p)
}

func look1094(p *base.Parser) int {
	switch p.LA(5) {
	case EOF:
		return 2
	}
	return 3
}

func look1095(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return 3
	}
	return look1094(p)
}

func look1096(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return 3
	case DOT:
		return look1095(p)
	}
	return 2
}

func look1097(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 3
	}
	return 2
}

func look1098(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1097(p)
	case DOT:
		return look1095(p)
	}
	return 2
}

func look1099(p *base.Parser) int {
	switch p.LA(3) {
	case EOF:
		return 2
	case DOT:
		return look1095(p)
	}
	return 3
}

func look1100(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 3
	case STRING_LITERAL, ALL, AND, AS, BETWEEN, BY, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS,
		FALSE, IN, INSERT, INTO, IS, LATERAL, LIKE, NOT, NULL, OR, TABLE, THEN, TRUE, UNION, UNIQUEJOIN, USING,
		WHEN, WITH, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, TILDE, EQ, NE, LT, LE, GT,
		GE, NULL_SAFE_EQ:
		return 2
	case EXTENDED:
		return look1098(p)
	case PARTITION:
		return look1099(p)
	}
	return look1096(p)
}

func look1101(p *base.Parser) int {
	switch p.LA(1) {
	case CATALOG, CONNECTOR, DATABASE, SCHEMA:
		return look1093(p)
	case FUNCTION:
		return look1100(p)
	}
	return 3
}

func look1102(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	}
	return 1
}

func look1103(p *base.Parser) int {
	switch p.LA(1) {
	case EXTENDED:
		return look1102(p)
	}
	return 2
}

func look1104(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return look389(p)
	}
	return 1
}

func look1105(p *base.Parser) int {
	switch p.LA(5) {
	case PARTITION:
		return look546(p)
	case DOT:
		return undecided
	}
	return 1
}

func look1106(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1104(p)
	case DOT:
		return look1105(p)
	}
	return 1
}

func look1107(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1104(p)
	case LPAREN:
		return 2
	case DOT:
		return look1105(p)
	}
	return 1
}

func look1108(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	case PARTITION:
		return look1107(p)
	}
	return look1106(p)
}

func look1109(p *base.Parser) int {
	switch p.LA(1) {
	case EXTENDED, FORMATTED, PRETTY:
		return look1108(p)
	}
	return 2
}

func look1110(p *base.Parser) int {
	switch p.LA(1) {
	case EOF:
		return 3
	case PARTITION:
		return look615(p)
	}
	return 2
}

func look1111(p *base.Parser) int {
	switch p.LA(6) {
	case FROM:
		return 1
	}
	return 2
}

func look1112(p *base.Parser) int {
	switch p.LA(4) {
	case FROM:
		return 1
	case DOT:
		return look1111(p)
	}
	return 2
}

func look1113(p *base.Parser) int {
	switch p.LA(2) {
	case FROM:
		return 1
	case DOT:
		return look1112(p)
	}
	return 2
}

func look1114(p *base.Parser) int {
	switch p.LA(1) {
	case FROM:
		return 1
	}
	return look1113(p)
}
