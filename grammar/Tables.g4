parser grammar Tables;

createTable
    : CREATE TEMPORARY? TRANSACTIONAL? (EXTERNAL | MANAGED)? TABLE ifNotExists? tableName (likeTable | likeFile | tableElements)?
      comment? partitionedBy? writeOrder? buckets? skewedBy? rowFormat? storedBy? storedAs? location? tableProperties?
      (AS query)?
    ;

likeTable : LIKE tableName ;

likeFile : LIKE FILE plainWord stringValue ;

tableElements : '(' (tableConstraint | columnDefinition) (',' (tableConstraint | columnDefinition))* ')' ;

columnDefinitions : '(' columnDefinition (',' columnDefinition)* ')' ;

// A lone placeholder stands for any number of columns.
columnDefinition : label dataType columnConstraint* comment? | variable ;

columnConstraint
    : (CONSTRAINT name)?
      (NOT NULL | DEFAULT operand | check | PRIMARY KEY | UNIQUE | REFERENCES tableName columnList)
      constraintState
    ;

tableConstraint
    : (CONSTRAINT name)?
      ((PRIMARY KEY | UNIQUE) columnList | check | FOREIGN KEY columnList REFERENCES tableName columnList)
      constraintState
    ;

check : CHECK '(' expression ')' ;

constraintState : (enablement | NOT? ENFORCED)? (VALIDATE | NOVALIDATE)? (RELY | NORELY)? ;

partitionedBy : PARTITIONED BY ('(' partitionColumn (',' partitionColumn)* ')' | SPEC partitionTransforms) ;

// A CTAS names its partition columns without types.
partitionColumn : columnDefinition | label ;

partitionTransforms : '(' partitionTransform (',' partitionTransform)* ')' ;

partitionTransform
    : (YEAR | YEARS | MONTH | MONTHS | DAY | DAYS | HOUR | HOURS | IDENTITY) '(' columnPath ')'
    | (TRUNCATE | BUCKET) '(' numberValue ',' columnPath ')'
    | columnPath
    ;

writeOrder : WRITE LOCALLY? ORDERED BY (sortColumns | sortColumn (',' sortColumn)* | ZORDER columnList) ;

buckets : CLUSTERED BY columnList (SORTED BY sortColumns)? INTO numberValue BUCKETS ;

sortColumns : '(' sortColumn (',' sortColumn)* ')' ;

sortColumn : label direction? ;

skewedBy : SKEWED BY columnList ON '(' operand (',' operand)* ')' (STORED AS DIRECTORIES)? ;

rowFormat
    : ROW FORMAT ( SERDE stringValue serdeProperties?
                 | DELIMITED
                   ((FIELDS | COLUMNS) TERMINATED BY stringValue (ESCAPED BY stringValue)?)?
                   (COLLECTION ITEMS TERMINATED BY stringValue)?
                   (MAP KEYS TERMINATED BY stringValue)?
                   (LINES TERMINATED BY stringValue)?
                   (NULL DEFINED AS stringValue)?
                 )
    ;

serdeProperties : WITH SERDEPROPERTIES properties ;

storedBy : STORED BY (STRING_LITERAL | plainWord) serdeProperties? ;

storedAs : STORED AS (INPUTFORMAT stringValue OUTPUTFORMAT stringValue drivers? | plainWord) ;

drivers : INPUTDRIVER stringValue OUTPUTDRIVER stringValue ;

location : LOCATION stringValue ;

tableProperties : TBLPROPERTIES properties ;

dropTable : DROP TABLE ifExists? tableName PURGE? forReplication? ;

truncateTable : TRUNCATE TABLE? tableName partitionSpec? (COLUMNS columnList)? FORCE? ;
