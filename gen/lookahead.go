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
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	}
	return 1
}

func look13(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, MAP, REDUCE, RIGHT, COMMA:
		return undecided
	case INSERT, SELECT:
		return 2
	}
	return 1
}

func look14(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, MAP, REDUCE, RIGHT, SELECT, COMMA:
		return undecided
	case INSERT:
		return 2
	}
	return 1
}

func look15(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, SYSTEM_TIME, SYSTEM_VERSION, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	}
	return 1
}

func look16(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, LPAREN, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	}
	return 1
}

func look17(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, ON:
		return undecided
	}
	return 1
}

func look18(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, UNION, WHERE, RPAREN, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case EXCEPT, INTERSECT, MINUS:
		return look14(p)
	case FOR:
		return look15(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look16(p)
	case LPAREN:
		return look17(p)
	}
	return look12(p)
}

func look19(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, UNION, WHERE, RPAREN, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, LPAREN, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case EXCEPT, INTERSECT, MINUS:
		return look14(p)
	case FOR:
		return look15(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look16(p)
	}
	return look12(p)
}

func look20(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, UNION, WHERE,
		RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT,
		GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case EXCEPT, INTERSECT, MINUS:
		return look14(p)
	case FOR:
		return look15(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look16(p)
	case LPAREN:
		return look17(p)
	}
	return look12(p)
}

func look21(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, UNION,
		WHERE, RPAREN, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE,
		GT, GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case EXCEPT, INTERSECT, MINUS:
		return look14(p)
	case FOR:
		return look15(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look16(p)
	case LPAREN:
		return look17(p)
	}
	return look12(p)
}

func look22(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	}
	return undecided
}

func look23(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, UNION, WHERE, RPAREN, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AS, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, TABLESAMPLE, COMMA, DOT:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look13(p)
	case EXCEPT, INTERSECT, MINUS:
		return look14(p)
	case FOR:
		return look15(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 2
	case TBLPROPERTIES:
		return look16(p)
	case LPAREN:
		return look22(p)
	}
	return look12(p)
}

func look24(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look25(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look26(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look27(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE,
		GT, GE, NULL_SAFE_EQ:
		return 1
	}
	return undecided
}

func look28(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 1
	}
	return undecided
}

func look29(p *base.Parser) int {
	switch p.LA(5) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 1
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look25(p)
	case FROM, SELECT, TABLE, WITH:
		return undecided
	case INTERVAL:
		return look26(p)
	case MAP, REDUCE:
		return look27(p)
	case LPAREN:
		return look28(p)
	}
	return look24(p)
}

func look30(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 1
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look19(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look20(p)
	case INTERVAL:
		return look21(p)
	case TABLE, UNIQUEJOIN:
		return undecided
	case UNNEST:
		return look23(p)
	case LPAREN:
		return look29(p)
	}
	return look18(p)
}

func look31(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case FROM:
		return 2
	}
	return undecided
}

func look32(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case FROM:
		return 2
	}
	return undecided
}

func look33(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, RPAREN:
		return 1
	case VALUES, LPAREN:
		return 2
	}
	return undecided
}

func look34(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return undecided
	case FROM:
		return 1
	}
	return 2
}

func look35(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LPAREN, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look32(p)
	case EXCEPT, INTERSECT, MINUS:
		return look33(p)
	case FROM:
		return 2
	case UNION:
		return look34(p)
	}
	return look31(p)
}

func look36(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LBRACKET, COMMA, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look32(p)
	case EXCEPT, INTERSECT, MINUS:
		return look33(p)
	case FROM:
		return 2
	case UNION:
		return look34(p)
	}
	return look31(p)
}

func look37(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look31(p)
}

func look38(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look31(p)
}

func look39(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE,
		LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE,
		LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look32(p)
	case EXCEPT, INTERSECT, MINUS:
		return look33(p)
	case FROM:
		return 2
	case UNION:
		return look34(p)
	}
	return look31(p)
}

func look40(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look31(p)
}

func look41(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look34(p)
	case FROM:
		return 2
	}
	return undecided
}

func look42(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRUE, VALUES, QUESTION:
		return look36(p)
	case CHARSET:
		return look31(p)
	case HINT:
		return look37(p)
	case ALL, DISTINCT, NOT:
		return look38(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look39(p)
	case PLUS, DASH, TILDE:
		return look40(p)
	case STAR:
		return look41(p)
	}
	return look35(p)
}

func look43(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 2
	}
	return 1
}

func look44(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look45(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 1
	}
	return 2
}

func look46(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return undecided
	}
	return 2
}

func look47(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 2
	}
	return undecided
}

func look48(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 2
	}
	return 1
}

func look49(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look44(p)
	case IGNORE, RESPECT:
		return look45(p)
	case NOT:
		return look46(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look48(p)
	}
	return 2
}

func look50(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 2
	}
	return 1
}

func look51(p *base.Parser) int {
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

func look52(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 2
	}
	return 1
}

func look53(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		return undecided
	}
	return 1
}

func look54(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look51(p)
	case VALUES:
		return look52(p)
	case LPAREN:
		return look53(p)
	}
	return 1
}

func look55(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 2
	case MAP, REDUCE:
		return look49(p)
	case VALUES:
		return look50(p)
	case LPAREN:
		return look54(p)
	}
	return 1
}

func look56(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT:
		return 2
	case FROM:
		return look30(p)
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look42(p)
	case VALUES:
		return look43(p)
	case LPAREN:
		return look55(p)
	}
	return 1
}

func look57(p *base.Parser) int {
	switch p.LA(4) {
	case OFFSET:
		return 2
	}
	return 1
}

func look58(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, NUMBER:
		return 2
	case GLUED:
		return look57(p)
	}
	return 1
}

func look59(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, RESPECT, COMMA:
		return 2
	}
	return undecided
}

func look60(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, NULLS, RESPECT, COMMA:
		return 2
	}
	return undecided
}

func look61(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case IGNORE, RESPECT:
		return look60(p)
	}
	return look59(p)
}

func look62(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, COMMA, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look63(p *base.Parser) int {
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

func look64(p *base.Parser) int {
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

func look65(p *base.Parser) int {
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

func look66(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case USING:
		return 2
	}
	return 1
}

func look67(p *base.Parser) int {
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

func look68(p *base.Parser) int {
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

func look69(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW, USING:
		return 2
	case COMMA:
		return undecided
	}
	return 1
}

func look70(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look63(p)
	case NUMBER:
		return look64(p)
	case STRING_LITERAL:
		return look65(p)
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look66(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look67(p)
	case INTERVAL:
		return look68(p)
	case STAR:
		return look69(p)
	}
	return look62(p)
}

func look71(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case LPAREN:
		return look61(p)
	case COMMA:
		return look70(p)
	}
	return 2
}

func look72(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look73(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, JOIN, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look74(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, ORDER, POOL, WHERE, WITH:
		return 1
	case AND:
		return undecided
	}
	return 2
}

func look75(p *base.Parser) int {
	switch p.LA(5) {
	case WAIT:
		return look74(p)
	}
	return 2
}

func look76(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, WORD, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		NULLS, ORDER, POOL, QUALIFY, RANGE, REDUCE, ROWS, SELECT, SORT, UNION, WHERE, WINDOW, WITH, RPAREN:
		return 1
	case AND:
		return look75(p)
	case COMMA:
		return look70(p)
	}
	return 2
}

func look77(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look78(p *base.Parser) int {
	switch p.LA(4) {
	case JOIN:
		return 1
	}
	return 2
}

func look79(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case LPAREN, COMMA:
		return undecided
	}
	return 2
}

func look80(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look81(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, JOIN, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look82(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, WORD, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		NULLS, ORDER, POOL, QUALIFY, RANGE, REDUCE, ROWS, SELECT, SORT, UNION, WHERE, WINDOW, WITH, RPAREN:
		return 1
	case AND, COMMA:
		return undecided
	}
	return 2
}

func look83(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look84(p *base.Parser) int {
	switch p.LA(6) {
	case JOIN:
		return 1
	}
	return 2
}

func look85(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look86(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, ALL, CLUSTER, DISTINCT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, VALUES, WHERE, WINDOW, RPAREN:
		return 1
	case LPAREN, COMMA:
		return undecided
	}
	return 2
}

func look87(p *base.Parser) int {
	switch p.LA(6) {
	case JOIN, OUTER:
		return 1
	}
	return 2
}

func look88(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 1
	}
	return 2
}

func look89(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look90(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look91(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return 2
}

func look92(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look93(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look94(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look95(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look96(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look97(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, CURRENT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNBOUNDED, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case BETWEEN, COMMA:
		return undecided
	}
	return 2
}

func look98(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return undecided
	}
	return 2
}

func look99(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, LBRACKET, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case COMMA:
		return undecided
	}
	return 1
}

func look100(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, COMMA:
		return undecided
	}
	return 1
}

func look101(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look79(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANTI:
		return look81(p)
	case ASC, DESC:
		return look82(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look83(p)
	case CROSS, INNER:
		return look84(p)
	case DIV, REGEXP, RLIKE:
		return look85(p)
	case EXCEPT, INTERSECT, MINUS:
		return look86(p)
	case FULL, RIGHT:
		return look87(p)
	case GROUP, ORDER:
		return look88(p)
	case GROUPING:
		return look89(p)
	case IGNORE, RESPECT:
		return look90(p)
	case LEFT:
		return look91(p)
	case LIMIT:
		return look92(p)
	case MAP, REDUCE:
		return look93(p)
	case NULLS:
		return look94(p)
	case POOL, RECORDWRITER:
		return look95(p)
	case QUALIFY:
		return look96(p)
	case RANGE, ROWS:
		return look97(p)
	case ROW:
		return look98(p)
	case TO:
		return look99(p)
	case WINDOW:
		return look100(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return look80(p)
}

func look102(p *base.Parser) int {
	switch p.LA(6) {
	case USING:
		return 2
	}
	return 1
}

func look103(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, STRING_LITERAL:
		return 2
	case GLUED:
		return look102(p)
	}
	return 1
}

func look104(p *base.Parser) int {
	switch p.LA(6) {
	case DELIMITED, SERDE:
		return 2
	}
	return 1
}

func look105(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return look104(p)
	}
	return 1
}

func look106(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	}
	return undecided
}

func look107(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	}
	return undecided
}

func look108(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look107(p)
	}
	return look106(p)
}

func look109(p *base.Parser) int {
	switch p.LA(6) {
	case DIV, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look110(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look111(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LBRACKET, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look112(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, DAY, DAYS, DIV, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS,
		LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look113(p *base.Parser) int {
	switch p.LA(6) {
	case DIV, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look114(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, DIV, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look115(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, DIV, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look116(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look110(p)
	case NUMBER:
		return look111(p)
	case STRING_LITERAL:
		return look112(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look113(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look114(p)
	case INTERVAL:
		return look115(p)
	}
	return look109(p)
}

func look117(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look101(p)
	case RECORDWRITER:
		return look103(p)
	case ROW:
		return look105(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look70(p)
	case PLUS, DASH:
		return look116(p)
	}
	return 1
}

func look118(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, IGNORE, NOT, REGEXP, RESPECT, RLIKE, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 1
}

func look119(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 1
	}
	return 2
}

func look120(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		return undecided
	}
	return 2
}

func look121(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look118(p)
	case VALUES:
		return look119(p)
	case LPAREN:
		return look120(p)
	}
	return 2
}

func look122(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, ALL, CLUSTER, DISTINCT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, VALUES, WHERE, WINDOW, RPAREN:
		return 1
	case LPAREN:
		return look121(p)
	case COMMA:
		return look70(p)
	}
	return 2
}

func look123(p *base.Parser) int {
	switch p.LA(4) {
	case JOIN, OUTER:
		return 1
	}
	return 2
}

func look124(p *base.Parser) int {
	switch p.LA(4) {
	case BY:
		return 1
	}
	return 2
}

func look125(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look126(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look127(p *base.Parser) int {
	switch p.LA(4) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return 2
}

func look128(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look129(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 2
}

func look130(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 1
	}
	return 2
}

func look131(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look44(p)
	case RECORDWRITER:
		return look129(p)
	case ROW:
		return look130(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look132(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 2
}

func look133(p *base.Parser) int {
	switch p.LA(5) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look132(p)
	}
	return 1
}

func look134(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 1
}

func look135(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return 2
	}
	return 1
}

func look136(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look137(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET,
		DOT:
		return undecided
	}
	return 1
}

func look138(p *base.Parser) int {
	switch p.LA(6) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look139(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS, LBRACKET,
		DOT:
		return undecided
	}
	return 1
}

func look140(p *base.Parser) int {
	switch p.LA(6) {
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look141(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look142(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look143(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look137(p)
	case NUMBER:
		return look138(p)
	case STRING_LITERAL:
		return look139(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look140(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look141(p)
	case INTERVAL:
		return look142(p)
	}
	return look136(p)
}

func look144(p *base.Parser) int {
	switch p.LA(5) {
	case RECORDWRITER:
		return look129(p)
	case ROW:
		return look130(p)
	case USING, COMMA:
		return 1
	}
	return 2
}

func look145(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look131(p)
	case NOT:
		return look133(p)
	case RECORDWRITER:
		return look134(p)
	case ROW:
		return look135(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look143(p)
	case STAR:
		return look144(p)
	}
	return 1
}

func look146(p *base.Parser) int {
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

func look147(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL:
		return 2
	case GLUED:
		return undecided
	}
	return 1
}

func look148(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return undecided
	}
	return 1
}

func look149(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case FROM, SELECT, WITH:
		return 1
	}
	return undecided
}

func look150(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look146(p)
	case RECORDWRITER:
		return look147(p)
	case ROW:
		return look148(p)
	case LPAREN:
		return look149(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look151(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return look150(p)
	}
	return 2
}

func look152(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look153(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look154(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look155(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look156(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look88(p)
	case DIV, REGEXP, RLIKE:
		return look44(p)
	case EXCEPT, INTERSECT, MINUS:
		return look154(p)
	case LIMIT:
		return look155(p)
	case MAP, REDUCE:
		return look93(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look157(p *base.Parser) int {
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

func look158(p *base.Parser) int {
	switch p.LA(5) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look157(p)
	}
	return 1
}

func look159(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 1
	case RECORDWRITER, ROW, USING, COMMA:
		return 2
	}
	return undecided
}

func look160(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look159(p)
}

func look161(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look156(p)
	case NOT:
		return look158(p)
	case RECORDWRITER:
		return look134(p)
	case ROW:
		return look135(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look70(p)
	case PLUS, DASH:
		return look160(p)
	}
	return 1
}

func look162(p *base.Parser) int {
	switch p.LA(6) {
	case FOLLOWING, PRECEDING:
		return 1
	}
	return 2
}

func look163(p *base.Parser) int {
	switch p.LA(6) {
	case ROW:
		return 1
	}
	return 2
}

func look164(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER, UNBOUNDED:
		return look162(p)
	case CURRENT:
		return look163(p)
	}
	return 2
}

func look165(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, CURRENT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNBOUNDED, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case BETWEEN:
		return look164(p)
	case COMMA:
		return look70(p)
	}
	return 2
}

func look166(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN:
		return 1
	case COMMA:
		return look70(p)
	}
	return 2
}

func look167(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, LBRACKET, DOT,
		PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case COMMA:
		return look70(p)
	}
	return 1
}

func look168(p *base.Parser) int {
	switch p.LA(5) {
	case AS:
		return 1
	}
	return 2
}

func look169(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE:
		return look168(p)
	case ROW:
		return look135(p)
	case COMMA:
		return look70(p)
	}
	return 1
}

func look170(p *base.Parser) int {
	switch p.LA(6) {
	case STAR:
		return 1
	}
	return undecided
}

func look171(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look113(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look172(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	}
	return undecided
}

func look173(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look172(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look111(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look174(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look172(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look111(p)
	case COMMA:
		return look170(p)
	}
	return undecided
}

func look175(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look172(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look111(p)
	case COMMA:
		return look170(p)
	}
	return undecided
}

func look176(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look113(p)
	case COMMA:
		return look170(p)
	}
	return undecided
}

func look177(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look172(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look113(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look178(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 1
	}
	return 2
}

func look179(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case NULLS:
		return look178(p)
	case RPAREN:
		return look113(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look180(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look172(p)
}

func look181(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look172(p)
}

func look182(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look173(p)
	case NUMBER:
		return look174(p)
	case STRING_LITERAL:
		return look175(p)
	case CHARSET:
		return look172(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look176(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look177(p)
	case FROM, SELECT, WITH:
		return 2
	case IGNORE, RESPECT:
		return look179(p)
	case NOT:
		return look180(p)
	case PLUS, DASH, TILDE:
		return look181(p)
	}
	return look171(p)
}

func look183(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	}
	return undecided
}

func look184(p *base.Parser) int {
	switch p.LA(5) {
	case DIV:
		return look183(p)
	case LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look185(p *base.Parser) int {
	switch p.LA(6) {
	case DIV, TO, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look186(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look185(p)
	case DIV:
		return look183(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look113(p)
	case LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look187(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look185(p)
	case DIV:
		return look183(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look113(p)
	case LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look188(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, DIV, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look189(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look188(p)
	case DAY, DAYS, YEAR, YEARS:
		return look185(p)
	case DIV:
		return look183(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look113(p)
	case LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look190(p *base.Parser) int {
	switch p.LA(5) {
	case DIV:
		return look183(p)
	case LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look191(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look113(p)
	case DIV:
		return look183(p)
	case LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return undecided
	}
	return 1
}

func look192(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET:
		return undecided
	case DIV:
		return look183(p)
	}
	return 1
}

func look193(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look186(p)
	case NUMBER:
		return look187(p)
	case STRING_LITERAL:
		return look189(p)
	case CHARSET:
		return look113(p)
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look190(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look191(p)
	case INTERVAL:
		return look192(p)
	case PLUS, DASH, TILDE:
		return look116(p)
	}
	return look184(p)
}

func look194(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look103(p)
	case ROW:
		return look105(p)
	case USING, COMMA:
		return 2
	}
	return 1
}

func look195(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look71(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANTI:
		return look73(p)
	case ASC, DESC:
		return look76(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look77(p)
	case CROSS, INNER:
		return look78(p)
	case DIV, REGEXP, RLIKE:
		return look117(p)
	case EXCEPT, INTERSECT, MINUS:
		return look122(p)
	case FULL, RIGHT:
		return look123(p)
	case GROUP, ORDER:
		return look124(p)
	case GROUPING:
		return look125(p)
	case IGNORE, RESPECT:
		return look126(p)
	case LEFT:
		return look127(p)
	case LIMIT:
		return look128(p)
	case MAP, REDUCE:
		return look145(p)
	case NOT:
		return look151(p)
	case NULLS:
		return look152(p)
	case POOL, RECORDWRITER:
		return look153(p)
	case QUALIFY:
		return look161(p)
	case RANGE, ROWS:
		return look165(p)
	case ROW:
		return look166(p)
	case TO:
		return look167(p)
	case WINDOW:
		return look169(p)
	case LPAREN:
		return look182(p)
	case PLUS, DASH:
		return look193(p)
	case STAR:
		return look194(p)
	}
	return look72(p)
}

func look196(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case LPAREN:
		return look61(p)
	}
	return 2
}

func look197(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look198(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, JOIN, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look199(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, POOL, WHERE, WITH:
		return 1
	case AND, ORDER:
		return undecided
	}
	return 2
}

func look200(p *base.Parser) int {
	switch p.LA(5) {
	case WAIT:
		return look199(p)
	}
	return 2
}

func look201(p *base.Parser) int {
	switch p.LA(4) {
	case AND:
		return look200(p)
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look202(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look203(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look204(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look205(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, JOIN, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look206(p *base.Parser) int {
	switch p.LA(6) {
	case AND:
		return undecided
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look207(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look208(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look209(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, ALL, CLUSTER, DISTINCT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, VALUES, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look210(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look211(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look212(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look213(p *base.Parser) int {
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

func look214(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look215(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look216(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, REGEXP, RLIKE, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look217(p *base.Parser) int {
	switch p.LA(6) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN:
		return undecided
	}
	return 1
}

func look218(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look219(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look220(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look221(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look203(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANTI:
		return look205(p)
	case ASC, DESC:
		return look206(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look207(p)
	case CROSS, INNER:
		return look84(p)
	case DIV, REGEXP, RLIKE:
		return look208(p)
	case EXCEPT, INTERSECT, MINUS:
		return look209(p)
	case FULL, RIGHT:
		return look87(p)
	case GROUP, ORDER:
		return look88(p)
	case GROUPING:
		return look210(p)
	case IGNORE, RESPECT:
		return look211(p)
	case LEFT:
		return look91(p)
	case LIMIT:
		return look212(p)
	case MAP, REDUCE:
		return look213(p)
	case NULLS:
		return look214(p)
	case POOL, RECORDWRITER:
		return look215(p)
	case QUALIFY:
		return look216(p)
	case RANGE, ROWS:
		return look217(p)
	case ROW:
		return look218(p)
	case TO:
		return look219(p)
	case WINDOW:
		return look220(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return look204(p)
}

func look222(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look221(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look116(p)
	}
	return 1
}

func look223(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, ALL, CLUSTER, DISTINCT, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, VALUES, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case LPAREN:
		return look121(p)
	}
	return 2
}

func look224(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, ORDER,
		QUALIFY, REDUCE, SELECT, SETS, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look225(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP, MINUS, NULLS,
		ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look226(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL,
		LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look227(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 2
	}
	return 1
}

func look228(p *base.Parser) int {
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

func look229(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look228(p)
	case RECORDWRITER:
		return look129(p)
	case ROW:
		return look130(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look230(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 2
	case MAP, REDUCE, VALUES, LPAREN:
		return undecided
	}
	return 1
}

func look231(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 2
	case LPAREN:
		return look230(p)
	}
	return 1
}

func look232(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look233(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look44(p)
	case NOT:
		return look46(p)
	case RECORDWRITER:
		return look129(p)
	case ROW:
		return look130(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look48(p)
	}
	return 2
}

func look234(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look235(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look234(p)
}

func look236(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look227(p)
	case DIV, REGEXP, RLIKE:
		return look229(p)
	case EXCEPT, INTERSECT, MINUS:
		return look231(p)
	case LIMIT:
		return look232(p)
	case MAP, REDUCE:
		return look233(p)
	case NOT:
		return look133(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look235(p)
	case STAR:
		return look144(p)
	}
	return 1
}

func look237(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 2
	}
	return 1
}

func look238(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return 2
	case FROM, MAP, REDUCE, SELECT, VALUES, LPAREN:
		return undecided
	}
	return 1
}

func look239(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER:
		return 2
	case GLUED:
		return undecided
	}
	return 1
}

func look240(p *base.Parser) int {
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

func look241(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look237(p)
	case DIV, REGEXP, RLIKE:
		return look146(p)
	case EXCEPT, INTERSECT, MINUS:
		return look238(p)
	case LIMIT:
		return look239(p)
	case MAP, REDUCE:
		return look240(p)
	case LPAREN:
		return look149(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look242(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return look241(p)
	}
	return 2
}

func look243(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, LIMIT,
		MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look244(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT,
		LATERAL, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look245(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE, SELECT, LPAREN:
		return undecided
	}
	return 2
}

func look246(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look88(p)
	case DIV, REGEXP, RLIKE:
		return look228(p)
	case EXCEPT, INTERSECT, MINUS:
		return look245(p)
	case LIMIT:
		return look155(p)
	case MAP, REDUCE:
		return look213(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look247(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look246(p)
	case NOT:
		return look158(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look143(p)
	}
	return 1
}

func look248(p *base.Parser) int {
	switch p.LA(4) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN:
		return look164(p)
	}
	return 1
}

func look249(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MAP,
		MINUS, ORDER, QUALIFY, REDUCE, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look250(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look251(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look168(p)
	}
	return 1
}

func look252(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look196(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANTI:
		return look198(p)
	case ASC, DESC:
		return look201(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look202(p)
	case CROSS, INNER:
		return look78(p)
	case DIV, REGEXP, RLIKE:
		return look222(p)
	case EXCEPT, INTERSECT, MINUS:
		return look223(p)
	case FULL, RIGHT:
		return look123(p)
	case GROUP, ORDER:
		return look124(p)
	case GROUPING:
		return look224(p)
	case IGNORE, RESPECT:
		return look225(p)
	case LEFT:
		return look127(p)
	case LIMIT:
		return look226(p)
	case MAP, REDUCE:
		return look236(p)
	case NOT:
		return look242(p)
	case NULLS:
		return look243(p)
	case POOL, RECORDWRITER:
		return look244(p)
	case QUALIFY:
		return look247(p)
	case RANGE, ROWS:
		return look248(p)
	case ROW:
		return look249(p)
	case TO:
		return look250(p)
	case WINDOW:
		return look251(p)
	case LPAREN:
		return look182(p)
	case PLUS, DASH:
		return look193(p)
	}
	return look197(p)
}

func look253(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return 2
	}
	return 1
}

func look254(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, LPAREN, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case PLACEHOLDER, OUTER, OVER, PARTITION, TABLESAMPLE:
		return 2
	case CROSS, INNER:
		return look78(p)
	case GROUP, ORDER:
		return look124(p)
	}
	return look253(p)
}

func look255(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look11(p)
	case EXCEPT, INTERSECT, MINUS:
		return look56(p)
	case LIMIT:
		return look58(p)
	case MAP, REDUCE:
		return look195(p)
	case QUALIFY:
		return look252(p)
	case WINDOW:
		return look254(p)
	}
	return 1
}

func look256(p *base.Parser) int {
	switch p.LA(1) {
	case BETWEEN, IN, IS, LIKE, NOT, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case REGEXP, RLIKE:
		return look255(p)
	}
	return 2
}

func look257(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 1
	}
	return 2
}

func look258(p *base.Parser) int {
	switch p.LA(1) {
	case ALL:
		return 1
	case ANY, SOME:
		return look257(p)
	}
	return 2
}

func look259(p *base.Parser) int {
	switch p.LA(3) {
	case OUTER:
		return 2
	}
	return 1
}

func look260(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 1
	}
	return 2
}

func look261(p *base.Parser) int {
	switch p.LA(6) {
	case TABLE:
		return 1
	}
	return undecided
}

func look262(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look63(p)
	case NUMBER:
		return look64(p)
	case STRING_LITERAL:
		return look65(p)
	case CHARSET, CASE, CAST, EXISTS, NOT, PLUS, DASH, TILDE:
		return undecided
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look66(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look67(p)
	case INTERVAL:
		return look68(p)
	case LATERAL, TABLE:
		return 1
	case LPAREN:
		return look261(p)
	case STAR:
		return look69(p)
	}
	return look62(p)
}

func look263(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look260(p)
	case LPAREN:
		return look61(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look264(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 2
}

func look265(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look266(p *base.Parser) int {
	switch p.LA(4) {
	case AND:
		return look75(p)
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look267(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look268(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING, LPAREN, COMMA:
		return undecided
	}
	return 1
}

func look269(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING, COMMA:
		return undecided
	}
	return 2
}

func look270(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING, COMMA:
		return undecided
	}
	return 1
}

func look271(p *base.Parser) int {
	switch p.LA(6) {
	case AND, USING, COMMA:
		return undecided
	case BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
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
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look274(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, USING, LPAREN, COMMA, PLUS, DASH:
		return undecided
	}
	return 1
}

func look275(p *base.Parser) int {
	switch p.LA(6) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR,
		SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, USING, COMMA:
		return undecided
	}
	return 1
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
	case WORD, EXCEPT, INTERSECT, MINUS:
		return look268(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look270(p)
	case ASC, DESC:
		return look271(p)
	case CLUSTER, DISTRIBUTE, GROUPING, IGNORE, LIMIT, NULLS, POOL, RECORDWRITER, RESPECT, RETAIN, ROW, SORT, TO:
		return look272(p)
	case CROSS, INNER:
		return look84(p)
	case DIV, REGEXP, RLIKE:
		return look273(p)
	case FULL, RIGHT:
		return look87(p)
	case GROUP, ORDER:
		return look88(p)
	case LEFT:
		return look91(p)
	case MAP, REDUCE:
		return look93(p)
	case QUALIFY:
		return look274(p)
	case RANGE, ROWS:
		return look275(p)
	case WINDOW:
		return look276(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return look269(p)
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
		return look105(p)
	case USING:
		return look260(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look262(p)
	case PLUS, DASH:
		return look143(p)
	}
	return 1
}

func look281(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look260(p)
	case LPAREN:
		return look121(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look282(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look156(p)
	case NOT:
		return look158(p)
	case RECORDWRITER:
		return look134(p)
	case ROW:
		return look135(p)
	case USING:
		return look260(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look262(p)
	case PLUS, DASH:
		return look160(p)
	}
	return 1
}

func look283(p *base.Parser) int {
	switch p.LA(4) {
	case AND, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR,
		SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN:
		return look164(p)
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look284(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look101(p)
	case RECORDWRITER:
		return look103(p)
	case ROW:
		return look105(p)
	case USING:
		return look260(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look262(p)
	case PLUS, DASH:
		return look116(p)
	}
	return 1
}

func look285(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE:
		return look168(p)
	case ROW:
		return look135(p)
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look286(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look140(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look287(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look172(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look138(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look288(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look172(p)
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look138(p)
	case COMMA:
		return look170(p)
	}
	return undecided
}

func look289(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look172(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look138(p)
	case COMMA:
		return look170(p)
	}
	return undecided
}

func look290(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look140(p)
	case COMMA:
		return look170(p)
	}
	return undecided
}

func look291(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look172(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case RPAREN:
		return look140(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look292(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	case NULLS:
		return look178(p)
	case RPAREN:
		return look140(p)
	case COMMA, DOT:
		return look170(p)
	}
	return undecided
}

func look293(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look287(p)
	case NUMBER:
		return look288(p)
	case STRING_LITERAL:
		return look289(p)
	case CHARSET:
		return look172(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look290(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look291(p)
	case FROM, SELECT, WITH:
		return 2
	case IGNORE, RESPECT:
		return look292(p)
	case NOT:
		return look180(p)
	case PLUS, DASH, TILDE:
		return look181(p)
	}
	return look286(p)
}

func look294(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look295(p *base.Parser) int {
	switch p.LA(6) {
	case TO, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look296(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look295(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look140(p)
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look297(p *base.Parser) int {
	switch p.LA(5) {
	case DAY, DAYS, YEAR, YEARS:
		return look295(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look140(p)
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look298(p *base.Parser) int {
	switch p.LA(6) {
	case STRING_LITERAL, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look299(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL:
		return look298(p)
	case DAY, DAYS, YEAR, YEARS:
		return look295(p)
	case HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS:
		return look140(p)
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look300(p *base.Parser) int {
	switch p.LA(5) {
	case LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look301(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look140(p)
	case LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look302(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN, LBRACKET, DOT:
		return undecided
	}
	return 1
}

func look303(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look296(p)
	case NUMBER:
		return look297(p)
	case STRING_LITERAL:
		return look299(p)
	case CHARSET:
		return look140(p)
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look300(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look301(p)
	case INTERVAL:
		return look302(p)
	case PLUS, DASH, TILDE:
		return look143(p)
	}
	return look294(p)
}

func look304(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look279(p)
	case ROW:
		return look105(p)
	case USING, COMMA:
		return 2
	}
	return 1
}

func look305(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look263(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look265(p)
	case ASC, DESC:
		return look266(p)
	case CLUSTER, DISTRIBUTE, GROUPING, IGNORE, LIMIT, NULLS, POOL, RECORDWRITER, RESPECT, RETAIN, ROW, SORT, TO:
		return look267(p)
	case CROSS, INNER:
		return look78(p)
	case DIV:
		return look280(p)
	case EXCEPT, INTERSECT, MINUS:
		return look281(p)
	case FULL, RIGHT:
		return look123(p)
	case GROUP, ORDER:
		return look124(p)
	case LEFT:
		return look127(p)
	case MAP, REDUCE:
		return look145(p)
	case NOT:
		return look151(p)
	case QUALIFY:
		return look282(p)
	case RANGE, ROWS:
		return look283(p)
	case REGEXP, RLIKE:
		return look284(p)
	case WINDOW:
		return look285(p)
	case LPAREN:
		return look293(p)
	case PLUS, DASH:
		return look303(p)
	case STAR:
		return look304(p)
	}
	return look264(p)
}

func look306(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case LPAREN:
		return look61(p)
	}
	return 1
}

func look307(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look308(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look309(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case LPAREN:
		return undecided
	}
	return 1
}

func look310(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look311(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look312(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look313(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD, EXCEPT, INTERSECT, MINUS:
		return look309(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look310(p)
	case ASC, DESC:
		return look206(p)
	case CROSS, INNER:
		return look84(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look311(p)
	case DIV, REGEXP, RLIKE:
		return look208(p)
	case FULL, RIGHT:
		return look87(p)
	case GROUP, ORDER:
		return look88(p)
	case INTERVAL:
		return look312(p)
	case LEFT:
		return look91(p)
	case MAP, REDUCE:
		return look213(p)
	case QUALIFY:
		return look216(p)
	case RANGE, ROWS:
		return look217(p)
	case WINDOW:
		return look220(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return look219(p)
}

func look314(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look313(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look143(p)
	}
	return 1
}

func look315(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case LPAREN:
		return look121(p)
	}
	return 1
}

func look316(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET,
		DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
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
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, JOIN, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look320(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, WORD, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, NULLS, POOL, QUALIFY, RANGE,
		REDUCE, ROWS, SELECT, UNION, WHERE, WINDOW, WITH, RPAREN, COMMA:
		return 1
	case AND, CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look321(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, BY, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT,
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
	case EOF, ALL, DISTINCT, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE,
		SELECT, UNION, VALUES, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT, LPAREN:
		return undecided
	}
	return 2
}

func look324(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT, SETS,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look325(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, NULLS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look326(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY,
		REDUCE, SELECT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look327(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FIRST, FROM, GROUP, HAVING, INSERT, INTERSECT, LAST, LATERAL, MAP, MINUS, QUALIFY, REDUCE,
		SELECT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look328(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, STRING_LITERAL, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP,
		MINUS, QUALIFY, REDUCE, SELECT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look329(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, LIMIT, NOT, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look330(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, GLUED, NUMBER, CURRENT, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP,
		MINUS, QUALIFY, REDUCE, SELECT, UNBOUNDED, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case BETWEEN, CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look331(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, EXCEPT, FORMAT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, MAP, MINUS, QUALIFY, REDUCE, SELECT,
		UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 2
}

func look332(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		return undecided
	}
	return 1
}

func look333(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, LIMIT, ORDER, REGEXP, RLIKE, SORT:
		return undecided
	}
	return 1
}

func look334(p *base.Parser) int {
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
	case ANTI:
		return look319(p)
	case ASC, DESC:
		return look320(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look321(p)
	case CROSS, INNER:
		return look84(p)
	case DIV, REGEXP, RLIKE:
		return look322(p)
	case EXCEPT, INTERSECT, MINUS:
		return look323(p)
	case FULL, RIGHT:
		return look87(p)
	case GROUP, ORDER:
		return look88(p)
	case GROUPING:
		return look324(p)
	case IGNORE, RESPECT:
		return look325(p)
	case LEFT:
		return look91(p)
	case LIMIT:
		return look326(p)
	case MAP, REDUCE:
		return look213(p)
	case NULLS:
		return look327(p)
	case POOL, RECORDWRITER:
		return look328(p)
	case QUALIFY:
		return look329(p)
	case RANGE, ROWS:
		return look330(p)
	case ROW:
		return look331(p)
	case TO:
		return look332(p)
	case WINDOW:
		return look333(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return look318(p)
}

func look335(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look334(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look116(p)
	}
	return 1
}

func look336(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD:
		return look306(p)
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		NULL, OUTER, OVER, PARTITION, TABLESAMPLE, TRUE, QUESTION, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look307(p)
	case ASC, DESC:
		return look201(p)
	case CROSS, INNER:
		return look78(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look308(p)
	case DIV:
		return look314(p)
	case EXCEPT, INTERSECT, MINUS:
		return look315(p)
	case FULL, RIGHT:
		return look123(p)
	case GROUP, ORDER:
		return look124(p)
	case INTERVAL:
		return look316(p)
	case LEFT:
		return look127(p)
	case MAP, REDUCE:
		return look236(p)
	case NOT:
		return look242(p)
	case QUALIFY:
		return look247(p)
	case RANGE, ROWS:
		return look248(p)
	case REGEXP, RLIKE:
		return look335(p)
	case WINDOW:
		return look251(p)
	case LPAREN:
		return look293(p)
	case PLUS, DASH:
		return look303(p)
	}
	return look250(p)
}

func look337(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, LPAREN, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, PLUS, DASH, STAR,
		SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case PLACEHOLDER, OUTER, OVER, PARTITION, TABLESAMPLE:
		return 2
	case CROSS, INNER:
		return look78(p)
	case GROUP, ORDER:
		return look124(p)
	}
	return look253(p)
}

func look338(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look11(p)
	case EXCEPT, INTERSECT, MINUS:
		return look56(p)
	case FULL, LEFT, RIGHT:
		return look259(p)
	case LIMIT:
		return look58(p)
	case MAP, REDUCE:
		return look305(p)
	case QUALIFY:
		return look336(p)
	case WINDOW:
		return look337(p)
	}
	return 1
}

func look339(p *base.Parser) int {
	switch p.LA(1) {
	case DIV:
		return look338(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return 1
	}
	return 2
}

func look340(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 12
	}
	return 13
}

func look341(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 12
	case DOT:
		return look340(p)
	}
	return 13
}

func look342(p *base.Parser) int {
	switch p.LA(2) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	case LPAREN:
		return 12
	case DOT:
		return look340(p)
	}
	return 13
}

func look343(p *base.Parser) int {
	switch p.LA(2) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	}
	return 2
}

func look344(p *base.Parser) int {
	switch p.LA(2) {
	case DOT:
		return look340(p)
	}
	return 13
}

func look345(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 3
	case LPAREN:
		return 12
	case DOT:
		return look340(p)
	}
	return 13
}

func look346(p *base.Parser) int {
	switch p.LA(4) {
	case FROM:
		return 9
	}
	return 12
}

func look347(p *base.Parser) int {
	switch p.LA(3) {
	case DAY, DAYOFWEEK, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, QUARTER, SECOND, SECONDS, WEEK, WEEKS,
		YEAR, YEARS:
		return look346(p)
	}
	return 12
}

func look348(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look347(p)
	case DOT:
		return look340(p)
	}
	return 13
}

func look349(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 10
	case DOT:
		return look340(p)
	}
	return 13
}

func look350(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN:
		return 1
	case DOT:
		return look340(p)
	}
	return 13
}

func look351(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 11
	case DOT:
		return look340(p)
	}
	return 13
}

func look352(p *base.Parser) int {
	switch p.LA(4) {
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return 1
	}
	return 14
}

func look353(p *base.Parser) int {
	switch p.LA(3) {
	case RPAREN:
		return look352(p)
	}
	return 14
}

func look354(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL:
		return look353(p)
	}
	return 14
}

func look355(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER:
		return look342(p)
	case NUMBER, STRING_LITERAL:
		return look343(p)
	case CHARSET, FALSE, NULL, TRUE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look344(p)
	case CASE:
		return 6
	case CAST:
		return 7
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
	return look341(p)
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
		return look170(p)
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
		return look170(p)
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
		return look170(p)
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
		return look170(p)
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
		return look170(p)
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
		return look170(p)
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
		return look170(p)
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
	case LPAREN, DOT:
		return look389(p)
	case RPAREN:
		return 1
	}
	return look391(p)
}

func look404(p *base.Parser) int {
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

func look405(p *base.Parser) int {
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
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look402(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look403(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look404(p)
	case FLOOR:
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
	case LPAREN, DOT:
		return look363(p)
	case RPAREN:
		return look428(p)
	case COMMA:
		return look430(p)
	}
	return 1
}

func look443(p *base.Parser) int {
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

func look444(p *base.Parser) int {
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

func look445(p *base.Parser) int {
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
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look441(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look442(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look443(p)
	case FALSE, NULL, TRUE, QUESTION:
		return look444(p)
	case FLOOR:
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
	case LPAREN, DOT:
		return look366(p)
	case RPAREN, COMMA:
		return 3
	}
	return look367(p)
}

func look470(p *base.Parser) int {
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

func look471(p *base.Parser) int {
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
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look468(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look469(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look470(p)
	case FLOOR:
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
	case JOIN:
		return 1
	}
	return undecided
}

func look487(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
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
		return look148(p)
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
		return look148(p)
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
		return look148(p)
	}
	return 1
}

func look502(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AS, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case ANTI, CROSS, INNER:
		return look486(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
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
		return look30(p)
	case MAP, REDUCE:
		return look502(p)
	case SELECT:
		return look42(p)
	case VALUES:
		return look43(p)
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
		return look57(p)
	case NUMBER:
		return 2
	}
	return 1
}

func look508(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look509(p *base.Parser) int {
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

func look510(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, COMMA, DOT:
		return undecided
	}
	return 1
}

func look511(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case GLUED, DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look512(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, COMMA, DOT:
		return undecided
	}
	return 1
}

func look513(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 2
	case TABLE:
		return 1
	}
	return undecided
}

func look514(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look509(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look510(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look511(p)
	case INTERVAL:
		return look512(p)
	case LATERAL, TABLE:
		return 1
	case LPAREN:
		return look513(p)
	}
	return look508(p)
}

func look515(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, ANTI, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW,
		RPAREN:
		return 1
	case USING:
		return look260(p)
	case COMMA:
		return look514(p)
	}
	return 2
}

func look516(p *base.Parser) int {
	switch p.LA(6) {
	case EOF:
		return 1
	}
	return 2
}

func look517(p *base.Parser) int {
	switch p.LA(5) {
	case EOF:
		return 1
	case CASCADE, RESTRICT:
		return look516(p)
	}
	return 2
}

func look518(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, LPAREN:
		return 2
	}
	return 1
}

func look519(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CASCADE, RESTRICT:
		return 1
	}
	return 2
}

func look520(p *base.Parser) int {
	switch p.LA(4) {
	case AND, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, DIV, LIKE, REGEXP, RLIKE:
		return look517(p)
	case IN:
		return look518(p)
	case IS:
		return look519(p)
	case RECORDWRITER, USING:
		return look134(p)
	case ROW:
		return look135(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look521(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return undecided
	}
	return 2
}

func look522(p *base.Parser) int {
	switch p.LA(6) {
	case KEY:
		return 1
	}
	return 2
}

func look523(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW:
		return undecided
	}
	return 1
}

func look524(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look525(p *base.Parser) int {
	switch p.LA(5) {
	case CHECK:
		return look521(p)
	case DEFAULT:
		return look44(p)
	case NOT:
		return 1
	case PRIMARY:
		return look522(p)
	case REFERENCES:
		return look523(p)
	case UNIQUE:
		return look524(p)
	}
	return 2
}

func look526(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look525(p)
	case RECORDWRITER:
		return look134(p)
	case ROW:
		return look135(p)
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look527(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, ANTI, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FROM, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT,
		JOIN, LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE,
		WINDOW, RPAREN:
		return 1
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 2
}

func look528(p *base.Parser) int {
	switch p.LA(6) {
	case AND, NOT, OR, LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, DIV, IN, IS, LIKE, RECORDWRITER, REGEXP, RLIKE, ROW, USING:
		return undecided
	}
	return 1
}

func look529(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look530(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CASCADE, RESTRICT:
		return 1
	}
	return 2
}

func look531(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look532(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, PRIMARY, REFERENCES, RELY, RESTRICT,
		UNIQUE, RPAREN:
		return 1
	case NOT, COMMA:
		return undecided
	}
	return 2
}

func look533(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, NOT, RPAREN, LBRACKET, COMMA, DOT:
		return 1
	case AFTER:
		return look528(p)
	case CASCADE, RESTRICT:
		return look516(p)
	case CHECK:
		return look521(p)
	case COMMENT:
		return look129(p)
	case CONSTRAINT, REFERENCES:
		return look523(p)
	case DEFAULT:
		return look44(p)
	case DISABLE, ENABLE, ENFORCED:
		return look529(p)
	case FIRST:
		return look530(p)
	case NORELY, RELY:
		return look531(p)
	case NOVALIDATE, VALIDATE:
		return look532(p)
	case PRIMARY:
		return look522(p)
	case UNIQUE:
		return look524(p)
	case LPAREN:
		return look47(p)
	}
	return 2
}

func look534(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, LPAREN, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look535(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, LPAREN, LBRACKET,
		COMMA, DOT:
		return undecided
	}
	return 2
}

func look536(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, LBRACKET, COMMA,
		DOT:
		return undecided
	}
	return 2
}

func look537(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS,
		LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look538(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look539(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case PLACEHOLDER, GLUED, STRING_LITERAL, NOT, LPAREN, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look540(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, NOT, LPAREN, LBRACKET, COMMA, DOT:
		return undecided
	}
	return 2
}

func look541(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look535(p)
	case NUMBER:
		return look536(p)
	case STRING_LITERAL:
		return look537(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look538(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look539(p)
	case INTERVAL:
		return look540(p)
	}
	return look534(p)
}

func look542(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look533(p)
	case RECORDWRITER:
		return look134(p)
	case ROW:
		return look135(p)
	case USING:
		return look260(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look262(p)
	case PLUS, DASH:
		return look541(p)
	}
	return 1
}

func look543(p *base.Parser) int {
	switch p.LA(5) {
	case NULL:
		return 1
	}
	return 2
}

func look544(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return undecided
	}
	return 1
}

func look545(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look63(p)
	case NUMBER:
		return look64(p)
	case STRING_LITERAL:
		return look65(p)
	case CHARSET, CASE, NOT, PLUS, DASH, TILDE:
		return undecided
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING,
		WITH:
		return 1
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look66(p)
	case CAST, EXISTS:
		return look544(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look67(p)
	case INTERVAL:
		return look68(p)
	case LPAREN:
		return look261(p)
	case STAR:
		return look69(p)
	}
	return look62(p)
}

func look546(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look543(p)
	case USING:
		return look260(p)
	case COMMA:
		return look545(p)
	}
	return 1
}

func look547(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case USING:
		return look260(p)
	case COMMA:
		return look514(p)
	}
	return 1
}

func look548(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT,
		LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look131(p)
	case NOT:
		return look133(p)
	case RECORDWRITER:
		return look134(p)
	case ROW:
		return look135(p)
	case USING:
		return look260(p)
	case LPAREN:
		return look108(p)
	case COMMA:
		return look514(p)
	case PLUS, DASH:
		return look143(p)
	case STAR:
		return look144(p)
	}
	return 1
}

func look549(p *base.Parser) int {
	switch p.LA(6) {
	case NULL:
		return 1
	}
	return 2
}

func look550(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, NOT, LPAREN, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING,
		WITH:
		return 1
	}
	return undecided
}

func look551(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT:
		return look549(p)
	case COMMA:
		return look550(p)
	}
	return 2
}

func look552(p *base.Parser) int {
	switch p.LA(6) {
	case ENFORCED, NULL:
		return 1
	}
	return 2
}

func look553(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, RPAREN:
		return 1
	case NOT:
		return look552(p)
	case COMMA:
		return look550(p)
	}
	return 2
}

func look554(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case ENFORCED:
		return look551(p)
	case NULL:
		return look553(p)
	case REGEXP, RLIKE:
		return look150(p)
	}
	return 2
}

func look555(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, FROM, NOT, SELECT, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING:
		return 1
	}
	return undecided
}

func look556(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return look555(p)
	case DOT:
		return 1
	}
	return 2
}

func look557(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN, DOT:
		return 1
	}
	return 2
}

func look558(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look556(p)
	case RECORDWRITER:
		return look557(p)
	case ROW:
		return look135(p)
	case USING:
		return look260(p)
	case COMMA:
		return look262(p)
	}
	return 1
}

func look559(p *base.Parser) int {
	switch p.LA(5) {
	case ENFORCED, NULL:
		return 1
	}
	return 2
}

func look560(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look559(p)
	case USING:
		return look260(p)
	case COMMA:
		return look545(p)
	}
	return 1
}

func look561(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD, CHECK:
		return look263(p)
	case PLACEHOLDER, CROSS, INNER, OUTER, OVER, PARTITION, TABLESAMPLE:
		return look515(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NULL, TRUE,
		LPAREN, QUESTION, TILDE:
		return 2
	case AFTER:
		return look520(p)
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look265(p)
	case ASC, DESC:
		return look266(p)
	case CONSTRAINT:
		return look526(p)
	case DATE, INTERVAL, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look527(p)
	case DEFAULT:
		return look542(p)
	case DISABLE, ENABLE, ENFORCED, NORELY, NOVALIDATE, RELY, VALIDATE:
		return look546(p)
	case DIV:
		return look280(p)
	case EXCEPT, INTERSECT, MINUS:
		return look281(p)
	case FULL, GROUP, LEFT, ORDER, RIGHT:
		return look547(p)
	case MAP, REDUCE:
		return look548(p)
	case NOT:
		return look554(p)
	case QUALIFY:
		return look282(p)
	case RANGE, ROWS:
		return look283(p)
	case REFERENCES:
		return look558(p)
	case REGEXP, RLIKE:
		return look284(p)
	case UNIQUE:
		return look560(p)
	case WINDOW:
		return look285(p)
	case PLUS, DASH:
		return look303(p)
	case STAR:
		return look304(p)
	}
	return look267(p)
}

func look562(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, ANTI, AS, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN,
		LATERAL, LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, USING, WHERE,
		WINDOW, RPAREN, COMMA:
		return 1
	}
	return 2
}

func look563(p *base.Parser) int {
	switch p.LA(4) {
	case AND, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ,
		NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case BETWEEN, DIV, LIKE, REGEXP, RLIKE:
		return look517(p)
	case IN:
		return look518(p)
	case IS:
		return look519(p)
	}
	return 1
}

func look564(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, REGEXP, RLIKE, SORT:
		return undecided
	}
	return 1
}

func look565(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look566(p *base.Parser) int {
	switch p.LA(5) {
	case CHECK:
		return look521(p)
	case DEFAULT:
		return look228(p)
	case NOT:
		return 1
	case PRIMARY:
		return look522(p)
	case REFERENCES:
		return look564(p)
	case UNIQUE:
		return look565(p)
	}
	return 2
}

func look567(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look566(p)
	}
	return 1
}

func look568(p *base.Parser) int {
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

func look569(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look570(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look571(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, PRIMARY, REFERENCES, RELY, RESTRICT,
		UNIQUE, COMMA:
		return 1
	case NOT, RPAREN:
		return undecided
	}
	return 2
}

func look572(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, NOT, RPAREN, LBRACKET, COMMA, DOT:
		return 1
	case AFTER:
		return look568(p)
	case CASCADE, RESTRICT:
		return look516(p)
	case CHECK:
		return look521(p)
	case COMMENT:
		return look129(p)
	case CONSTRAINT, REFERENCES:
		return look564(p)
	case DEFAULT:
		return look228(p)
	case DISABLE, ENABLE, ENFORCED:
		return look569(p)
	case FIRST:
		return look530(p)
	case NORELY, RELY:
		return look570(p)
	case NOVALIDATE, VALIDATE:
		return look571(p)
	case PRIMARY:
		return look522(p)
	case UNIQUE:
		return look565(p)
	case LPAREN:
		return look47(p)
	}
	return 2
}

func look573(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, LPAREN, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look574(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, LPAREN, RPAREN,
		LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look575(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS, RPAREN, LBRACKET,
		DOT:
		return undecided
	}
	return 2
}

func look576(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, NOT, SECOND, SECONDS, YEAR, YEARS,
		RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look577(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look578(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case PLACEHOLDER, GLUED, STRING_LITERAL, NOT, LPAREN, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look579(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, NOT, LPAREN, RPAREN, LBRACKET, DOT:
		return undecided
	}
	return 2
}

func look580(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look574(p)
	case NUMBER:
		return look575(p)
	case STRING_LITERAL:
		return look576(p)
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look577(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look578(p)
	case INTERVAL:
		return look579(p)
	}
	return look573(p)
}

func look581(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look572(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look580(p)
	}
	return 1
}

func look582(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look543(p)
	}
	return 1
}

func look583(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT,
		LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look229(p)
	case NOT:
		return look133(p)
	case LPAREN:
		return look108(p)
	case PLUS, DASH:
		return look235(p)
	case STAR:
		return look144(p)
	}
	return 1
}

func look584(p *base.Parser) int {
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

func look585(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NORELY, NOVALIDATE, PRIMARY, REFERENCES,
		RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT:
		return look549(p)
	case RPAREN:
		return look584(p)
	}
	return 2
}

func look586(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, DISABLE, ENABLE, ENFORCED, FIRST, NORELY, NOVALIDATE,
		PRIMARY, REFERENCES, RELY, RESTRICT, UNIQUE, VALIDATE, COMMA:
		return 1
	case NOT:
		return look552(p)
	case RPAREN:
		return look584(p)
	}
	return 2
}

func look587(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 1
	case ENFORCED:
		return look585(p)
	case NULL:
		return look586(p)
	case REGEXP, RLIKE:
		return look241(p)
	}
	return 2
}

func look588(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look556(p)
	}
	return 1
}

func look589(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, OR, REGEXP, RLIKE, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case NOT:
		return look559(p)
	}
	return 1
}

func look590(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, ON, OR, SELECT, THEN,
		UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case WORD, CHECK:
		return look306(p)
	case PLACEHOLDER:
		return look562(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NULL, TRUE,
		LPAREN, QUESTION, TILDE:
		return 2
	case AFTER:
		return look563(p)
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look307(p)
	case ASC, DESC:
		return look201(p)
	case CONSTRAINT:
		return look567(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look308(p)
	case DEFAULT:
		return look581(p)
	case DISABLE, ENABLE, ENFORCED, NORELY, NOVALIDATE, RELY, VALIDATE:
		return look582(p)
	case DIV:
		return look314(p)
	case EXCEPT, INTERSECT, MINUS:
		return look315(p)
	case INTERVAL:
		return look316(p)
	case MAP, REDUCE:
		return look583(p)
	case NOT:
		return look587(p)
	case QUALIFY:
		return look247(p)
	case RANGE, ROWS:
		return look248(p)
	case REFERENCES:
		return look588(p)
	case REGEXP, RLIKE:
		return look335(p)
	case UNIQUE:
		return look589(p)
	case WINDOW:
		return look251(p)
	case PLUS, DASH:
		return look303(p)
	}
	return look250(p)
}

func look591(p *base.Parser) int {
	switch p.LA(6) {
	case COMMA:
		return undecided
	}
	return 1
}

func look592(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, AS, BETWEEN, BY, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS, FALSE, IN, INSERT, INTO,
		IS, LATERAL, LIKE, NULL, TABLE, THEN, TRUE, UNION, UNIQUEJOIN, USING, WITH:
		return 1
	case LPAREN:
		return 2
	}
	return look591(p)
}

func look593(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return look592(p)
	}
	return 1
}

func look594(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, ALL, AS, BETWEEN, BY, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS, FALSE, IN, INSERT,
		INTO, IS, LATERAL, LIKE, NULL, TABLE, THEN, TRUE, UNION, UNIQUEJOIN, USING, WITH:
		return 1
	case LPAREN:
		return 2
	}
	return look591(p)
}

func look595(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return look594(p)
	}
	return 1
}

func look596(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, AS, BETWEEN, ELSE, END, FROM, HAVING, IN, INSERT, IS, JOIN, LATERAL, LIKE, NOT, ON, OR, SELECT,
		THEN, UNION, USING, WHEN, WHERE, WITH, RPAREN, LBRACKET, RBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case AFTER:
		return look595(p)
	}
	return look593(p)
}

func look597(p *base.Parser) int {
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
		return look561(p)
	case QUALIFY:
		return look590(p)
	case WINDOW:
		return look596(p)
	}
	return 1
}

func look598(p *base.Parser) int {
	switch p.LA(1) {
	case IGNORE, RESPECT:
		return look485(p)
	case OVER:
		return look597(p)
	}
	return 2
}

func look599(p *base.Parser) int {
	switch p.LA(5) {
	case STAR:
		return 1
	}
	return 2
}

func look600(p *base.Parser) int {
	switch p.LA(4) {
	case DOT:
		return look599(p)
	}
	return 2
}

func look601(p *base.Parser) int {
	switch p.LA(3) {
	case STAR:
		return 1
	}
	return look600(p)
}

func look602(p *base.Parser) int {
	switch p.LA(2) {
	case DOT:
		return look601(p)
	}
	return 2
}

func look603(p *base.Parser) int {
	switch p.LA(1) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case STAR:
		return 1
	}
	return look602(p)
}

func look604(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 2
	}
	return 1
}

func look605(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER, BETWEEN, CURRENT, UNBOUNDED:
		return 2
	}
	return 1
}

func look606(p *base.Parser) int {
	switch p.LA(1) {
	case CLUSTER, DISTRIBUTE, ORDER, PARTITION, SORT:
		return look604(p)
	case RANGE, ROWS:
		return look605(p)
	case RPAREN:
		return 2
	}
	return 1
}

func look607(p *base.Parser) int {
	switch p.LA(1) {
	case TRANSFORM:
		return look257(p)
	}
	return 2
}

func look608(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 2
	}
	return 1
}

func look609(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 3
	}
	return 1
}

func look610(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 3
	}
	return 1
}

func look611(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 3
	}
	return 1
}

func look612(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, MAP, REDUCE, RIGHT, SELECT, COMMA:
		return undecided
	case INSERT:
		return 3
	}
	return 1
}

func look613(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, SYSTEM_TIME, SYSTEM_VERSION, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 3
	}
	return 1
}

func look614(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, GROUP, HAVING, ORDER, UNION, WHERE, RPAREN:
		return 1
	case INSERT, MAP, REDUCE, SELECT:
		return 3
	}
	return undecided
}

func look615(p *base.Parser) int {
	switch p.LA(5) {
	case TABLE, LPAREN:
		return undecided
	}
	return look614(p)
}

func look616(p *base.Parser) int {
	switch p.LA(6) {
	case JOIN:
		return undecided
	}
	return 1
}

func look617(p *base.Parser) int {
	switch p.LA(6) {
	case JOIN, OUTER:
		return undecided
	}
	return 1
}

func look618(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, JOIN, OUTER, SEMI:
		return undecided
	}
	return 1
}

func look619(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, NOT, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS,
		DASH, STAR:
		return undecided
	}
	return 3
}

func look620(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, CROSS, INNER:
		return look616(p)
	case FULL, RIGHT:
		return look617(p)
	case INSERT, SELECT:
		return 3
	case JOIN, LATERAL, COMMA:
		return undecided
	case LEFT:
		return look618(p)
	case MAP, REDUCE:
		return look619(p)
	}
	return 1
}

func look621(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, CROSS, FULL, INNER, JOIN, LATERAL, LEFT, RIGHT, LPAREN, COMMA:
		return undecided
	case INSERT, MAP, REDUCE, SELECT:
		return 3
	}
	return 1
}

func look622(p *base.Parser) int {
	switch p.LA(6) {
	case AS:
		return 1
	}
	return 3
}

func look623(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, CROSS, INNER:
		return look616(p)
	case FULL, LEFT, RIGHT:
		return look500(p)
	case INSERT, SELECT:
		return 3
	case JOIN, LATERAL, COMMA:
		return undecided
	case MAP, REDUCE:
		return look622(p)
	}
	return 1
}

func look624(p *base.Parser) int {
	switch p.LA(5) {
	case LATERAL, TABLE, LPAREN:
		return undecided
	}
	return look614(p)
}

func look625(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, GROUP, HAVING, ORDER, UNION, WHERE, RPAREN:
		return 1
	case AS:
		return look611(p)
	case CROSS, FULL, INNER, LATERAL, LEFT, RIGHT, TABLESAMPLE, LPAREN:
		return undecided
	case EXCEPT, INTERSECT, MINUS:
		return look612(p)
	case FOR:
		return look613(p)
	case INSERT, MAP, REDUCE, SELECT:
		return 3
	case JOIN:
		return look615(p)
	case QUALIFY:
		return look620(p)
	case TBLPROPERTIES:
		return look621(p)
	case WINDOW:
		return look623(p)
	case COMMA:
		return look624(p)
	case DOT:
		return look614(p)
	}
	return look610(p)
}

func look626(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look614(p)
	}
	return undecided
}

func look627(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, TABLE, WITH, LPAREN:
		return undecided
	}
	return look626(p)
}

func look628(p *base.Parser) int {
	switch p.LA(3) {
	case TABLE, UNIQUEJOIN:
		return undecided
	case LPAREN:
		return look627(p)
	}
	return look625(p)
}

func look629(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case FROM:
		return 3
	}
	return undecided
}

func look630(p *base.Parser) int {
	switch p.LA(4) {
	case USING:
		return look629(p)
	}
	return undecided
}

func look631(p *base.Parser) int {
	switch p.LA(3) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look630(p)
}

func look632(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return undecided
	case FROM:
		return 1
	}
	return 3
}

func look633(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look632(p)
	case FROM:
		return 3
	}
	return undecided
}

func look634(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look629(p)
}

func look635(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return undecided
	}
	return look629(p)
}

func look636(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, RPAREN:
		return 1
	}
	return undecided
}

func look637(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CROSS, CURRENT_DATE, CURRENT_TIMESTAMP,
		EXISTS, FALSE, FULL, INNER, INSERT, LATERAL, LEFT, MAP, NULL, OUTER, OVER, PARTITION, REDUCE, RIGHT, SELECT,
		TABLESAMPLE, TRUE, RPAREN, QUESTION, TILDE:
		return 1
	case FROM:
		return 3
	}
	return undecided
}

func look638(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case FROM:
		return 3
	}
	return undecided
}

func look639(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case CHARSET, CASE, CAST, EXISTS, HAVING, WHERE, LPAREN, COMMA, PLUS, DASH, TILDE:
		return undecided
	case EXCEPT, INTERSECT, MINUS:
		return look636(p)
	case FROM:
		return 3
	case MAP, REDUCE:
		return look637(p)
	case QUALIFY, WINDOW:
		return look638(p)
	case UNION:
		return look632(p)
	}
	return look629(p)
}

func look640(p *base.Parser) int {
	switch p.LA(6) {
	case FROM:
		return 1
	}
	return 3
}

func look641(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, RPAREN:
		return 1
	case ALL, DISTINCT:
		return look640(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look632(p)
	case VALUES, LPAREN:
		return 3
	}
	return undecided
}

func look642(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, MAP, REDUCE, SELECT, RPAREN:
		return 1
	}
	return undecided
}

func look643(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look642(p)
}

func look644(p *base.Parser) int {
	switch p.LA(5) {
	case DISTINCT, NOT:
		return undecided
	}
	return look629(p)
}

func look645(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look629(p)
}

func look646(p *base.Parser) int {
	switch p.LA(6) {
	case OFFSET, COMMA:
		return undecided
	}
	return 1
}

func look647(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, GLUED, NUMBER:
		return look646(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look632(p)
	case FROM:
		return 3
	}
	return undecided
}

func look648(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, INSERT, RPAREN:
		return 1
	case VALUES:
		return 3
	}
	return undecided
}

func look649(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, CLUSTER, DISTRIBUTE, DIV, EXCEPT, IN, INTERSECT, IS, LIKE, LIMIT, MINUS, NOT, OR, ORDER,
		REGEXP, RLIKE, SORT, UNION, LPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	}
	return 1
}

func look650(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, SELECT, RPAREN:
		return 1
	}
	return undecided
}

func look651(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case CHARSET, CASE, CAST, EXISTS, HAVING, NOT, WHERE, LPAREN, COMMA, PLUS, DASH, TILDE:
		return undecided
	case EXCEPT, INTERSECT, MINUS:
		return look648(p)
	case FROM:
		return 3
	case MAP, REDUCE:
		return look649(p)
	case QUALIFY, WINDOW:
		return look650(p)
	case UNION:
		return look632(p)
	}
	return look642(p)
}

func look652(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT:
		return look640(p)
	case FROM:
		return 1
	}
	return 3
}

func look653(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, AS, DISTINCT:
		return undecided
	case FROM:
		return 1
	}
	return 3
}

func look654(p *base.Parser) int {
	switch p.LA(6) {
	case AS:
		return undecided
	}
	return 1
}

func look655(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS:
		return look653(p)
	case FROM:
		return 3
	case MAP, REDUCE:
		return look654(p)
	case UNION:
		return look632(p)
	}
	return undecided
}

func look656(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look629(p)
	}
	return undecided
}

func look657(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look629(p)
}

func look658(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case LPAREN:
		return look656(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look659(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, INSERT, LATERAL, RPAREN:
		return 1
	case VALUES, LPAREN:
		return 3
	}
	return undecided
}

func look660(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LBRACKET, COMMA, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look638(p)
	case EXCEPT, INTERSECT, MINUS:
		return look659(p)
	case FROM:
		return 3
	case UNION:
		return look632(p)
	}
	return look629(p)
}

func look661(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look660(p)
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case LPAREN:
		return look656(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look662(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look660(p)
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look663(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look660(p)
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look664(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LPAREN, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look638(p)
	case EXCEPT, INTERSECT, MINUS:
		return look659(p)
	case FROM:
		return 3
	case UNION:
		return look632(p)
	}
	return look629(p)
}

func look665(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE,
		LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE,
		LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look638(p)
	case EXCEPT, INTERSECT, MINUS:
		return look659(p)
	case FROM:
		return 3
	case UNION:
		return look632(p)
	}
	return look629(p)
}

func look666(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRUE, VALUES, QUESTION:
		return look660(p)
	case CHARSET:
		return look629(p)
	case ALL, DISTINCT, NOT:
		return look634(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look665(p)
	case PLUS, DASH, TILDE:
		return look657(p)
	case STAR:
		return look633(p)
	}
	return look664(p)
}

func look667(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look660(p)
	case CHARSET:
		return look629(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look665(p)
	case NOT:
		return look634(p)
	case PLUS, DASH, TILDE:
		return look657(p)
	case STAR:
		return look633(p)
	}
	return look664(p)
}

func look668(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look669(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case LPAREN, DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look670(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look660(p)
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case LPAREN:
		return look656(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look671(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LPAREN, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case DOT:
		return look629(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look672(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, DOT:
		return look629(p)
	case AND, OR, COMMA:
		return look634(p)
	case AS, IN:
		return look635(p)
	case BETWEEN, GROUP, NOT, ORDER, LPAREN, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look639(p)
	case EXCEPT, INTERSECT, MINUS:
		return look641(p)
	case FROM:
		return 3
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look644(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look645(p)
	case LIMIT:
		return look647(p)
	case QUALIFY:
		return look651(p)
	case UNION:
		return look652(p)
	case WINDOW:
		return look655(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look657(p)
	}
	return look633(p)
}

func look673(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look660(p)
	case CHARSET:
		return look629(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look665(p)
	case NOT:
		return look634(p)
	case PLUS, DASH, TILDE:
		return look657(p)
	}
	return look664(p)
}

func look674(p *base.Parser) int {
	switch p.LA(4) {
	case CHARSET, CASE, CAST, EXISTS, FROM, NOT, SELECT, WITH, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look656(p)
}

func look675(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look660(p)
	case CHARSET:
		return look629(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look665(p)
	case PLUS, DASH, TILDE:
		return look657(p)
	}
	return look664(p)
}

func look676(p *base.Parser) int {
	switch p.LA(4) {
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT, WINDOW:
		return undecided
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look652(p)
	case FROM:
		return 3
	case HAVING, QUALIFY, WHERE:
		return look643(p)
	case LIMIT:
		return look646(p)
	case COMMA:
		return look634(p)
	}
	return 1
}

func look677(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look661(p)
	case NUMBER:
		return look662(p)
	case STRING_LITERAL:
		return look663(p)
	case CHARSET:
		return look660(p)
	case HINT:
		return look666(p)
	case ALL, DISTINCT:
		return look667(p)
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRUE, VALUES, QUESTION:
		return look668(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look669(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look670(p)
	case FLOOR, TRANSFORM:
		return look671(p)
	case INTERVAL:
		return look672(p)
	case NOT:
		return look673(p)
	case LPAREN:
		return look674(p)
	case PLUS, DASH, TILDE:
		return look675(p)
	case STAR:
		return look676(p)
	}
	return look658(p)
}

func look678(p *base.Parser) int {
	switch p.LA(2) {
	case ALL, DISTINCT, VALUES, LPAREN:
		return 3
	case FROM:
		return look628(p)
	case MAP, REDUCE:
		return look631(p)
	case SELECT:
		return look677(p)
	}
	return 1
}

func look679(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 1
}

func look680(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 1
	}
	return 3
}

func look681(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, RPAREN:
		return 1
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return undecided
}

func look682(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, RPAREN:
		return 1
	case INSERT, LATERAL, SELECT:
		return 3
	}
	return undecided
}

func look683(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, VALUES, LPAREN, RPAREN:
		return 1
	case INSERT, LATERAL:
		return 3
	}
	return undecided
}

func look684(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT:
		return undecided
	case FROM:
		return 3
	}
	return 1
}

func look685(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LPAREN, LBRACKET, COMMA, DOT, PLUS,
		DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look682(p)
	case EXCEPT, INTERSECT, MINUS:
		return look683(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	case UNION:
		return look684(p)
	}
	return look681(p)
}

func look686(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE, LBRACKET, COMMA, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look682(p)
	case EXCEPT, INTERSECT, MINUS:
		return look683(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	case UNION:
		return look684(p)
	}
	return look681(p)
}

func look687(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look681(p)
}

func look688(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look681(p)
}

func look689(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, AS, BETWEEN, GROUP, HAVING, IN, IS, LIKE, NOT, OR, ORDER, WHERE,
		LPAREN, LBRACKET, COMMA, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE,
		LT, LE, GT, GE, NULL_SAFE_EQ:
		return undecided
	case DIV, QUALIFY, REGEXP, RLIKE, WINDOW:
		return look682(p)
	case EXCEPT, INTERSECT, MINUS:
		return look683(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	case UNION:
		return look684(p)
	}
	return look681(p)
}

func look690(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look681(p)
}

func look691(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, FROM, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look684(p)
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 3
	}
	return undecided
}

func look692(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRUE, VALUES, QUESTION:
		return look686(p)
	case CHARSET:
		return look681(p)
	case HINT:
		return look687(p)
	case ALL, DISTINCT, NOT:
		return look688(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look689(p)
	case PLUS, DASH, TILDE:
		return look690(p)
	case STAR:
		return look691(p)
	}
	return look685(p)
}

func look693(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 3
}

func look694(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 3
	}
	return 1
}

func look695(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look696(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 1
	}
	return 3
}

func look697(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look693(p)
	case IGNORE, RESPECT:
		return look694(p)
	case NOT:
		return look695(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look696(p)
	}
	return 1
}

func look698(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 1
	}
	return 3
}

func look699(p *base.Parser) int {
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

func look700(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 1
	}
	return 3
}

func look701(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		return undecided
	}
	return 3
}

func look702(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look699(p)
	case VALUES:
		return look700(p)
	case LPAREN:
		return look701(p)
	}
	return 3
}

func look703(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look697(p)
	case VALUES:
		return look698(p)
	case LPAREN:
		return look702(p)
	}
	return 3
}

func look704(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look692(p)
	case LPAREN:
		return look703(p)
	}
	return 3
}

func look705(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 3
}

func look706(p *base.Parser) int {
	switch p.LA(4) {
	case BY:
		return 3
	}
	return 1
}

func look707(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 3
	}
	return 1
}

func look708(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 3
	case LPAREN:
		return undecided
	}
	return 1
}

func look709(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 1
}

func look710(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, NOT, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look711(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look707(p)
	case DIV, REGEXP, RLIKE:
		return look693(p)
	case EXCEPT, INTERSECT, MINUS:
		return look708(p)
	case LIMIT:
		return look709(p)
	case MAP, REDUCE:
		return look710(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look712(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 3
}

func look713(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return 1
	}
	return 3
}

func look714(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look715(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look714(p)
}

func look716(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look711(p)
	case RECORDWRITER:
		return look712(p)
	case ROW:
		return look713(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look715(p)
	}
	return 3
}

func look717(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, IGNORE, NOT, REGEXP, RESPECT, RLIKE, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 3
}

func look718(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 3
	}
	return 1
}

func look719(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return 3
	case MAP, REDUCE:
		return look717(p)
	case VALUES:
		return look718(p)
	case LPAREN:
		return look53(p)
	}
	return 1
}

func look720(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 3
	case LPAREN:
		return look719(p)
	}
	return 1
}

func look721(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 1
}

func look722(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 3
	}
	return 1
}

func look723(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 3
	}
	return 1
}

func look724(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look693(p)
	case RECORDWRITER:
		return look722(p)
	case ROW:
		return look723(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look725(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look726(p *base.Parser) int {
	switch p.LA(5) {
	case BETWEEN, IN, LIKE:
		return 1
	case REGEXP, RLIKE:
		return look725(p)
	}
	return 3
}

func look727(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT, RPAREN:
		return 1
	}
	return undecided
}

func look728(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 3
	case IGNORE, RESPECT, RPAREN:
		return 1
	}
	return undecided
}

func look729(p *base.Parser) int {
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
		return look728(p)
	}
	return look727(p)
}

func look730(p *base.Parser) int {
	switch p.LA(5) {
	case RECORDWRITER:
		return look722(p)
	case ROW:
		return look723(p)
	case USING, COMMA:
		return 3
	}
	return 1
}

func look731(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look724(p)
	case NOT:
		return look726(p)
	case RECORDWRITER:
		return look712(p)
	case ROW:
		return look713(p)
	case LPAREN:
		return look729(p)
	case PLUS, DASH:
		return look143(p)
	case STAR:
		return look730(p)
	}
	return 3
}

func look732(p *base.Parser) int {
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

func look733(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 3
}

func look734(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 1
	}
	return 3
}

func look735(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look732(p)
	case RECORDWRITER:
		return look733(p)
	case ROW:
		return look734(p)
	case LPAREN:
		return look361(p)
	case PLUS, DASH:
		return undecided
	}
	return 3
}

func look736(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return look735(p)
	}
	return 1
}

func look737(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, IGNORE, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, OVER, REDUCE, RESPECT,
		SELECT, SORT, UNION, WITHIN, RPAREN:
		return 3
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look738(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look737(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look739(p *base.Parser) int {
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

func look740(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look739(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look741(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look739(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look742(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look739(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look743(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look737(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look744(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look737(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look745(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 3
	}
	return 1
}

func look746(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case NULLS:
		return look745(p)
	case RPAREN:
		return look737(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look747(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look740(p)
	case NUMBER:
		return look741(p)
	case STRING_LITERAL:
		return look742(p)
	case CHARSET:
		return look363(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look743(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look744(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look746(p)
	case NOT:
		return look421(p)
	case PLUS, DASH, TILDE:
		return look422(p)
	}
	return look738(p)
}

func look748(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look749(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look714(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look750(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look714(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look751(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 3
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look714(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look752(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look749(p)
	case STRING_LITERAL:
		return look750(p)
	case CHARSET:
		return look714(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look751(p)
	case PLUS, DASH, TILDE:
		return look715(p)
	}
	return look748(p)
}

func look753(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look712(p)
	case ROW:
		return look713(p)
	case USING, COMMA:
		return 1
	}
	return 3
}

func look754(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look706(p)
	case DIV, REGEXP, RLIKE:
		return look716(p)
	case EXCEPT, INTERSECT, MINUS:
		return look720(p)
	case LIMIT:
		return look721(p)
	case MAP, REDUCE:
		return look731(p)
	case NOT:
		return look736(p)
	case LPAREN:
		return look747(p)
	case PLUS, DASH:
		return look752(p)
	case STAR:
		return look753(p)
	}
	return 1
}

func look755(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 1
	}
	return 3
}

func look756(p *base.Parser) int {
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

func look757(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, VALUES:
		return 3
	case MAP, REDUCE, SELECT, LPAREN:
		return undecided
	}
	return 1
}

func look758(p *base.Parser) int {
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

func look759(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look707(p)
	case DIV, REGEXP, RLIKE:
		return look756(p)
	case EXCEPT, INTERSECT, MINUS:
		return look757(p)
	case LIMIT:
		return look709(p)
	case MAP, REDUCE:
		return look758(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look760(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE, VALUES, LPAREN:
		return undecided
	}
	return 3
}

func look761(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE, SELECT:
		return undecided
	case LPAREN:
		return look760(p)
	}
	return 3
}

func look762(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 3
}

func look763(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look707(p)
	case DIV, REGEXP, RLIKE:
		return look693(p)
	case EXCEPT, INTERSECT, MINUS:
		return look708(p)
	case LIMIT:
		return look709(p)
	case MAP, REDUCE:
		return look710(p)
	case NOT:
		return look695(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look696(p)
	}
	return 1
}

func look764(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look755(p)
	case DIV, REGEXP, RLIKE:
		return look759(p)
	case EXCEPT, INTERSECT, MINUS:
		return look761(p)
	case LIMIT:
		return look762(p)
	case MAP, REDUCE:
		return look763(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look143(p)
	}
	return 3
}

func look765(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, HINT, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look629(p)
}

func look766(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, VALUES:
		return 3
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look765(p)
	case LPAREN:
		return look719(p)
	}
	return 1
}

func look767(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look756(p)
	case RECORDWRITER:
		return look722(p)
	case ROW:
		return look723(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look768(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, FROM, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look760(p)
	}
	return 3
}

func look769(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, USING, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, REGEXP, RLIKE:
		return look693(p)
	case NOT:
		return look695(p)
	case RECORDWRITER:
		return look722(p)
	case ROW:
		return look723(p)
	case LPAREN:
		return look415(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look696(p)
	}
	return 1
}

func look770(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INSERT, INTERSECT, LIMIT, MAP, MINUS, ORDER, REDUCE, SELECT, SORT, UNION,
		RPAREN:
		return 1
	case RECORDWRITER, ROW, USING, COMMA:
		return 3
	}
	return undecided
}

func look771(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look770(p)
}

func look772(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look755(p)
	case DIV, REGEXP, RLIKE:
		return look767(p)
	case EXCEPT, INTERSECT, MINUS:
		return look768(p)
	case LIMIT:
		return look762(p)
	case MAP, REDUCE:
		return look769(p)
	case NOT:
		return look726(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look771(p)
	case STAR:
		return look730(p)
	}
	return 3
}

func look773(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return 1
	}
	return 3
}

func look774(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, FROM, VALUES:
		return 1
	case MAP, REDUCE, SELECT, LPAREN:
		return undecided
	}
	return 3
}

func look775(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 3
}

func look776(p *base.Parser) int {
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

func look777(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look773(p)
	case DIV, REGEXP, RLIKE:
		return look732(p)
	case EXCEPT, INTERSECT, MINUS:
		return look774(p)
	case LIMIT:
		return look775(p)
	case MAP, REDUCE:
		return look776(p)
	case LPAREN:
		return look361(p)
	case PLUS, DASH:
		return undecided
	}
	return 3
}

func look778(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 3
	case REGEXP, RLIKE:
		return look777(p)
	}
	return 1
}

func look779(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look755(p)
	case DIV, REGEXP, RLIKE:
		return look759(p)
	case EXCEPT, INTERSECT, MINUS:
		return look761(p)
	case LIMIT:
		return look762(p)
	case MAP, REDUCE:
		return look763(p)
	case LPAREN:
		return look418(p)
	case PLUS, DASH:
		return look116(p)
	}
	return 3
}

func look780(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, OVER, RESPECT, WITHIN:
		return 3
	}
	return 1
}

func look781(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look780(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look782(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look780(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look783(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look780(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look784(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look780(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look785(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look780(p)
	case COMMA:
		return look434(p)
	}
	return undecided
}

func look786(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look363(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case RPAREN:
		return look780(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look787(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 3
	case NULLS:
		return look745(p)
	case RPAREN:
		return look780(p)
	case COMMA, DOT:
		return look434(p)
	}
	return undecided
}

func look788(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look782(p)
	case NUMBER:
		return look783(p)
	case STRING_LITERAL:
		return look784(p)
	case CHARSET:
		return look363(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 3
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look785(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look786(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look787(p)
	case NOT:
		return look421(p)
	case PLUS, DASH, TILDE:
		return look422(p)
	}
	return look781(p)
}

func look789(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look706(p)
	case DIV:
		return look764(p)
	case EXCEPT, INTERSECT, MINUS:
		return look766(p)
	case LIMIT:
		return look721(p)
	case MAP, REDUCE:
		return look772(p)
	case NOT:
		return look778(p)
	case REGEXP, RLIKE:
		return look779(p)
	case LPAREN:
		return look788(p)
	case PLUS, DASH:
		return look303(p)
	}
	return 1
}

func look790(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return 1
	}
	return 3
}

func look791(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look706(p)
	case DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, REDUCE, REGEXP, RLIKE:
		return look790(p)
	}
	return 1
}

func look792(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look680(p)
	case EXCEPT, INTERSECT, MINUS:
		return look704(p)
	case LIMIT:
		return look705(p)
	case MAP, REDUCE:
		return look754(p)
	case QUALIFY:
		return look789(p)
	case WINDOW:
		return look791(p)
	}
	return 3
}

func look793(p *base.Parser) int {
	switch p.LA(3) {
	case AS:
		return 3
	}
	return 1
}

func look794(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, HAVING, INSERT, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look680(p)
	case EXCEPT, INTERSECT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, WINDOW:
		return look793(p)
	}
	return 3
}

func look795(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, FROM, GROUP, HAVING, INSERT, LATERAL, MAP, ORDER, REDUCE, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 3
	case AS:
		return look608(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look609(p)
	case EXCEPT, INTERSECT, MINUS:
		return look678(p)
	case LIMIT:
		return look679(p)
	case QUALIFY:
		return look792(p)
	case WINDOW:
		return look794(p)
	}
	return 1
}

func look796(p *base.Parser) int {
	switch p.LA(2) {
	case LT:
		return 1
	}
	return 2
}

func look797(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, FROM, GROUP, HAVING, INSERT, INTERSECT, LATERAL, LIMIT, MINUS, ORDER,
		QUALIFY, RECORDREADER, REDUCE, ROW, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		return 2
	case MAP:
		return look796(p)
	}
	return 1
}

func look798(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 1
	}
	return 3
}

func look799(p *base.Parser) int {
	switch p.LA(2) {
	case SETS:
		return 2
	}
	return 3
}

func look800(p *base.Parser) int {
	switch p.LA(1) {
	case CUBE, ROLLUP:
		return look798(p)
	case GROUPING:
		return look799(p)
	}
	return 3
}

func look801(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN:
		return 1
	}
	return 2
}

func look802(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return look801(p)
	}
	return 2
}

func look803(p *base.Parser) int {
	switch p.LA(2) {
	case JOIN, OUTER:
		return 3
	}
	return 4
}

func look804(p *base.Parser) int {
	switch p.LA(1) {
	case ANTI:
		return 5
	case CROSS:
		return 2
	case INNER:
		return 1
	case JOIN:
		return 6
	case LEFT:
		return look803(p)
	}
	return 3
}

func look805(p *base.Parser) int {
	switch p.LA(3) {
	case ON:
		return 1
	}
	return 2
}

func look806(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look805(p)
	}
	return 2
}

func look807(p *base.Parser) int {
	switch p.LA(6) {
	case SYSTEM_TIME, SYSTEM_VERSION:
		return 2
	}
	return 1
}

func look808(p *base.Parser) int {
	switch p.LA(5) {
	case FOR:
		return look807(p)
	case TABLESAMPLE:
		return 2
	}
	return 1
}

func look809(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA, EQ:
		return undecided
	}
	return 1
}

func look810(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look809(p)
	}
	return 1
}

func look811(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA:
		return undecided
	}
	return 1
}

func look812(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look811(p)
	}
	return 1
}

func look813(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look808(p)
	case COMMA:
		return look810(p)
	case EQ:
		return look812(p)
	}
	return 1
}

func look814(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look813(p)
	}
	return 1
}

func look815(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look814(p)
	}
	return 2
}

func look816(p *base.Parser) int {
	switch p.LA(1) {
	case TABLE, LPAREN:
		return 1
	case UNNEST:
		return look815(p)
	}
	return look806(p)
}

func look817(p *base.Parser) int {
	switch p.LA(1) {
	case TABLE:
		return 3
	case UNNEST:
		return look805(p)
	case LPAREN:
		return 4
	}
	return 1
}

func look818(p *base.Parser) int {
	switch p.LA(4) {
	case USING:
		return look31(p)
	}
	return undecided
}

func look819(p *base.Parser) int {
	switch p.LA(3) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look818(p)
}

func look820(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return undecided
	}
	return look31(p)
}

func look821(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CROSS, CURRENT_DATE, CURRENT_TIMESTAMP,
		EXISTS, FALSE, FULL, INNER, INSERT, LATERAL, LEFT, MAP, NULL, OUTER, OVER, PARTITION, REDUCE, RIGHT, SELECT,
		TABLESAMPLE, TRUE, RPAREN, QUESTION, TILDE:
		return 1
	case FROM:
		return 2
	}
	return undecided
}

func look822(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case CHARSET, CASE, CAST, EXISTS, HAVING, WHERE, LPAREN, COMMA, PLUS, DASH, TILDE:
		return undecided
	case EXCEPT, INTERSECT, MINUS:
		return look636(p)
	case FROM:
		return 2
	case MAP, REDUCE:
		return look821(p)
	case QUALIFY, WINDOW:
		return look32(p)
	case UNION:
		return look34(p)
	}
	return look31(p)
}

func look823(p *base.Parser) int {
	switch p.LA(6) {
	case FROM:
		return 1
	}
	return 2
}

func look824(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, RPAREN:
		return 1
	case ALL, DISTINCT:
		return look823(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look34(p)
	case VALUES, LPAREN:
		return 2
	}
	return undecided
}

func look825(p *base.Parser) int {
	switch p.LA(5) {
	case DISTINCT, NOT:
		return undecided
	}
	return look31(p)
}

func look826(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, ALL, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look31(p)
}

func look827(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, GLUED, NUMBER:
		return look646(p)
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look34(p)
	case FROM:
		return 2
	}
	return undecided
}

func look828(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, INSERT, RPAREN:
		return 1
	case VALUES:
		return 2
	}
	return undecided
}

func look829(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case CHARSET, CASE, CAST, EXISTS, HAVING, NOT, WHERE, LPAREN, COMMA, PLUS, DASH, TILDE:
		return undecided
	case EXCEPT, INTERSECT, MINUS:
		return look828(p)
	case FROM:
		return 2
	case MAP, REDUCE:
		return look649(p)
	case QUALIFY, WINDOW:
		return look650(p)
	case UNION:
		return look34(p)
	}
	return look642(p)
}

func look830(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT:
		return look823(p)
	case FROM:
		return 1
	}
	return 2
}

func look831(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, AS, DISTINCT:
		return undecided
	case FROM:
		return 1
	}
	return 2
}

func look832(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, INSERT, LATERAL, SELECT, RPAREN:
		return 1
	case EXCEPT, INTERSECT, MINUS:
		return look831(p)
	case FROM:
		return 2
	case MAP, REDUCE:
		return look654(p)
	case UNION:
		return look34(p)
	}
	return undecided
}

func look833(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look31(p)
	}
	return undecided
}

func look834(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case LPAREN:
		return look833(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look835(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look36(p)
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case LPAREN:
		return look833(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look836(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look36(p)
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look837(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look36(p)
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look838(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRUE, VALUES, QUESTION:
		return look36(p)
	case CHARSET:
		return look31(p)
	case ALL, DISTINCT, NOT:
		return look38(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look39(p)
	case PLUS, DASH, TILDE:
		return look40(p)
	case STAR:
		return look41(p)
	}
	return look35(p)
}

func look839(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look36(p)
	case CHARSET:
		return look31(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look39(p)
	case NOT:
		return look38(p)
	case PLUS, DASH, TILDE:
		return look40(p)
	case STAR:
		return look41(p)
	}
	return look35(p)
}

func look840(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look841(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case LPAREN, DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look842(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look36(p)
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case LPAREN:
		return look833(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look843(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LPAREN, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case DOT:
		return look31(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look844(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, INSERT, LATERAL, MAP, REDUCE, SELECT, RPAREN:
		return 1
	case PLACEHOLDER, NUMBER, STRING_LITERAL, DOT:
		return look31(p)
	case AND, OR, COMMA:
		return look38(p)
	case AS, IN:
		return look820(p)
	case BETWEEN, GROUP, NOT, ORDER, LPAREN, LBRACKET:
		return undecided
	case DIV, REGEXP, RLIKE:
		return look822(p)
	case EXCEPT, INTERSECT, MINUS:
		return look824(p)
	case FROM:
		return 2
	case HAVING, WHERE:
		return look643(p)
	case IS:
		return look825(p)
	case LIKE, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return look826(p)
	case LIMIT:
		return look827(p)
	case QUALIFY:
		return look829(p)
	case UNION:
		return look830(p)
	case WINDOW:
		return look832(p)
	case PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET:
		return look40(p)
	}
	return look41(p)
}

func look845(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look36(p)
	case CHARSET:
		return look31(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look39(p)
	case NOT:
		return look38(p)
	case PLUS, DASH, TILDE:
		return look40(p)
	}
	return look35(p)
}

func look846(p *base.Parser) int {
	switch p.LA(4) {
	case CHARSET, CASE, CAST, EXISTS, FROM, NOT, SELECT, WITH, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look833(p)
}

func look847(p *base.Parser) int {
	switch p.LA(4) {
	case NUMBER, STRING_LITERAL, ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRANSFORM, TRUE, VALUES, QUESTION:
		return look36(p)
	case CHARSET:
		return look31(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case INTERVAL:
		return look39(p)
	case PLUS, DASH, TILDE:
		return look40(p)
	}
	return look35(p)
}

func look848(p *base.Parser) int {
	switch p.LA(4) {
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT, WINDOW:
		return undecided
	case EXCEPT, INTERSECT, MINUS, UNION:
		return look830(p)
	case FROM:
		return 2
	case HAVING, QUALIFY, WHERE:
		return look643(p)
	case LIMIT:
		return look646(p)
	case COMMA:
		return look38(p)
	}
	return 1
}

func look849(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look835(p)
	case NUMBER:
		return look836(p)
	case STRING_LITERAL:
		return look837(p)
	case CHARSET:
		return look36(p)
	case HINT:
		return look838(p)
	case ALL, DISTINCT:
		return look839(p)
	case ANY, CUBE, FALSE, NULL, ROLLUP, SOME, TRUE, VALUES, QUESTION:
		return look840(p)
	case CASE, CAST, EXISTS:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP:
		return look841(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look842(p)
	case FLOOR, TRANSFORM:
		return look843(p)
	case INTERVAL:
		return look844(p)
	case NOT:
		return look845(p)
	case LPAREN:
		return look846(p)
	case PLUS, DASH, TILDE:
		return look847(p)
	case STAR:
		return look848(p)
	}
	return look834(p)
}

func look850(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN, COMMA:
		return 1
	}
	return 2
}

func look851(p *base.Parser) int {
	switch p.LA(3) {
	case FROM, SELECT, LPAREN:
		return 2
	case MAP, REDUCE, WITH:
		return look850(p)
	case VALUES:
		return look43(p)
	}
	return 1
}

func look852(p *base.Parser) int {
	switch p.LA(2) {
	case ALL, DISTINCT, VALUES:
		return 2
	case MAP, REDUCE:
		return look819(p)
	case SELECT:
		return look849(p)
	case LPAREN:
		return look851(p)
	}
	return 1
}

func look853(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look854(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN:
		return 1
	}
	return 2
}

func look855(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 1
	}
	return 2
}

func look856(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 2
	}
	return 1
}

func look857(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return undecided
	}
	return 1
}

func look858(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 1
	}
	return 2
}

func look859(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look132(p)
	case IGNORE, RESPECT:
		return look856(p)
	case NOT:
		return look857(p)
	case LPAREN:
		return look149(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look858(p)
	}
	return 1
}

func look860(p *base.Parser) int {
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

func look861(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look860(p)
	case VALUES:
		return look119(p)
	case LPAREN:
		return look120(p)
	}
	return 2
}

func look862(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look859(p)
	case VALUES:
		return look260(p)
	case LPAREN:
		return look861(p)
	}
	return 2
}

func look863(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look862(p)
	}
	return 2
}

func look864(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN, OUTER:
		return 1
	}
	return 2
}

func look865(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, JOIN, OUTER, SEMI:
		return 1
	}
	return 2
}

func look866(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look867(p *base.Parser) int {
	switch p.LA(4) {
	case BY:
		return 2
	}
	return 1
}

func look868(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 2
	case LPAREN:
		return undecided
	}
	return 1
}

func look869(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look870(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look237(p)
	case DIV, REGEXP, RLIKE:
		return look132(p)
	case EXCEPT, INTERSECT, MINUS:
		return look868(p)
	case LIMIT:
		return look869(p)
	case LPAREN:
		return look149(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look871(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 1
	}
	return 2
}

func look872(p *base.Parser) int {
	switch p.LA(5) {
	case FORMAT:
		return 1
	}
	return 2
}

func look873(p *base.Parser) int {
	switch p.LA(6) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 2
	case IGNORE, RESPECT:
		return 1
	}
	return undecided
}

func look874(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	case ALL, DISTINCT, RPAREN, STAR:
		return 1
	case FROM, SELECT, WITH:
		return 2
	case IGNORE, RESPECT:
		return look873(p)
	}
	return look172(p)
}

func look875(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look876(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look875(p)
}

func look877(p *base.Parser) int {
	switch p.LA(4) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look870(p)
	case RECORDWRITER:
		return look871(p)
	case ROW:
		return look872(p)
	case LPAREN:
		return look874(p)
	case PLUS, DASH:
		return look876(p)
	}
	return 2
}

func look878(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, IGNORE, NOT, REGEXP, RESPECT, RLIKE, LPAREN, PLUS, DASH, STAR:
		return undecided
	}
	return 2
}

func look879(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return 2
	case MAP, REDUCE:
		return look878(p)
	case VALUES:
		return look52(p)
	case LPAREN:
		return look53(p)
	}
	return 1
}

func look880(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 2
	case LPAREN:
		return look879(p)
	}
	return 1
}

func look881(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look882(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 1
}

func look883(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case DIV, REGEXP, RLIKE:
		return look882(p)
	case RECORDWRITER:
		return look129(p)
	case ROW:
		return look130(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look884(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look883(p)
	}
	return 1
}

func look885(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, IGNORE, INTERSECT, LIMIT, MINUS, ORDER, OVER, RESPECT, SORT, UNION, WITHIN,
		RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look886(p *base.Parser) int {
	switch p.LA(6) {
	case STAR:
		return 2
	}
	return undecided
}

func look887(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look885(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look888(p *base.Parser) int {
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

func look889(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look106(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look888(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look890(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look106(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look888(p)
	case COMMA:
		return look886(p)
	}
	return undecided
}

func look891(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look106(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look888(p)
	case COMMA:
		return look886(p)
	}
	return undecided
}

func look892(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look885(p)
	case COMMA:
		return look886(p)
	}
	return undecided
}

func look893(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look106(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look885(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look894(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN:
		return 2
	}
	return 1
}

func look895(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case NULLS:
		return look894(p)
	case RPAREN:
		return look885(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look896(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look106(p)
}

func look897(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, CASE, CAST, EXISTS, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look106(p)
}

func look898(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look889(p)
	case NUMBER:
		return look890(p)
	case STRING_LITERAL:
		return look891(p)
	case CHARSET:
		return look106(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look892(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look893(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look895(p)
	case NOT:
		return look896(p)
	case PLUS, DASH, TILDE:
		return look897(p)
	}
	return look887(p)
}

func look899(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look900(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look875(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look901(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look875(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look902(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION, RPAREN:
		return 2
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look875(p)
	case RECORDWRITER, ROW, USING, COMMA:
		return 1
	}
	return undecided
}

func look903(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, NUMBER:
		return look900(p)
	case STRING_LITERAL:
		return look901(p)
	case CHARSET:
		return look875(p)
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look902(p)
	case PLUS, DASH, TILDE:
		return look876(p)
	}
	return look899(p)
}

func look904(p *base.Parser) int {
	switch p.LA(4) {
	case RECORDWRITER:
		return look871(p)
	case ROW:
		return look872(p)
	case USING, COMMA:
		return 1
	}
	return 2
}

func look905(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT,
		CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look867(p)
	case DIV, REGEXP, RLIKE:
		return look877(p)
	case EXCEPT, INTERSECT, MINUS:
		return look880(p)
	case LIMIT:
		return look881(p)
	case NOT:
		return look884(p)
	case LPAREN:
		return look898(p)
	case PLUS, DASH:
		return look903(p)
	case STAR:
		return look904(p)
	}
	return 1
}

func look906(p *base.Parser) int {
	switch p.LA(5) {
	case BY:
		return 1
	}
	return 2
}

func look907(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, DIV, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, REGEXP, RLIKE, SORT, LPAREN, PLUS, DASH:
		return undecided
	}
	return 2
}

func look908(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look237(p)
	case DIV, REGEXP, RLIKE:
		return look907(p)
	case EXCEPT, INTERSECT, MINUS:
		return look868(p)
	case LIMIT:
		return look869(p)
	case LPAREN:
		return look149(p)
	case PLUS, DASH:
		return undecided
	}
	return 1
}

func look909(p *base.Parser) int {
	switch p.LA(6) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE, VALUES, LPAREN:
		return undecided
	}
	return 2
}

func look910(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return look909(p)
	}
	return 2
}

func look911(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look912(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look906(p)
	case DIV, REGEXP, RLIKE:
		return look908(p)
	case EXCEPT, INTERSECT, MINUS:
		return look910(p)
	case LIMIT:
		return look911(p)
	case LPAREN:
		return look874(p)
	case PLUS, DASH:
		return look143(p)
	}
	return 2
}

func look913(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES:
		return 1
	case LPAREN:
		return undecided
	}
	return 2
}

func look914(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look88(p)
	case DIV, REGEXP, RLIKE:
		return look882(p)
	case EXCEPT, INTERSECT, MINUS:
		return look913(p)
	case LIMIT:
		return look155(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look915(p *base.Parser) int {
	switch p.LA(4) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return look914(p)
	}
	return 1
}

func look916(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look906(p)
	case DIV, REGEXP, RLIKE:
		return look908(p)
	case EXCEPT, INTERSECT, MINUS:
		return look910(p)
	case LIMIT:
		return look911(p)
	case LPAREN:
		return look874(p)
	case PLUS, DASH:
		return look116(p)
	}
	return 2
}

func look917(p *base.Parser) int {
	switch p.LA(6) {
	case IGNORE, OVER, RESPECT, WITHIN:
		return 2
	}
	return 1
}

func look918(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look917(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look919(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look106(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look917(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look920(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look106(p)
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look917(p)
	case COMMA:
		return look886(p)
	}
	return undecided
}

func look921(p *base.Parser) int {
	switch p.LA(5) {
	case STRING_LITERAL, DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look106(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look917(p)
	case COMMA:
		return look886(p)
	}
	return undecided
}

func look922(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look917(p)
	case COMMA:
		return look886(p)
	}
	return undecided
}

func look923(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look106(p)
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, NULLS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case RPAREN:
		return look917(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look924(p *base.Parser) int {
	switch p.LA(5) {
	case ASC, CLUSTER, DESC, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
		return 1
	case IGNORE, RESPECT:
		return 2
	case NULLS:
		return look894(p)
	case RPAREN:
		return look917(p)
	case COMMA, DOT:
		return look886(p)
	}
	return undecided
}

func look925(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look919(p)
	case NUMBER:
		return look920(p)
	case STRING_LITERAL:
		return look921(p)
	case CHARSET:
		return look106(p)
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case CASE, CAST, EXISTS, LPAREN:
		return undecided
	case CURRENT_DATE, CURRENT_TIMESTAMP, FALSE, NULL, TRUE, QUESTION:
		return look922(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look923(p)
	case FROM, SELECT, WITH:
		return 1
	case IGNORE, RESPECT:
		return look924(p)
	case NOT:
		return look896(p)
	case PLUS, DASH, TILDE:
		return look897(p)
	}
	return look918(p)
}

func look926(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, OR, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look867(p)
	case DIV:
		return look912(p)
	case EXCEPT, INTERSECT, MINUS:
		return look880(p)
	case LIMIT:
		return look881(p)
	case NOT:
		return look915(p)
	case REGEXP, RLIKE:
		return look916(p)
	case LPAREN:
		return look925(p)
	case PLUS, DASH:
		return look303(p)
	}
	return 1
}

func look927(p *base.Parser) int {
	switch p.LA(4) {
	case AS:
		return 1
	}
	return 2
}

func look928(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, AND, BETWEEN, IN, IS, LIKE, NOT, OR, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look867(p)
	case DIV, EXCEPT, INTERSECT, LIMIT, MINUS, REGEXP, RLIKE:
		return look927(p)
	}
	return 1
}

func look929(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, DIV, IN, IS, LIKE, NOT, OR, REGEXP, RLIKE, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	}
	return 1
}

func look930(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA:
		return undecided
	}
	return 2
}

func look931(p *base.Parser) int {
	switch p.LA(5) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, NOT, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING,
		WITH:
		return 1
	case CAST, EXISTS:
		return look52(p)
	}
	return look930(p)
}

func look932(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look929(p)
	case COMMA:
		return look931(p)
	}
	return 2
}

func look933(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MAP, MINUS, ON, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, USING, WHERE, WINDOW,
		RPAREN, COMMA:
		return 1
	}
	return 2
}

func look934(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look933(p)
	case COMMA:
		return look931(p)
	}
	return 2
}

func look935(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER:
		return look934(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, FROM, NOT, SELECT, LPAREN, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ALL, AS, BETWEEN, BY, ELSE, END, IN, INSERT, INTO, IS, LATERAL, LIKE, TABLE, THEN, UNION, UNIQUEJOIN, USING:
		return 1
	case CAST, EXISTS:
		return look43(p)
	case WITH:
		return look850(p)
	}
	return look932(p)
}

func look936(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case ANTI, CROSS, INNER:
		return look854(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look855(p)
	case EXCEPT, INTERSECT, MINUS:
		return look863(p)
	case FULL, RIGHT:
		return look864(p)
	case LEFT:
		return look865(p)
	case LIMIT:
		return look866(p)
	case MAP, REDUCE:
		return look905(p)
	case QUALIFY:
		return look926(p)
	case WINDOW:
		return look928(p)
	case LPAREN:
		return look935(p)
	}
	return 2
}

func look937(p *base.Parser) int {
	switch p.LA(3) {
	case AS:
		return 2
	}
	return 1
}

func look938(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, LPAREN, RPAREN, COMMA:
		return 1
	case ANTI, CROSS, INNER:
		return look854(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look855(p)
	case EXCEPT, FULL, INTERSECT, LEFT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, RIGHT, WINDOW:
		return look937(p)
	}
	return 2
}

func look939(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, CROSS, FULL, GROUP, HAVING, INNER, INSERT, JOIN, LATERAL, LEFT, MAP, ON, ORDER, REDUCE, RIGHT, SELECT,
		UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, SORT:
		return look604(p)
	case EXCEPT, INTERSECT, MINUS:
		return look852(p)
	case LIMIT:
		return look853(p)
	case QUALIFY:
		return look936(p)
	case WINDOW:
		return look938(p)
	}
	return 1
}

func look940(p *base.Parser) int {
	switch p.LA(2) {
	case ALL, DISTINCT, VALUES, LPAREN:
		return 2
	case MAP, REDUCE:
		return look819(p)
	case SELECT:
		return look849(p)
	}
	return 1
}

func look941(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case ANTI, CROSS, INNER:
		return look854(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look855(p)
	case EXCEPT, INTERSECT, MINUS:
		return look863(p)
	case FULL, RIGHT:
		return look864(p)
	case LEFT:
		return look865(p)
	case LIMIT:
		return look866(p)
	case MAP, REDUCE:
		return look905(p)
	case QUALIFY:
		return look926(p)
	case WINDOW:
		return look928(p)
	}
	return 2
}

func look942(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, ON, SELECT, UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case ANTI, CROSS, INNER:
		return look854(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look855(p)
	case EXCEPT, FULL, INTERSECT, LEFT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, RIGHT, WINDOW:
		return look937(p)
	}
	return 2
}

func look943(p *base.Parser) int {
	switch p.LA(1) {
	case EOF, CROSS, FULL, GROUP, HAVING, INNER, INSERT, JOIN, LATERAL, LEFT, MAP, ON, ORDER, REDUCE, RIGHT, SELECT,
		UNION, USING, WHERE, RPAREN, COMMA:
		return 2
	case CLUSTER, DISTRIBUTE, SORT:
		return look604(p)
	case EXCEPT, INTERSECT, MINUS:
		return look940(p)
	case LIMIT:
		return look853(p)
	case QUALIFY:
		return look941(p)
	case WINDOW:
		return look942(p)
	}
	return 1
}

func look944(p *base.Parser) int {
	switch p.LA(2) {
	case VIEW:
		return 1
	}
	return 2
}

func look945(p *base.Parser) int {
	switch p.LA(1) {
	case LATERAL:
		return look944(p)
	}
	return 2
}

func look946(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, LEFT, LIMIT, MINUS, ORDER, RIGHT, SORT:
		return undecided
	case JOIN, LATERAL, UNION, RPAREN, COMMA:
		return 3
	}
	return 2
}

func look947(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 3
}

func look948(p *base.Parser) int {
	switch p.LA(6) {
	case FORMAT:
		return 2
	}
	return 3
}

func look949(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return undecided
	case ON:
		return 3
	}
	return 2
}

func look950(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case LATERAL, TABLE:
		return 3
	}
	return undecided
}

func look951(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case LPAREN:
		return look949(p)
	case COMMA:
		return look950(p)
	case DOT:
		return look886(p)
	}
	return 3
}

func look952(p *base.Parser) int {
	switch p.LA(6) {
	case ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER,
		RIGHT, SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return undecided
	}
	return 2
}

func look953(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look952(p)
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case LPAREN:
		return look949(p)
	case COMMA:
		return look950(p)
	case DOT:
		return look886(p)
	}
	return 3
}

func look954(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case COMMA:
		return look950(p)
	case DOT:
		return look886(p)
	}
	return 3
}

func look955(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH,
		MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case GLUED:
		return look952(p)
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case LPAREN:
		return look949(p)
	case COMMA:
		return look950(p)
	case DOT:
		return look886(p)
	}
	return 3
}

func look956(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case LPAREN:
		return look949(p)
	case COMMA:
		return look950(p)
	case DOT:
		return look886(p)
	}
	return 3
}

func look957(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case ON:
		return 3
	}
	return undecided
}

func look958(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case LPAREN:
		return look957(p)
	case COMMA:
		return look950(p)
	case DOT:
		return look886(p)
	}
	return 3
}

func look959(p *base.Parser) int {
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

func look960(p *base.Parser) int {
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

func look961(p *base.Parser) int {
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

func look962(p *base.Parser) int {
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

func look963(p *base.Parser) int {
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

func look964(p *base.Parser) int {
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

func look965(p *base.Parser) int {
	switch p.LA(6) {
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 2
	case TABLE:
		return 3
	}
	return undecided
}

func look966(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER:
		return look960(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look961(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look962(p)
	case FROM, SELECT, WITH:
		return undecided
	case INTERVAL:
		return look963(p)
	case MAP, REDUCE:
		return look964(p)
	case TABLE:
		return 3
	case LPAREN:
		return look965(p)
	}
	return look959(p)
}

func look967(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER:
		return look953(p)
	case NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE, NOT, NULL,
		TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case ANY, CUBE, ROLLUP, SOME, TRANSFORM, VALUES:
		return look954(p)
	case DATE, TIMESTAMP, TIMESTAMPLOCALTZ:
		return look955(p)
	case INTERVAL:
		return look956(p)
	case LATERAL, TABLE:
		return 3
	case UNNEST:
		return look958(p)
	case LPAREN:
		return look966(p)
	}
	return look951(p)
}

func look968(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER,
		RIGHT, SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return look967(p)
	}
	return 2
}

func look969(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, BY, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS,
		ORDER, RIGHT, SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return look967(p)
	}
	return 2
}

func look970(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN:
		return 3
	}
	return 2
}

func look971(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, COMMA, DOT, STAR, SLASH, MODULO, AMPERSAND, PIPE,
		CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 3
	case DIV, RECORDWRITER, REGEXP, RLIKE, ROW, LPAREN, PLUS, DASH:
		return undecided
	}
	return 2
}

func look972(p *base.Parser) int {
	switch p.LA(6) {
	case NULLS:
		return 2
	}
	return 3
}

func look973(p *base.Parser) int {
	switch p.LA(6) {
	case BETWEEN, IN, LIKE:
		return 2
	case REGEXP, RLIKE:
		return undecided
	}
	return 3
}

func look974(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, RPAREN, STAR:
		return 2
	case FROM, SELECT, WITH:
		return 3
	}
	return undecided
}

func look975(p *base.Parser) int {
	switch p.LA(6) {
	case RECORDWRITER, ROW:
		return undecided
	case USING, COMMA:
		return 3
	}
	return 2
}

func look976(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, OR, RPAREN, LBRACKET, COMMA, DOT, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET,
		EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look971(p)
	case IGNORE, RESPECT:
		return look972(p)
	case NOT:
		return look973(p)
	case LPAREN:
		return look974(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look975(p)
	}
	return 3
}

func look977(p *base.Parser) int {
	switch p.LA(5) {
	case LPAREN:
		return 3
	}
	return 2
}

func look978(p *base.Parser) int {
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

func look979(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return 3
	}
	return 2
}

func look980(p *base.Parser) int {
	switch p.LA(5) {
	case FROM, SELECT, WITH:
		return undecided
	case MAP, REDUCE:
		return look978(p)
	case VALUES:
		return look979(p)
	case LPAREN:
		return look120(p)
	}
	return 2
}

func look981(p *base.Parser) int {
	switch p.LA(4) {
	case FROM, SELECT, WITH:
		return 3
	case MAP, REDUCE:
		return look976(p)
	case VALUES:
		return look977(p)
	case LPAREN:
		return look980(p)
	}
	return 2
}

func look982(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, ANTI, CLUSTER, CROSS, DISTINCT, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT,
		MAP, MINUS, ORDER, REDUCE, RIGHT, SELECT, SORT, UNION, VALUES, RPAREN:
		return 3
	case LPAREN:
		return look981(p)
	case COMMA:
		return look967(p)
	}
	return 2
}

func look983(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER,
		RIGHT, SORT, SYSTEM_TIME, SYSTEM_VERSION, UNION, RPAREN:
		return 3
	case COMMA:
		return look967(p)
	}
	return 2
}

func look984(p *base.Parser) int {
	switch p.LA(3) {
	case JOIN, OUTER:
		return 3
	}
	return 2
}

func look985(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, JOIN, OUTER, SEMI:
		return 3
	}
	return 2
}

func look986(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER, ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL,
		LEFT, LIMIT, MINUS, ORDER, RIGHT, SORT, UNION, RPAREN:
		return 3
	case COMMA:
		return look967(p)
	}
	return 2
}

func look987(p *base.Parser) int {
	switch p.LA(3) {
	case BY:
		return 3
	}
	return 2
}

func look988(p *base.Parser) int {
	switch p.LA(6) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, OVER, USING, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, IGNORE, RECORDWRITER, REGEXP, RESPECT, RLIKE, ROW, WITHIN, COMMA:
		return undecided
	}
	return 3
}

func look989(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look988(p)
	}
	return 2
}

func look990(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 3
	case RPAREN:
		return look988(p)
	}
	return 2
}

func look991(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 3
	}
	return 2
}

func look992(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 2
}

func look993(p *base.Parser) int {
	switch p.LA(4) {
	case WORD:
		return look989(p)
	case PLACEHOLDER, GLUED:
		return look990(p)
	case NUMBER:
		return look991(p)
	case BUCKET:
		return look992(p)
	}
	return 2
}

func look994(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return look993(p)
	}
	return 2
}

func look995(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return undecided
	}
	return 2
}

func look996(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look988(p)
	case COMMA, EQ:
		return look995(p)
	}
	return 2
}

func look997(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look996(p)
	}
	return 2
}

func look998(p *base.Parser) int {
	switch p.LA(3) {
	case ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, INNER, INTERSECT, JOIN, LATERAL, LEFT, LIMIT, MINUS, ORDER,
		RIGHT, SORT, UNION, RPAREN:
		return 3
	case LPAREN:
		return look997(p)
	case COMMA:
		return look967(p)
	}
	return 2
}

func look999(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DAY, DAYS, HOUR, HOURS, MINUTE, MINUTES, MONTH, MONTHS, SECOND, SECONDS, YEAR, YEARS:
		return look952(p)
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case COMMA:
		return look950(p)
	}
	return 3
}

func look1000(p *base.Parser) int {
	switch p.LA(6) {
	case RPAREN, COMMA, EQ:
		return undecided
	}
	return 2
}

func look1001(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look1000(p)
	}
	return 2
}

func look1002(p *base.Parser) int {
	switch p.LA(5) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look930(p)
	}
	return 2
}

func look1003(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look999(p)
	case COMMA:
		return look1001(p)
	case EQ:
		return look1002(p)
	}
	return 2
}

func look1004(p *base.Parser) int {
	switch p.LA(5) {
	case AND, BETWEEN, IN, IS, LIKE, NOT, OR, USING, LBRACKET, DOT, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 2
	case DIV, REGEXP, RLIKE:
		return look946(p)
	case RECORDWRITER:
		return look947(p)
	case ROW:
		return look948(p)
	case COMMA:
		return look950(p)
	}
	return 3
}

func look1005(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look1004(p)
	case COMMA:
		return look1001(p)
	case EQ:
		return look1002(p)
	}
	return 2
}

func look1006(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, STRING_LITERAL:
		return look1003(p)
	case GLUED:
		return look1005(p)
	case ON:
		return 3
	}
	return 2
}

func look1007(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, NUMBER, STRING_LITERAL, CHARSET, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, EXISTS, FALSE,
		GROUP, MAP, NOT, NULL, OUTER, OVER, PARTITION, REDUCE, TRUE, QUESTION, PLUS, DASH, STAR, TILDE:
		return 2
	case AS, JOIN, LATERAL, UNION, RPAREN, COMMA, DOT:
		return 3
	case CLUSTER, DISTRIBUTE, SORT:
		return look969(p)
	case CROSS, INNER:
		return look970(p)
	case EXCEPT, INTERSECT, MINUS:
		return look982(p)
	case FOR:
		return look983(p)
	case FULL, RIGHT:
		return look984(p)
	case LEFT:
		return look985(p)
	case LIMIT:
		return look986(p)
	case ORDER:
		return look987(p)
	case TABLESAMPLE:
		return look994(p)
	case TBLPROPERTIES:
		return look998(p)
	case LPAREN:
		return look1006(p)
	}
	return look968(p)
}

func look1008(p *base.Parser) int {
	switch p.LA(6) {
	case BY:
		return undecided
	}
	return 3
}

func look1009(p *base.Parser) int {
	switch p.LA(6) {
	case ALL, DISTINCT, MAP, REDUCE, SELECT, VALUES, LPAREN:
		return undecided
	}
	return 3
}

func look1010(p *base.Parser) int {
	switch p.LA(6) {
	case PLACEHOLDER, GLUED, NUMBER:
		return undecided
	}
	return 3
}

func look1011(p *base.Parser) int {
	switch p.LA(6) {
	case LPAREN:
		return undecided
	}
	return 3
}

func look1012(p *base.Parser) int {
	switch p.LA(5) {
	case CLUSTER, DISTRIBUTE, SORT:
		return look1008(p)
	case EXCEPT, INTERSECT, MINUS:
		return look1009(p)
	case LIMIT:
		return look1010(p)
	case ORDER, UNION:
		return undecided
	case RPAREN:
		return 2
	case COMMA:
		return look1011(p)
	}
	return 3
}

func look1013(p *base.Parser) int {
	switch p.LA(4) {
	case RPAREN:
		return look1012(p)
	case COMMA:
		return look1001(p)
	case EQ:
		return look1002(p)
	}
	return 2
}

func look1014(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return look1013(p)
	case ON:
		return 3
	}
	return 2
}

func look1015(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return look1014(p)
	}
	return 3
}

func look1016(p *base.Parser) int {
	switch p.LA(1) {
	case FROM, SELECT, WITH:
		return 1
	case MAP, REDUCE:
		return look1007(p)
	case VALUES:
		return look1015(p)
	}
	return 3
}

func look1017(p *base.Parser) int {
	switch p.LA(1) {
	case TBLPROPERTIES:
		return look257(p)
	case LPAREN:
		return 1
	}
	return 2
}

func look1018(p *base.Parser) int {
	switch p.LA(2) {
	case SYSTEM_TIME, SYSTEM_VERSION:
		return 1
	}
	return 2
}

func look1019(p *base.Parser) int {
	switch p.LA(1) {
	case FOR:
		return look1018(p)
	}
	return 2
}

func look1020(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN:
		return 4
	}
	return 2
}

func look1021(p *base.Parser) int {
	switch p.LA(2) {
	case RPAREN:
		return 5
	}
	return 2
}

func look1022(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER:
		return look1020(p)
	case GLUED:
		return look1021(p)
	case NUMBER:
		return 2
	case BUCKET:
		return 1
	}
	return 3
}

func look1023(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return 2
	}
	return look798(p)
}

func look1024(p *base.Parser) int {
	switch p.LA(1) {
	case WORD:
		return look608(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look604(p)
	case ORDER, PARTITION, RPAREN:
		return 2
	}
	return 1
}

func look1025(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN, DOT:
		return 2
	}
	return 1
}

func look1026(p *base.Parser) int {
	switch p.LA(1) {
	case OUTER:
		return look1025(p)
	}
	return 2
}

func look1027(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, FROM, RPAREN:
		return 1
	case INSERT, LATERAL, MAP, REDUCE, SELECT:
		return 2
	}
	return undecided
}

func look1028(p *base.Parser) int {
	switch p.LA(5) {
	case CHARSET, HINT, ALL, CASE, CAST, DISTINCT, EXISTS, NOT, LPAREN, PLUS, DASH, TILDE:
		return undecided
	}
	return look1027(p)
}

func look1029(p *base.Parser) int {
	switch p.LA(4) {
	case ALL, DISTINCT, FROM, VALUES, LPAREN:
		return 1
	case MAP, REDUCE:
		return undecided
	case SELECT:
		return look1028(p)
	}
	return 2
}

func look1030(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 1
	}
	return 2
}

func look1031(p *base.Parser) int {
	switch p.LA(5) {
	case JOIN:
		return 2
	}
	return 1
}

func look1032(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, DISTINCT, VALUES:
		return 2
	case MAP, REDUCE, SELECT:
		return undecided
	case LPAREN:
		return look230(p)
	}
	return 1
}

func look1033(p *base.Parser) int {
	switch p.LA(5) {
	case JOIN, OUTER:
		return 2
	}
	return 1
}

func look1034(p *base.Parser) int {
	switch p.LA(5) {
	case ANTI, JOIN, OUTER, SEMI:
		return 2
	}
	return 1
}

func look1035(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, SLASH, MODULO, AMPERSAND,
		PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look88(p)
	case DIV, REGEXP, RLIKE:
		return look44(p)
	case EXCEPT, INTERSECT, MINUS:
		return look154(p)
	case LIMIT:
		return look155(p)
	case MAP, REDUCE:
		return look93(p)
	case NOT:
		return look46(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	case STAR:
		return look48(p)
	}
	return 2
}

func look1036(p *base.Parser) int {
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

func look1037(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, OR, SELECT, UNION, RPAREN, LBRACKET, DOT, STAR, SLASH, MODULO,
		AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look88(p)
	case DIV, REGEXP, RLIKE:
		return look882(p)
	case EXCEPT, INTERSECT, MINUS:
		return look154(p)
	case LIMIT:
		return look155(p)
	case MAP, REDUCE:
		return look1036(p)
	case NOT:
		return look46(p)
	case LPAREN:
		return look47(p)
	case PLUS, DASH:
		return undecided
	}
	return 2
}

func look1038(p *base.Parser) int {
	switch p.LA(6) {
	case AS:
		return 2
	}
	return 1
}

func look1039(p *base.Parser) int {
	switch p.LA(5) {
	case EOF, AND, BETWEEN, IN, INSERT, IS, LIKE, NOT, OR, SELECT, UNION, LPAREN, RPAREN, LBRACKET, DOT, PLUS, DASH,
		STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		return 1
	case CLUSTER, DISTRIBUTE, ORDER, SORT:
		return look88(p)
	case DIV, EXCEPT, INTERSECT, LIMIT, MAP, MINUS, REDUCE, REGEXP, RLIKE:
		return look1038(p)
	}
	return 2
}

func look1040(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 2
	case ANTI, CROSS, INNER:
		return look1031(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look227(p)
	case EXCEPT, INTERSECT, MINUS:
		return look1032(p)
	case FULL, RIGHT:
		return look1033(p)
	case LEFT:
		return look1034(p)
	case LIMIT:
		return look232(p)
	case MAP, REDUCE:
		return look1035(p)
	case QUALIFY:
		return look1037(p)
	case WINDOW:
		return look1039(p)
	}
	return 1
}

func look1041(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, HAVING, INSERT, JOIN, LATERAL, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 2
	case ANTI, CROSS, INNER:
		return look1031(p)
	case CLUSTER, DISTRIBUTE, GROUP, ORDER, SORT:
		return look227(p)
	case EXCEPT, FULL, INTERSECT, LEFT, LIMIT, MAP, MINUS, QUALIFY, REDUCE, RIGHT, WINDOW:
		return look168(p)
	}
	return 1
}

func look1042(p *base.Parser) int {
	switch p.LA(3) {
	case EOF, CROSS, FULL, GROUP, HAVING, INNER, INSERT, JOIN, LATERAL, LEFT, MAP, ON, ORDER, REDUCE, RIGHT, SELECT,
		UNION, USING, WHERE, RPAREN, COMMA:
		return 1
	case ANTI:
		return look78(p)
	case CLUSTER, DISTRIBUTE, SORT:
		return look124(p)
	case EXCEPT, INTERSECT, MINUS:
		return look1029(p)
	case LIMIT:
		return look1030(p)
	case QUALIFY:
		return look1040(p)
	case WINDOW:
		return look1041(p)
	}
	return 2
}

func look1043(p *base.Parser) int {
	switch p.LA(3) {
	case TABLE:
		return 2
	}
	return 1
}

func look1044(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return 2
	}
	return 1
}

func look1045(p *base.Parser) int {
	switch p.LA(2) {
	case ALL, AS, BETWEEN, BY, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS, FALSE, IN, INSERT, INTO,
		IS, LIKE, NULL, THEN, TRUE, UNION, UNIQUEJOIN, USING, WITH:
		return 1
	case LATERAL:
		return look1043(p)
	case TABLE:
		return look1044(p)
	case LPAREN:
		return 2
	}
	return look1042(p)
}

func look1046(p *base.Parser) int {
	switch p.LA(1) {
	case COMMA:
		return look1045(p)
	}
	return 2
}

func look1047(p *base.Parser) int {
	switch p.LA(6) {
	case EOF, GROUP, HAVING, INSERT, MAP, ORDER, REDUCE, SELECT, UNION, WHERE, RPAREN, COMMA:
		return 1
	case CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, QUALIFY, SORT, WINDOW:
		return undecided
	}
	return 2
}

func look1048(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN:
		return look1047(p)
	}
	return 1
}

func look1049(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 2
	case RPAREN:
		return look1047(p)
	}
	return 1
}

func look1050(p *base.Parser) int {
	switch p.LA(5) {
	case PERCENT, ROWS:
		return 2
	}
	return 1
}

func look1051(p *base.Parser) int {
	switch p.LA(4) {
	case WORD:
		return look1048(p)
	case PLACEHOLDER, GLUED:
		return look1049(p)
	case NUMBER:
		return look1050(p)
	case BUCKET:
		return look232(p)
	}
	return 1
}

func look1052(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return look1051(p)
	}
	return 1
}

func look1053(p *base.Parser) int {
	switch p.LA(2) {
	case AS, LPAREN, DOT:
		return 2
	case TABLESAMPLE:
		return look1052(p)
	}
	return 1
}

func look1054(p *base.Parser) int {
	switch p.LA(1) {
	case PRESERVE:
		return look1053(p)
	}
	return 2
}

func look1055(p *base.Parser) int {
	switch p.LA(3) {
	case RPAREN, COMMA:
		return 1
	}
	return 2
}

func look1056(p *base.Parser) int {
	switch p.LA(2) {
	case FROM, SELECT, LPAREN:
		return 2
	case MAP, REDUCE, WITH:
		return look1055(p)
	case VALUES:
		return look1044(p)
	}
	return 1
}

func look1057(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return look1056(p)
	}
	return 2
}

func look1058(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 1
	}
	return 2
}

func look1059(p *base.Parser) int {
	switch p.LA(1) {
	case STORED:
		return look1058(p)
	}
	return 2
}

func look1060(p *base.Parser) int {
	switch p.LA(3) {
	case DOT, EQ:
		return 2
	}
	return 1
}

func look1061(p *base.Parser) int {
	switch p.LA(2) {
	case SET:
		return look1060(p)
	}
	return 2
}

func look1062(p *base.Parser) int {
	switch p.LA(1) {
	case SET:
		return look1061(p)
	}
	return 1
}

func look1063(p *base.Parser) int {
	switch p.LA(2) {
	case NOT:
		return 1
	}
	return 2
}

func look1064(p *base.Parser) int {
	switch p.LA(1) {
	case IF:
		return look1063(p)
	}
	return 2
}

func look1065(p *base.Parser) int {
	switch p.LA(3) {
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED:
		return 2
	}
	return 1
}

func look1066(p *base.Parser) int {
	switch p.LA(2) {
	case FILE:
		return look1065(p)
	}
	return 1
}

func look1067(p *base.Parser) int {
	switch p.LA(1) {
	case LIKE:
		return look1066(p)
	case LPAREN:
		return 3
	}
	return 4
}

func look1068(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 1
	}
	return 2
}

func look1069(p *base.Parser) int {
	switch p.LA(3) {
	case CHECK:
		return undecided
	case FOREIGN:
		return 1
	case PRIMARY:
		return look260(p)
	case UNIQUE:
		return look1068(p)
	}
	return 2
}

func look1070(p *base.Parser) int {
	switch p.LA(3) {
	case LT:
		return 2
	}
	return 1
}

func look1071(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, BIGINT, BINARY, BOOLEAN, DATE, DATETIME, DEC, DECIMAL, DOUBLE, FLOAT, INT, INTEGER,
		NUMERIC, REAL, SMALLINT, STRING, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, VARIANT:
		return look1069(p)
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1070(p)
	case CHAR, VARCHAR:
		return look1044(p)
	}
	return 1
}

func look1072(p *base.Parser) int {
	switch p.LA(2) {
	case KEY:
		return 1
	}
	return 2
}

func look1073(p *base.Parser) int {
	switch p.LA(1) {
	case CHECK, UNIQUE:
		return look257(p)
	case CONSTRAINT:
		return look1071(p)
	case FOREIGN, PRIMARY:
		return look1072(p)
	}
	return 2
}

func look1074(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, AFTER, CASCADE, FIRST, RESTRICT, RPAREN, COMMA:
		return 2
	}
	return 1
}

func look1075(p *base.Parser) int {
	switch p.LA(1) {
	case PLACEHOLDER, GLUED:
		return look1074(p)
	}
	return 1
}

func look1076(p *base.Parser) int {
	switch p.LA(2) {
	case NULL:
		return 4
	}
	return 3
}

func look1077(p *base.Parser) int {
	switch p.LA(1) {
	case DISABLE:
		return 2
	case ENABLE:
		return 1
	case ENFORCED:
		return 3
	case NOT:
		return look1076(p)
	}
	return 4
}

func look1078(p *base.Parser) int {
	switch p.LA(3) {
	case RPAREN, COMMA:
		return 2
	}
	return 1
}

func look1079(p *base.Parser) int {
	switch p.LA(5) {
	case RPAREN, COMMA:
		return 2
	}
	return 1
}

func look1080(p *base.Parser) int {
	switch p.LA(5) {
	case COMMA:
		return undecided
	}
	return 1
}

func look1081(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED:
		return look1080(p)
	}
	return look1079(p)
}

func look1082(p *base.Parser) int {
	switch p.LA(3) {
	case COMMA:
		return look1081(p)
	}
	return 1
}

func look1083(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED:
		return look1082(p)
	}
	return look1078(p)
}

func look1084(p *base.Parser) int {
	switch p.LA(1) {
	case LPAREN:
		return look1083(p)
	}
	return 3
}

func look1085(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 2
	}
	return 3
}

func look1086(p *base.Parser) int {
	switch p.LA(1) {
	case BUCKET, TRUNCATE:
		return look1085(p)
	case DAY, DAYS, HOUR, HOURS, IDENTITY, MONTH, MONTHS, YEAR, YEARS:
		return look798(p)
	}
	return 3
}

func look1087(p *base.Parser) int {
	switch p.LA(2) {
	case LPAREN:
		return 3
	}
	return 2
}

func look1088(p *base.Parser) int {
	switch p.LA(1) {
	case ZORDER:
		return look1087(p)
	case LPAREN:
		return 1
	}
	return 2
}

func look1089(p *base.Parser) int {
	switch p.LA(3) {
	case DIRECTORIES:
		return 1
	}
	return 2
}

func look1090(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 2
	}
	return look1089(p)
}

func look1091(p *base.Parser) int {
	switch p.LA(1) {
	case STORED:
		return look1090(p)
	}
	return 2
}

func look1092(p *base.Parser) int {
	switch p.LA(3) {
	case TERMINATED:
		return 1
	}
	return 2
}

func look1093(p *base.Parser) int {
	switch p.LA(2) {
	case KEYS:
		return look1092(p)
	}
	return 2
}

func look1094(p *base.Parser) int {
	switch p.LA(1) {
	case MAP:
		return look1093(p)
	}
	return 2
}

func look1095(p *base.Parser) int {
	switch p.LA(2) {
	case EXISTS:
		return 1
	}
	return 2
}

func look1096(p *base.Parser) int {
	switch p.LA(1) {
	case IF:
		return look1095(p)
	}
	return 2
}

func look1097(p *base.Parser) int {
	switch p.LA(2) {
	case COLUMNS:
		return 1
	}
	return 2
}

func look1098(p *base.Parser) int {
	switch p.LA(2) {
	case COLUMN:
		return 1
	}
	return 2
}

func look1099(p *base.Parser) int {
	switch p.LA(2) {
	case SKEWED, STORED:
		return 2
	}
	return 1
}

func look1100(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1068(p)
	}
	return 2
}

func look1101(p *base.Parser) int {
	switch p.LA(2) {
	case TO:
		return look1100(p)
	}
	return 2
}

func look1102(p *base.Parser) int {
	switch p.LA(2) {
	case OWNER, PARTITION, TBLPROPERTIES, WRITE:
		return 2
	}
	return 1
}

func look1103(p *base.Parser) int {
	switch p.LA(2) {
	case TBLPROPERTIES:
		return 2
	}
	return 1
}

func look1104(p *base.Parser) int {
	switch p.LA(1) {
	case ADD, REPLACE:
		return look1097(p)
	case CHANGE, CLUSTERED, COMPACT, CONCATENATE, DISABLE, ENABLE, INTO, UPDATE:
		return 1
	case DROP:
		return look1098(p)
	case NOT:
		return look1099(p)
	case PARTITION:
		return look257(p)
	case RENAME:
		return look1101(p)
	case SET:
		return look1102(p)
	case UNSET:
		return look1103(p)
	}
	return 2
}

func look1105(p *base.Parser) int {
	switch p.LA(2) {
	case STATISTICS:
		return 7
	}
	return 11
}

func look1106(p *base.Parser) int {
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
		return look1105(p)
	}
	return 1
}

func look1107(p *base.Parser) int {
	switch p.LA(2) {
	case IF, PARTITION:
		return 4
	}
	return 7
}

func look1108(p *base.Parser) int {
	switch p.LA(2) {
	case CONSTRAINT:
		return 8
	case IF, PARTITION:
		return 5
	case STATISTICS:
		return 18
	}
	return 10
}

func look1109(p *base.Parser) int {
	switch p.LA(2) {
	case TO:
		return 1
	}
	return 10
}

func look1110(p *base.Parser) int {
	switch p.LA(2) {
	case TBLPROPERTIES:
		return 2
	}
	return 16
}

func look1111(p *base.Parser) int {
	switch p.LA(1) {
	case ADD:
		return look1107(p)
	case ARCHIVE, UNARCHIVE:
		return 14
	case CONVERT:
		return 17
	case DROP:
		return look1108(p)
	case EXCHANGE:
		return 15
	case NOT:
		return 12
	case PARTITION:
		return 6
	case RENAME:
		return look1109(p)
	case SET:
		return look1110(p)
	case SKEWED:
		return 9
	case TOUCH:
		return 13
	case UNSET:
		return 3
	case WRITE:
		return 11
	}
	return 10
}

func look1112(p *base.Parser) int {
	switch p.LA(4) {
	case CHECK, COMMENT, CONSTRAINT, DEFAULT, NOT, PRIMARY, REFERENCES, UNIQUE:
		return 2
	}
	return 1
}

func look1113(p *base.Parser) int {
	switch p.LA(4) {
	case LT:
		return 2
	}
	return 1
}

func look1114(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRIMARY, REFERENCES, RESTRICT, UNIQUE:
		return 2
	}
	return 1
}

func look1115(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		LPAREN:
		return 2
	}
	return 1
}

func look1116(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRECISION, PRIMARY, REFERENCES, RESTRICT,
		UNIQUE:
		return 2
	}
	return 1
}

func look1117(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, AFTER, CASCADE, CHECK, COMMENT, CONSTRAINT, DEFAULT, FIRST, NOT, PRIMARY, REFERENCES, RESTRICT, UNIQUE,
		WITH:
		return 2
	}
	return 1
}

func look1118(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED:
		return look1112(p)
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1113(p)
	case BIGINT, BINARY, BOOLEAN, DATE, DATETIME, FLOAT, INT, INTEGER, REAL, SMALLINT, STRING, TIMESTAMPLOCALTZ,
		TINYINT, VARIANT:
		return look1114(p)
	case CHAR, VARCHAR:
		return look43(p)
	case DEC, DECIMAL, NUMERIC:
		return look1115(p)
	case DOUBLE:
		return look1116(p)
	case TIMESTAMP:
		return look1117(p)
	}
	return 1
}

func look1119(p *base.Parser) int {
	switch p.LA(5) {
	case LT:
		return 1
	}
	return 2
}

func look1120(p *base.Parser) int {
	switch p.LA(4) {
	case PLACEHOLDER, GLUED, BIGINT, BINARY, BOOLEAN, DATE, DATETIME, DEC, DECIMAL, DOUBLE, FLOAT, INT, INTEGER,
		NUMERIC, REAL, SMALLINT, STRING, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, VARIANT:
		return 1
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1119(p)
	case CHAR, VARCHAR:
		return look260(p)
	}
	return 2
}

func look1121(p *base.Parser) int {
	switch p.LA(4) {
	case EOF:
		return 2
	}
	return 1
}

func look1122(p *base.Parser) int {
	switch p.LA(4) {
	case EOF, CASCADE, RESTRICT:
		return 2
	}
	return 1
}

func look1123(p *base.Parser) int {
	switch p.LA(3) {
	case EOF:
		return 2
	case PLACEHOLDER, GLUED:
		return look1112(p)
	case AFTER:
		return look1120(p)
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		return look1113(p)
	case BIGINT, BINARY, BOOLEAN, DATE, DATETIME, FLOAT, INT, INTEGER, REAL, SMALLINT, STRING, TIMESTAMPLOCALTZ,
		TINYINT, VARIANT:
		return look1114(p)
	case CASCADE, RESTRICT:
		return look1121(p)
	case CHAR, VARCHAR:
		return look43(p)
	case DEC, DECIMAL, NUMERIC:
		return look1115(p)
	case DOUBLE:
		return look1116(p)
	case FIRST:
		return look1122(p)
	case TIMESTAMP:
		return look1117(p)
	}
	return 1
}

func look1124(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED:
		return look1123(p)
	}
	return look1118(p)
}

func look1125(p *base.Parser) int {
	switch p.LA(1) {
	case COLUMN:
		return look1124(p)
	}
	return 2
}

func look1126(p *base.Parser) int {
	switch p.LA(2) {
	case SET:
		return look1044(p)
	}
	return 1
}

func look1127(p *base.Parser) int {
	switch p.LA(1) {
	case COLUMN:
		return look1126(p)
	}
	return 2
}

func look1128(p *base.Parser) int {
	switch p.LA(1) {
	case DELETE:
		return 6
	case EXPIRE_SNAPSHOTS:
		return 5
	case FAST:
		return 3
	case FAST_FORWARD:
		return look257(p)
	case ROLLBACK, SET_CURRENT_SNAPSHOT:
		return 1
	}
	return 4
}

func look1129(p *base.Parser) int {
	switch p.LA(2) {
	case TAG:
		return 2
	}
	return 1
}

func look1130(p *base.Parser) int {
	switch p.LA(1) {
	case AS:
		return 3
	case FOR:
		return look1129(p)
	}
	return 4
}

func look1131(p *base.Parser) int {
	switch p.LA(2) {
	case MACRO:
		return 2
	}
	return 1
}

func look1132(p *base.Parser) int {
	switch p.LA(1) {
	case TEMPORARY:
		return look1131(p)
	}
	return 1
}

func look1133(p *base.Parser) int {
	switch p.LA(2) {
	case ON:
		return 2
	}
	return 1
}

func look1134(p *base.Parser) int {
	switch p.LA(1) {
	case IF:
		return look1133(p)
	}
	return 2
}

func look1135(p *base.Parser) int {
	switch p.LA(2) {
	case TABLE:
		return 8
	}
	return 11
}

func look1136(p *base.Parser) int {
	switch p.LA(1) {
	case ALTER:
		return look1135(p)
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

func look1137(p *base.Parser) int {
	switch p.LA(6) {
	case GRANT:
		return 1
	}
	return 2
}

func look1138(p *base.Parser) int {
	switch p.LA(5) {
	case WITH:
		return look1137(p)
	case COMMA:
		return undecided
	}
	return 1
}

func look1139(p *base.Parser) int {
	switch p.LA(6) {
	case TO, COMMA:
		return undecided
	}
	return 1
}

func look1140(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1139(p)
	}
	return 2
}

func look1141(p *base.Parser) int {
	switch p.LA(4) {
	case TO:
		return undecided
	case COMMA:
		return look1140(p)
	}
	return 1
}

func look1142(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1141(p)
	}
	return 2
}

func look1143(p *base.Parser) int {
	switch p.LA(2) {
	case TO:
		return look1138(p)
	case COMMA:
		return look1142(p)
	}
	return 1
}

func look1144(p *base.Parser) int {
	switch p.LA(1) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1143(p)
	}
	return 2
}

func look1145(p *base.Parser) int {
	switch p.LA(6) {
	case ON, LPAREN:
		return 1
	}
	return undecided
}

func look1146(p *base.Parser) int {
	switch p.LA(5) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1145(p)
	}
	return 2
}

func look1147(p *base.Parser) int {
	switch p.LA(4) {
	case FROM:
		return undecided
	case COMMA:
		return look1146(p)
	}
	return 1
}

func look1148(p *base.Parser) int {
	switch p.LA(3) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1147(p)
	}
	return 2
}

func look1149(p *base.Parser) int {
	switch p.LA(2) {
	case FROM:
		return look1080(p)
	case COMMA:
		return look1148(p)
	}
	return 1
}

func look1150(p *base.Parser) int {
	switch p.LA(2) {
	case OPTION:
		return 1
	}
	return 2
}

func look1151(p *base.Parser) int {
	switch p.LA(1) {
	case ALL, INSERT, SELECT:
		return 1
	case ALTER, CREATE, DELETE, DROP, INDEX, LOCK, SHOW_DATABASE, UPDATE:
		return look1149(p)
	case GRANT:
		return look1150(p)
	}
	return 2
}

func look1152(p *base.Parser) int {
	switch p.LA(1) {
	case ADMIN:
		return look1150(p)
	}
	return 2
}

func look1153(p *base.Parser) int {
	switch p.LA(3) {
	case GROUP, ROLE, USER:
		return 2
	}
	return 1
}

func look1154(p *base.Parser) int {
	switch p.LA(2) {
	case FROM, COMMA:
		return 2
	case TO:
		return look1153(p)
	}
	return 1
}

func look1155(p *base.Parser) int {
	switch p.LA(1) {
	case ROLE:
		return look1154(p)
	}
	return 2
}

func look1156(p *base.Parser) int {
	switch p.LA(3) {
	case LPAREN:
		return 3
	}
	return 1
}

func look1157(p *base.Parser) int {
	switch p.LA(3) {
	case GROUP, ROLE, USER:
		return 3
	}
	return 1
}

func look1158(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, FROM, LPAREN, DOT:
		return 3
	case PARTITION:
		return look1156(p)
	case TO:
		return look1157(p)
	}
	return 1
}

func look1159(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 3
}

func look1160(p *base.Parser) int {
	switch p.LA(1) {
	case CONNECTOR, DATABASE, SCHEMA, SERVER:
		return look1158(p)
	case URI:
		return look1159(p)
	}
	return 3
}

func look1161(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	case PARTITION:
		return look1044(p)
	}
	return 1
}

func look1162(p *base.Parser) int {
	switch p.LA(1) {
	case EOF:
		return 3
	case DATABASE, SCHEMA:
		return look1161(p)
	}
	return 2
}

func look1163(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER, EQ:
		return 1
	}
	return 2
}

func look1164(p *base.Parser) int {
	switch p.LA(1) {
	case COMPACTIONID, ID:
		return look1163(p)
	}
	return 2
}

func look1165(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 2
	}
	return 1
}

func look1166(p *base.Parser) int {
	switch p.LA(3) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 2
	}
	return 1
}

func look1167(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	case LIMIT:
		return look1165(p)
	case ORDER:
		return look11(p)
	case PARTITION:
		return look1044(p)
	case POOL, STATUS, TYPE:
		return look1166(p)
	}
	return 1
}

func look1168(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, NUMBER:
		return 3
	}
	return 2
}

func look1169(p *base.Parser) int {
	switch p.LA(2) {
	case BY:
		return 3
	}
	return 2
}

func look1170(p *base.Parser) int {
	switch p.LA(2) {
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		return 3
	}
	return 2
}

func look1171(p *base.Parser) int {
	switch p.LA(1) {
	case EOF:
		return 3
	case DATABASE, SCHEMA:
		return look1167(p)
	case LIMIT:
		return look1168(p)
	case ORDER:
		return look1169(p)
	case POOL, STATUS, TYPE:
		return look1170(p)
	}
	return 2
}

func look1172(p *base.Parser) int {
	switch p.LA(5) {
	case EOF:
		return 1
	}
	return 3
}

func look1173(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return 3
	}
	return look1172(p)
}

func look1174(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return 3
	case DOT:
		return look1173(p)
	}
	return 1
}

func look1175(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 3
	}
	return 1
}

func look1176(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1175(p)
	case DOT:
		return look1173(p)
	}
	return 1
}

func look1177(p *base.Parser) int {
	switch p.LA(3) {
	case EOF:
		return 1
	case DOT:
		return look1173(p)
	}
	return 3
}

func look1178(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 3
	case EXTENDED:
		return look1176(p)
	case PARTITION:
		return look1177(p)
	}
	return look1174(p)
}

func look1179(p *base.Parser) int {
	switch p.LA(5) {
	case EOF:
		return 2
	}
	return 3
}

func look1180(p *base.Parser) int {
	switch p.LA(4) {
	case STRING_LITERAL:
		return 3
	}
	return look1179(p)
}

func look1181(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return 3
	case DOT:
		return look1180(p)
	}
	return 2
}

func look1182(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return 3
	}
	return 2
}

func look1183(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1182(p)
	case DOT:
		return look1180(p)
	}
	return 2
}

func look1184(p *base.Parser) int {
	switch p.LA(3) {
	case EOF:
		return 2
	case DOT:
		return look1180(p)
	}
	return 3
}

func look1185(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 3
	case STRING_LITERAL, ALL, AND, AS, BETWEEN, BY, CASE, CAST, CURRENT_DATE, CURRENT_TIMESTAMP, ELSE, END, EXISTS,
		FALSE, IN, INSERT, INTO, IS, LATERAL, LIKE, NOT, NULL, OR, TABLE, THEN, TRUE, UNION, UNIQUEJOIN, USING,
		WHEN, WITH, PLUS, DASH, STAR, SLASH, MODULO, AMPERSAND, PIPE, CONCAT, CARET, TILDE, EQ, NE, LT, LE, GT,
		GE, NULL_SAFE_EQ:
		return 2
	case EXTENDED:
		return look1183(p)
	case PARTITION:
		return look1184(p)
	}
	return look1181(p)
}

func look1186(p *base.Parser) int {
	switch p.LA(1) {
	case CATALOG, CONNECTOR, DATABASE, SCHEMA:
		return look1178(p)
	case FUNCTION:
		return look1185(p)
	}
	return 3
}

func look1187(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	}
	return 1
}

func look1188(p *base.Parser) int {
	switch p.LA(1) {
	case EXTENDED:
		return look1187(p)
	}
	return 2
}

func look1189(p *base.Parser) int {
	switch p.LA(4) {
	case LPAREN:
		return look389(p)
	}
	return 1
}

func look1190(p *base.Parser) int {
	switch p.LA(5) {
	case PARTITION:
		return look544(p)
	case DOT:
		return undecided
	}
	return 1
}

func look1191(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1189(p)
	case DOT:
		return look1190(p)
	}
	return 1
}

func look1192(p *base.Parser) int {
	switch p.LA(3) {
	case PARTITION:
		return look1189(p)
	case LPAREN:
		return 2
	case DOT:
		return look1190(p)
	}
	return 1
}

func look1193(p *base.Parser) int {
	switch p.LA(2) {
	case EOF, DOT:
		return 2
	case PARTITION:
		return look1192(p)
	}
	return look1191(p)
}

func look1194(p *base.Parser) int {
	switch p.LA(1) {
	case EXTENDED, FORMATTED, PRETTY:
		return look1193(p)
	}
	return 2
}

func look1195(p *base.Parser) int {
	switch p.LA(1) {
	case EOF:
		return 3
	case PARTITION:
		return look257(p)
	}
	return 2
}

func look1196(p *base.Parser) int {
	switch p.LA(4) {
	case FROM:
		return 1
	case DOT:
		return look823(p)
	}
	return 2
}

func look1197(p *base.Parser) int {
	switch p.LA(2) {
	case FROM:
		return 1
	case DOT:
		return look1196(p)
	}
	return 2
}

func look1198(p *base.Parser) int {
	switch p.LA(1) {
	case FROM:
		return 1
	}
	return look1197(p)
}
