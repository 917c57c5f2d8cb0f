// Statements that look at, lock or maintain what exists.
parser grammar Utilities;

showStatement
    : SHOW ( (DATABASES | SCHEMAS | CATALOGS) (LIKE pattern)?
           | CONNECTORS
           | EXTENDED? TABLES inDatabase? (whereClause | LIKE? pattern)?
           | MATERIALIZED? VIEWS inDatabase? (LIKE? pattern)?
           | SORTED? COLUMNS (FROM | IN) tableName inDatabase? (LIKE? pattern)?
           | FUNCTIONS (LIKE? pattern ('.' label)?)?
           | PARTITIONS tableName partitionSpec? whereClause? orderBy? limit?
           | CREATE ((DATABASE | SCHEMA) databaseName | TABLE tableName)
           | TABLE EXTENDED inDatabase? LIKE pattern partitionSpec?
           | TBLPROPERTIES tableName ('(' stringValue ')')?
           | LOCKS (EXTENDED | ((DATABASE | SCHEMA) name | tableName partitionSpec?) EXTENDED?)?
           | FORMATTED? (INDEX | INDEXES) ON pattern inDatabase?
           | COMPACTIONS compactionFilter orderBy? limit?
           | TRANSACTIONS
           | CONF stringValue
           | RESOURCE (PLAN name | PLANS)
           | GRANT principal? (ON (ALL | privilegeObject))?
           | ROLE GRANT principal
           | CURRENT? ROLES
           | PRINCIPALS name
           )
    ;

inDatabase : (FROM | IN) databaseName ;

pattern : STRING_LITERAL | name ;

compactionFilter
    : (ID | COMPACTIONID) '='? numberValue
    | ((DATABASE | SCHEMA) name | tableName partitionSpec?)? (POOL stringValue)? (TYPE stringValue)? (STATUS stringValue)?
    ;

describeStatement
    : (DESCRIBE | DESC) ( (DATABASE | SCHEMA | CONNECTOR | CATALOG) EXTENDED? databaseName
                        | FUNCTION EXTENDED? describedFunction
                        | (FORMATTED | EXTENDED | PRETTY)? name describedPart* (partitionSpec describedColumn? | describedColumn partitionSpec?)?
                        )
    ;

describedColumn : name describedPart* ;

describedPart : '.' (label | STRING_LITERAL) ;

// An operator is a function too.
describedFunction
    : routineName | STRING_LITERAL | AND | OR | NOT | CASE | WHEN
    | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '||' | '^' | '~' | '=' | '<>' | '<' | '<=' | '>' | '>=' | '<=>'
    ;

analyzeStatement
    : ANALYZE TABLE tableName partitionSpec?
      (COMPUTE STATISTICS (NOSCAN | PARTIALSCAN | FOR COLUMNS (label (',' label)*)?)? | CACHE METADATA)
    ;

repairStatement
    : MSCK REPAIR? (TABLE tableName (partitionFilter (',' partitionFilter)*)? ((ADD | DROP | SYNC) PARTITIONS partitionTests?)?)?
    ;

optimizeStatement : OPTIMIZE TABLE tableName REWRITE DATA compactOption* ;

lockStatement : LOCK lockable (SHARED | EXCLUSIVE) | UNLOCK lockable ;

lockable : TABLE tableName partitionSpec? | (DATABASE | SCHEMA) databaseName ;

transactionStatement
    : START TRANSACTION (transactionMode (',' transactionMode)*)?
    | (COMMIT | ROLLBACK) WORK?
    | ABORT (TRANSACTIONS | COMPACTIONS) numberValue+
    ;

transactionMode : ISOLATION LEVEL SNAPSHOT | READ (ONLY | WRITE) ;

sessionStatement
    : SET (AUTOCOMMIT (TRUE | FALSE | variable) | TIME ZONE (LOCAL | stringValue))
    | KILL QUERY stringValue+
    ;

prepareStatement : PREPARE name FROM queryStatement | EXECUTE name (USING operand (',' operand)*)? ;

replicationStatement
    : REPL ( DUMP replicationScope (REPLACE replicationScope)? (FROM numberValue (TO numberValue)? (LIMIT numberValue)?)?
           | LOAD (replicationScope? FROM stringValue | replicationScope (INTO name)?)
           | STATUS replicationScope
           ) (WITH properties)?
    ;

replicationScope : name ('.' (label | STRING_LITERAL) ('.' STRING_LITERAL)?)? ;
