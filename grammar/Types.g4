parser grammar Types;

dataType : primitiveType | complexType | PLACEHOLDER | GLUED ;

primitiveType
    : TINYINT | SMALLINT | INT | INTEGER | BIGINT | BOOLEAN | FLOAT | REAL | DOUBLE PRECISION?
    | STRING | BINARY | DATE | DATETIME | TIMESTAMPLOCALTZ | VARIANT
    | TIMESTAMP (WITH LOCAL? TIME ZONE)?
    | (DECIMAL | DEC | NUMERIC) ('(' numberValue (',' numberValue)? ')')?
    | (CHAR | VARCHAR) '(' numberValue ')'
    ;

complexType
    : ARRAY '<' dataType '>'
    | MAP '<' dataType ',' dataType '>'
    | STRUCT '<' structField (',' structField)* '>'
    | UNIONTYPE '<' dataType (',' dataType)* '>'
    ;

structField : label ':' dataType comment? | PLACEHOLDER ;
