// Statements that read or write rows.
parser grammar Writes;

queryStatement : withClause? (termChain | fromChain | target termChain | merge) ;

target
    : INSERT ( OVERWRITE (directory | TABLE tableName partitionSpec? ifNotExists? columnList?)
             | INTO TABLE? tableName partitionSpec? columnList?
             )
    ;

directory : LOCAL? DIRECTORY stringValue rowFormat? storedBy? storedAs? ;

partitionSpec : PARTITION '(' partitionValue (',' partitionValue)* ')' ;

partitionValue : label ('=' operand)? ;

// Hive 4 lets a comma end the assignments.
updateStatement : UPDATE tableName alias? SET assignment (',' assignment)* ','? whereClause? ;

assignment : columnPath '=' expression ;

deleteStatement : DELETE FROM tableName alias? whereClause? ;

merge : MERGE HINT? INTO tableName alias? USING source onClause mergeAction+ ;

mergeAction
    : WHEN ( MATCHED (AND expression)? THEN (UPDATE SET assignment (',' assignment)* ','? | DELETE)
           | NOT MATCHED (AND expression)? THEN INSERT columnList? VALUES valuesRow
           )
    ;

loadStatement
    : LOAD DATA LOCAL? INPATH stringValue OVERWRITE? INTO TABLE tableName partitionSpec?
      (INPUTFORMAT stringValue SERDE stringValue)?
    ;

exportStatement : EXPORT TABLE tableName partitionSpec? TO stringValue forReplication? ;

importStatement : IMPORT (EXTERNAL? TABLE tableName partitionSpec?)? FROM stringValue location? ;

forReplication : FOR METADATA? REPLICATION '(' stringValue ')' ;
