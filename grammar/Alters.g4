parser grammar Alters;

alterTable : ALTER TABLE tableName (partitionSpec? partitionAction | tableAction) ;

alterView : ALTER VIEW tableName AS? (query | renameTo | setProperties | unsetProperties | addPartitions | dropPartitions) ;

// What applies to a table or to one of its partitions.
partitionAction
    : addColumns | changeColumn | dropColumn | rebucket | setStorage | compact | updateStatistics
    | RENAME TO partitionSpec
    | CONCATENATE
    | INTO numberValue BUCKETS
    | UPDATE COLUMNS dropBehavior?
    | (ENABLE | DISABLE) (OFFLINE | NO_DROP CASCADE? | READONLY)
    ;

tableAction
    : renameTo | setProperties | unsetProperties | addPartitions | dropPartitions | retypePartitionColumn
    | addConstraint | dropConstraint | skewedBy | snapshotAction | writeOrder
    | NOT (SKEWED | STORED AS DIRECTORIES)
    | RECOVER PARTITIONS
    | TOUCH partitionSpec*
    | (ARCHIVE | UNARCHIVE) partitionSpec+
    | EXCHANGE partitionSpec WITH TABLE tableName
    | SET (OWNER principal | PARTITION SPEC partitionTransforms | writeOrder)
    | CONVERT TO plainWord tableProperties?
    | DROP STATISTICS FOR COLUMNS (label (',' label)*)?
    ;

renameTo : RENAME TO tableName ;

setProperties : SET tableProperties ;

unsetProperties : UNSET TBLPROPERTIES ifExists? properties ;

addColumns : (ADD | REPLACE) COLUMNS columnDefinitions dropBehavior? ;

changeColumn : CHANGE COLUMN? label columnDefinition (FIRST | AFTER label)? dropBehavior? ;

dropColumn : DROP COLUMN ifExists? label dropBehavior? ;

retypePartitionColumn : PARTITION COLUMN '(' columnDefinition ')' ;

addConstraint : ADD tableConstraint ;

dropConstraint : DROP CONSTRAINT name ;

rebucket : buckets | NOT (CLUSTERED | SORTED) ;

addPartitions : ADD ifNotExists? (partitionSpec location?)+ ;

dropPartitions : DROP ifExists? partitionFilter (',' partitionFilter)* (IGNORE PROTECTION)? PURGE? forReplication? ;

partitionFilter : PARTITION partitionTests ;

partitionTests : '(' partitionTest (',' partitionTest)* ')' ;

partitionTest : label (('=' | '<>' | '<' | '<=' | '>' | '>=' | LIKE) operand)? ;

dropBehavior : RESTRICT | CASCADE ;

setStorage
    : SET ( FILEFORMAT (INPUTFORMAT stringValue OUTPUTFORMAT stringValue SERDE stringValue drivers? | plainWord)
          | location
          | SERDE stringValue serdeProperties?
          | SERDEPROPERTIES properties
          | SKEWED LOCATION '(' operand '=' stringValue (',' operand '=' stringValue)* ')'
          )
    | UNSET SERDEPROPERTIES properties
    ;

compact : COMPACT stringValue compactOption* ;

compactOption
    : CLUSTERED INTO numberValue BUCKETS | AND WAIT | POOL stringValue | WITH OVERWRITE tableProperties | orderBy | whereClause
    ;

updateStatistics : UPDATE STATISTICS (FOR COLUMN? label)? SET properties comment? ;

// Iceberg's snapshots, branches and tags.
snapshotAction
    : EXECUTE ( (ROLLBACK | SET_CURRENT_SNAPSHOT | FAST_FORWARD) '(' expression (',' expression)* ')'
              | FAST_FORWARD stringValue stringValue?
              | FAST '-' FORWARD stringValue stringValue?
              | (CHERRY_PICK | CHERRY '-' PICK) numberValue
              | EXPIRE_SNAPSHOTS ('(' expression ')' | BETWEEN value AND value | RETAIN LAST numberValue)?
              | DELETE ORPHAN '-' FILES (OLDER THAN '(' expression ')')?
              )
    | (CREATE (OR REPLACE)? | REPLACE) (BRANCH | TAG) ifNotExists? name
      (asOf | FOR TAG AS OF name | AS OF (SYSTEM_VERSION numberValue | BRANCH name))?
      (RETAIN numberValue timeUnit)?
      (WITH SNAPSHOT RETENTION numberValue SNAPSHOTS (numberValue timeUnit)?)?
    | DROP (BRANCH | TAG) ifExists? name
    | RENAME BRANCH name TO name
    ;
