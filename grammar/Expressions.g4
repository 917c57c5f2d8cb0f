// Operators of several precedences share one flat loop; the tree builder applies the precedence.
parser grammar Expressions;

expression : (negation | predicate) ((AND | OR) (negation | predicate))* ;

// The lexer gives ! as NOT.
negation : NOT (negation | predicate) ;

predicate : value test* ;

test
    : ('=' | '<>' | '<' | '<=' | '>' | '>=' | '<=>') (ALL parenthesized | value)
    | IS NOT? (NULL | TRUE | FALSE | UNKNOWN | DISTINCT FROM value)
    | NOT? ( BETWEEN value AND value
           | IN (parenthesized | variable)
           | LIKE (ALL parenthesized | value)
           | (RLIKE | REGEXP) value
           )
    ;

variable : PLACEHOLDER | GLUED ;

value : operand (('+' | '-' | '*' | '/' | '%' | DIV | '||' | '&' | '|' | '^') operand)* ;

operand
    : signed
    | ( interval | literal | typedLiteral | parameter | existsQuery | caseExpression | cast
      | currentTime | extract | floor | trim | anyOf | call | name | parenthesized
      ) (subscript | '.' label)*
    ;

signed : ('+' | '-' | '~') operand ;

subscript : '[' expression ']' ;

literal : NUMBER | STRING_LITERAL+ | TRUE | FALSE | NULL | CHARSET (STRING_LITERAL | WORD) ;

typedLiteral : (DATE | TIMESTAMP | TIMESTAMPLOCALTZ) stringValue ;

parameter : '?' ;

interval
    : INTERVAL (amount | parenthesized) intervalUnit
    | (amount | '(' amount ')') intervalUnit
    ;

amount : NUMBER | STRING_LITERAL | PLACEHOLDER ;

intervalUnit
    : (YEAR | YEARS) (TO (MONTH | MONTHS))?
    | (DAY | DAYS) (TO (SECOND | SECONDS))?
    | MONTH | MONTHS | HOUR | HOURS | MINUTE | MINUTES | SECOND | SECONDS
    ;

timeUnit
    : YEAR | YEARS | QUARTER | MONTH | MONTHS | WEEK | WEEKS | DAY | DAYS | DAYOFWEEK
    | HOUR | HOURS | MINUTE | MINUTES | SECOND | SECONDS
    ;

// One rule reads (x), (x, y), (SELECT …), ((SELECT …) UNION …) and SORT BY (x DESC, y),
// because no fixed lookahead tells them apart. The tree builder refuses a misplaced form.
parenthesized : '(' (subquery | expression (queryTail | direction? (',' expression direction?)*)) ')' ;

existsQuery : EXISTS '(' query ')' ;

caseExpression : CASE expression? whenClause+ (ELSE expression)? END ;

whenClause : WHEN expression THEN expression ;

cast : CAST '(' expression AS dataType (FORMAT stringValue)? ')' ;

currentTime : (CURRENT_DATE | CURRENT_TIMESTAMP) ('(' ')')? ;

extract : EXTRACT '(' timeUnit FROM expression ')' ;

floor : FLOOR '(' expression (TO timeUnit | (',' expression)*) ')' ;

trim
    : TRIM '(' ( (LEADING | TRAILING | BOTH) expression? FROM expression
               | FROM expression
               | expression (FROM expression | (',' expression)*)
               )? ')'
    ;

// A quantifier after a comparison or LIKE. Elsewhere it is a call, for these words were not always reserved.
anyOf : (ANY | SOME) parenthesized ;

call
    : (functionName | name '.' label)
      '(' (DISTINCT | ALL)? (argument (',' argument)*)? nullTreatment? ')'
      withinGroup? (nullTreatment? over)?
    ;

argument : star | expression ;

star : (name '.' (label '.')?)? '*' ;

nullTreatment : (RESPECT | IGNORE) NULLS ;

withinGroup : WITHIN GROUP '(' orderBy ')' ;

over : OVER window ;

window : name | '(' name? partitioning? frame? ')' ;

partitioning : partitionBy orderBy? | orderBy | distributeBy sortBy? | sortBy | clusterBy ;

partitionBy : PARTITION BY expression (',' expression)* ;

frame : (ROWS | RANGE) (BETWEEN frameBound AND frameBound | (UNBOUNDED | numberValue) PRECEDING | CURRENT ROW) ;

frameBound : (UNBOUNDED | numberValue) (PRECEDING | FOLLOWING) | CURRENT ROW ;
