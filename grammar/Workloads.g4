// LLAP's workload management.
parser grammar Workloads;

resourcePlanStatement
    : CREATE RESOURCE PLAN ifNotExists? name (LIKE name | WITH planSettings)?
    | ALTER RESOURCE PLAN name ( VALIDATE | SET planSettings | RENAME TO name
                               | UNSET (QUERY_PARALLELISM | DEFAULT POOL) (',' (QUERY_PARALLELISM | DEFAULT POOL))*
                               | activation enablement? | enablement activation?
                               )
    | DROP RESOURCE PLAN ifExists? name
    | REPLACE (ACTIVE RESOURCE PLAN | RESOURCE PLAN name) WITH name
    | (ENABLE | DISABLE) WORKLOAD MANAGEMENT
    ;

activation : ACTIVATE (WITH REPLACE)? ;

planSettings : planSetting (',' planSetting)* ;

planSetting : QUERY_PARALLELISM '=' numberValue | DEFAULT POOL '=' poolPath ;

poolPath : name ('.' label)* ;

triggerStatement
    : CREATE TRIGGER name '.' label triggerRule
    | ALTER TRIGGER name '.' label (triggerRule | (ADD TO | DROP FROM) (POOL poolPath | UNMANAGED))
    | DROP TRIGGER name '.' label
    ;

triggerRule : WHEN name '>' (NUMBER | stringValue) DO (KILL | MOVE TO poolPath) ;

poolStatement
    : CREATE POOL poolPath WITH poolSettings
    | ALTER POOL poolPath (SET poolSettings | UNSET SCHEDULING_POLICY | (ADD | DROP) TRIGGER name)
    | DROP POOL poolPath
    ;

poolSettings : poolSetting (',' poolSetting)* ;

poolSetting : (ALLOC_FRACTION | QUERY_PARALLELISM) '=' numberValue | SCHEDULING_POLICY '=' stringValue | PATH '=' poolPath ;

mappingStatement : (CREATE | ALTER) mapping (TO poolPath | UNMANAGED) (WITH ORDER numberValue)? | DROP mapping ;

mapping : (USER | GROUP | APPLICATION) MAPPING stringValue IN name ;
