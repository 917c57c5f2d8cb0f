parser grammar Queries;

query : withClause? (termChain | fromChain) ;

// A query that an expression cannot start like.
subquery : withClause (termChain | fromChain) | fromChain | selectBlock queryTail? ;

withClause : WITH cte (',' cte)* ;

cte : name columnList? AS '(' query ')' ;

termChain : term queryTail? ;

term : selectBlock | scriptBlock | valuesClause | '(' query ')' ;

queryTail : (setOperator term)+ resultClauses? | resultClauses ;

setOperator : (UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)? ;

// Hive refuses SORT BY before DISTRIBUTE BY; it is read so that a rule can mend it.
resultClauses
    : orderBy clusterBy? distribution? limit?
    | clusterBy distribution? limit?
    | distribution limit?
    | limit
    ;

distribution : distributeBy sortBy? | sortBy distributeBy? ;

orderBy : ORDER BY sortKey (',' sortKey)* ;

sortBy : SORT BY sortKey (',' sortKey)* ;

clusterBy : CLUSTER BY expression (',' expression)* ;

distributeBy : DISTRIBUTE BY expression (',' expression)* ;

sortKey : expression direction? ;

direction : (ASC | DESC) nullOrder? | nullOrder ;

nullOrder : NULLS (FIRST | LAST) ;

limit : LIMIT numberValue ((',' | OFFSET) numberValue)? ;

fromChain : fromBlock (setOperator fromBlock)* ;

fromBlock : fromClause branch+ ;

branch : (target (branchBlock | valuesClause) | branchBlock) resultClauses? ;

branchBlock : (selectClause | scriptClause) lateralView* rowClauses ;

selectBlock : selectClause fromClause? rowClauses ;

scriptBlock : scriptClause fromClause? rowClauses ;

rowClauses : whereClause? groupBy? havingClause? windowClause? qualifyClause? ;

selectClause : SELECT HINT? (transform | (ALL | DISTINCT)? selectItem (',' selectItem)*) ;

selectItem : star | expression (alias | AS columnList)? ;

transform : TRANSFORM '(' argument (',' argument)* ')' usingScript ;

scriptClause : (MAP | REDUCE) argument (',' argument)* usingScript ;

usingScript
    : rowFormat? (RECORDWRITER stringValue)? USING stringValue
      (AS ('(' scriptColumn (',' scriptColumn)* ')' | scriptColumn (',' scriptColumn)*))?
      rowFormat? (RECORDREADER stringValue)?
    ;

scriptColumn : label (dataType comment?)? ;

// Only the first row may name its columns.
valuesClause : VALUES valuesRow (',' valuesRow)* ;

valuesRow : '(' expression alias? (',' expression alias?)* ')' ;

whereClause : WHERE expression ;

havingClause : HAVING expression ;

qualifyClause : QUALIFY expression ;

groupBy
    : GROUP BY ( (ROLLUP | CUBE) '(' expression (',' expression)* ')'
               | groupingSets
               | (emptySet | expression (',' expression)*) (WITH (ROLLUP | CUBE))? groupingSets?
               )
    ;

groupingSets : GROUPING SETS '(' (emptySet | expression) (',' (emptySet | expression))* ')' ;

emptySet : '(' ')' ;

windowClause : WINDOW namedWindow (',' namedWindow)* ;

namedWindow : name AS window ;

fromClause : FROM (uniqueJoin | joinChain) ;

joinChain : source join* ;

join
    : joinOperator source (onClause | USING columnList)?
    | ',' (source | lateralTable)
    | lateralTable
    ;

joinOperator : (INNER | CROSS | (LEFT | RIGHT | FULL) OUTER? | LEFT (SEMI | ANTI))? JOIN ;

onClause : ON expression ;

source
    : ( (tableFunction | unnest | valuesTable | nestedSource) (alias columnList?)?
      | tableName tableModifiers alias?
      ) (','? lateralView)*
    ;

// As with parenthesized, one rule reads (SELECT …), (a JOIN b) and ((SELECT …) UNION …).
nestedSource : '(' (subquery | (scriptBlock | valuesClause) queryTail? | joinChain queryTail?) ')' ;

valuesTable : TABLE '(' valuesClause ')' ;

unnest : UNNEST '(' expression (',' expression)* ')' ;

lateralTable : LATERAL valuesTable alias columnList? lateralView* ;

tableModifiers : (TBLPROPERTIES? properties)? tableSample? asOf? ;

// A size such as 100M is a WORD.
tableSample
    : TABLESAMPLE '(' ( BUCKET numberValue OUT OF numberValue (ON expression (',' expression)*)?
                      | numberValue (PERCENT | ROWS)
                      | WORD | PLACEHOLDER | GLUED
                      ) ')'
    ;

asOf : FOR (SYSTEM_TIME AS OF value | SYSTEM_VERSION AS OF (NUMBER | stringValue)) ;

tableFunction : name '(' ON functionInput partitioning? (functionArgument (',' functionArgument)*)? ')' ;

functionInput : (tableFunction | nestedSource | tableName tableSample?) alias? ;

functionArgument : WORD '(' expression ')' ;

lateralView : LATERAL VIEW OUTER? call name (AS label (',' label)*)? ;

uniqueJoin : UNIQUEJOIN uniqueSource (',' uniqueSource)+ ;

uniqueSource : PRESERVE? tableName tableSample? alias? '(' expression (',' expression)* ')' ;
