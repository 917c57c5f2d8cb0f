// A keyword is a name unless a set below leaves it out. ANTLR can negate only
// a list of tokens, so each set repeats the lines of the wider one before it.
parser grammar Names;

// Where nothing but a name can stand: after a dot or AS, and in a list of columns.
label
    : ~( NUMBER | STRING_LITERAL | HINT | CHARSET
        | '(' | ')' | '[' | ']' | ',' | '.' | ':' | '?' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '||' | '^' | '~'
        | '=' | '<>' | '<' | '<=' | '>' | '>=' | '<=>'
        | AND | CASE | DISTINCT | FROM | HAVING | JOIN | NOT | ON | OR | SELECT | WHEN | WHERE
        )
    ;

// A column, a table or any other object.
name
    : ~( NUMBER | STRING_LITERAL | HINT | CHARSET
        | '(' | ')' | '[' | ']' | ',' | '.' | ':' | '?' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '||' | '^' | '~'
        | '=' | '<>' | '<' | '<=' | '>' | '>=' | '<=>'
        | AND | CASE | DISTINCT | FROM | HAVING | JOIN | NOT | ON | OR | SELECT | WHEN | WHERE
        | ALL | AS | BETWEEN | BY | CAST | ELSE | END | EXISTS | FALSE | IN | INSERT | INTO | IS | LATERAL | LIKE | NULL
        | TABLE | THEN | TRUE | UNION | UNIQUEJOIN | USING | WITH
        | CURRENT_DATE | CURRENT_TIMESTAMP
        )
    ;

// Leaves out the functions that have a rule of their own.
functionName
    : ~( NUMBER | STRING_LITERAL | HINT | CHARSET
        | '(' | ')' | '[' | ']' | ',' | '.' | ':' | '?' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '||' | '^' | '~'
        | '=' | '<>' | '<' | '<=' | '>' | '>=' | '<=>'
        | AND | CASE | DISTINCT | FROM | HAVING | JOIN | NOT | ON | OR | SELECT | WHEN | WHERE
        | ALL | AS | BETWEEN | BY | CAST | ELSE | END | EXISTS | FALSE | IN | INSERT | INTO | IS | LATERAL | LIKE | NULL
        | TABLE | THEN | TRUE | UNION | UNIQUEJOIN | USING | WITH
        | CURRENT_DATE | CURRENT_TIMESTAMP
        | ANY | CUBE | FLOOR | INTERVAL | ROLLUP | SOME | TRANSFORM | TRIM | VALUES
        )
    ;

// An alias with no AS. A lone placeholder in that place is more likely to be a whole clause.
// EXCEPT and MINUS arrive as a WORD when no query follows them.
bareAlias
    : ~( NUMBER | STRING_LITERAL | HINT | CHARSET
        | '(' | ')' | '[' | ']' | ',' | '.' | ':' | '?' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '||' | '^' | '~'
        | '=' | '<>' | '<' | '<=' | '>' | '>=' | '<=>'
        | AND | CASE | DISTINCT | FROM | HAVING | JOIN | NOT | ON | OR | SELECT | WHEN | WHERE
        | ALL | AS | BETWEEN | BY | CAST | ELSE | END | EXISTS | FALSE | IN | INSERT | INTO | IS | LATERAL | LIKE | NULL
        | TABLE | THEN | TRUE | UNION | UNIQUEJOIN | USING | WITH
        | CURRENT_DATE | CURRENT_TIMESTAMP
        | CROSS | FULL | GROUP | INNER | LEFT | MAP | ORDER | OUTER | OVER | PARTITION | REDUCE | RIGHT | TABLESAMPLE
        | EXCEPT | INTERSECT | MINUS | PLACEHOLDER
        )
    ;

alias : AS label | bareAlias ;

// The third part is an Iceberg metadata table, branch or tag.
tableName : name ('.' label ('.' label)?)? ;

columnList : '(' label (',' label)* ')' ;

columnPath : label ('.' label)* ;

stringValue : STRING_LITERAL | PLACEHOLDER | GLUED ;

numberValue : NUMBER | PLACEHOLDER | GLUED ;

// A word that Hive looks up after parsing, such as a file format.
plainWord : name ;

properties : '(' property (',' property)* ')' ;

property : stringValue ('=' stringValue)? ;

comment : COMMENT stringValue ;

ifExists : IF EXISTS ;

ifNotExists : IF NOT EXISTS ;
