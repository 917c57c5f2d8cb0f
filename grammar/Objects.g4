// The definitions of everything but tables.
parser grammar Objects;

createView
    : CREATE (OR REPLACE)? VIEW ifNotExists? tableName viewColumns? comment? viewPartitions? tableProperties? AS query
    ;

viewColumns : '(' label comment? (',' label comment?)* ')' ;

viewPartitions : PARTITIONED ON (columnList | SPEC partitionTransforms) ;

createMaterializedView
    : CREATE MATERIALIZED VIEW ifNotExists? tableName ((DISABLE | DISABLED) REWRITE)? comment? viewPartitions?
      (CLUSTERED ON columnList | DISTRIBUTED ON columnList SORTED ON columnList)?
      rowFormat? storedBy? storedAs? location? tableProperties? AS query
    ;

alterMaterializedView : ALTER MATERIALIZED VIEW tableName (enablement REWRITE | REBUILD) ;

dropView : DROP MATERIALIZED? VIEW ifExists? tableName ;

// The first of two parts is a catalog.
databaseName : name ('.' label)? ;

createDatabase
    : CREATE REMOTE? (DATABASE | SCHEMA) ifNotExists? databaseName comment? location? (MANAGEDLOCATION stringValue)?
      (USING name)? (WITH DBPROPERTIES properties)?
    ;

alterDatabase
    : ALTER (DATABASE | SCHEMA) databaseName SET (DBPROPERTIES properties | OWNER principal | location | MANAGEDLOCATION stringValue)
    ;

dropDatabase : DROP (DATABASE | SCHEMA) ifExists? databaseName dropBehavior? ;

useStatement : USE databaseName ;

catalogStatement
    : CREATE CATALOG ifNotExists? name location? comment? (PROPERTIES properties)?
    | ALTER CATALOG name SET (location | PROPERTIES properties)
    | DROP CATALOG ifExists? name
    ;

connectorStatement
    : CREATE CONNECTOR ifNotExists? name (TYPE stringValue)? (URL stringValue)? comment? (WITH DCPROPERTIES properties)?
    | ALTER CONNECTOR name SET (DCPROPERTIES properties | OWNER principal | URL stringValue)
    | DROP CONNECTOR ifExists? name
    ;

routineName : label ('.' label)? ;

createFunction : CREATE TEMPORARY? FUNCTION routineName AS stringValue (USING resource (',' resource)*)? ;

resource : (JAR | FILE | ARCHIVE) stringValue ;

createMacro : CREATE TEMPORARY MACRO routineName ('(' ')' | columnDefinitions) expression ;

dropFunction : DROP (TEMPORARY? FUNCTION | TEMPORARY MACRO) ifExists? routineName ;

reloadFunctions : RELOAD (FUNCTION | FUNCTIONS)? ;

// Indexes are gone from Hive 3.0.
indexStatement
    : CREATE INDEX name ON TABLE tableName columnList AS stringValue (WITH DEFERRED REBUILD)? (IDXPROPERTIES properties)?
      (IN TABLE tableName)? rowFormat? storedBy? storedAs? location? tableProperties? comment?
    | ALTER INDEX name ON tableName partitionSpec? (REBUILD | SET IDXPROPERTIES properties)
    | DROP INDEX ifExists? name ON tableName
    ;

scheduledQueryStatement
    : CREATE SCHEDULED QUERY name schedule executedAs? enablement? definedAs
    | ALTER SCHEDULED QUERY name (schedule | executedAs | enablement | definedAs | EXECUTE)
    | DROP SCHEDULED QUERY ifExists? name
    ;

schedule : CRON stringValue | EVERY numberValue? intervalUnit ((AT | OFFSET BY) stringValue)? ;

executedAs : EXECUTED AS stringValue ;

enablement : ENABLE | ENABLED | DISABLE | DISABLED ;

definedAs
    : DEFINED? AS ( queryStatement | updateStatement | deleteStatement | loadStatement | exportStatement | importStatement
                  | createTable | alterTable | dropTable | truncateTable | alterMaterializedView
                  | analyzeStatement | repairStatement | optimizeStatement | replicationStatement | showStatement
                  )
    ;
