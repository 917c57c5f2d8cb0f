// HiveQL from 1.2 to 4.x, one statement at a time. docs/syntax.md says how to change it.
//
// Alternatives are left-factored so that a few tokens decide between them.
// Where two alternatives fit the same text, the first wins.
parser grammar Hive;

options { tokenVocab = HiveTokens; superClass = base.Parser; }

import Names, Types, Expressions, Queries, Writes, Tables, Alters, Objects, Access, Utilities, Workloads;

statement : (explain | command) EOF ;

command
    : queryStatement | updateStatement | deleteStatement | loadStatement | exportStatement | importStatement
    | createTable | alterTable | dropTable | truncateTable
    | createView | createMaterializedView | alterView | alterMaterializedView | dropView
    | createDatabase | alterDatabase | dropDatabase | useStatement
    | createFunction | createMacro | dropFunction | reloadFunctions
    | indexStatement | connectorStatement | catalogStatement | scheduledQueryStatement
    | roleStatement | grantStatement | revokeStatement
    | showStatement | describeStatement | analyzeStatement | repairStatement | optimizeStatement
    | lockStatement | transactionStatement | sessionStatement | prepareStatement | replicationStatement
    | resourcePlanStatement | triggerStatement | poolStatement | mappingStatement
    ;

explain : EXPLAIN (explainOption* command | REWRITE queryStatement) ;

explainOption
    : EXTENDED | FORMATTED | DEPENDENCY | LOGICAL | AUTHORIZATION | ANALYZE | REOPTIMIZATION | LOCKS | AST | DEBUG | DDL
    | CBO (COST | JOINCOST)?
    | VECTORIZATION ONLY? (SUMMARY | OPERATOR | EXPRESSION | DETAIL)?
    ;
