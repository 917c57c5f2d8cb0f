// Roles and privileges.
parser grammar Access;

roleStatement : (CREATE | DROP) ROLE name | SET ROLE (ALL | name) ;

grantStatement
    : GRANT ( privileges (ON privilegeObject)? TO principals (WITH GRANT OPTION)?
            | roles TO principals (WITH ADMIN OPTION)?
            )
    ;

revokeStatement
    : REVOKE ( (GRANT OPTION FOR)? privileges (ON privilegeObject)? FROM principals
             | (ADMIN OPTION FOR)? roles FROM principals
             )
    ;

roles : ROLE? name (',' name)* ;

privileges : privilege (',' privilege)* ;

privilege : (ALL PRIVILEGES? | ALTER | UPDATE | CREATE | DROP | INDEX | LOCK | SELECT | SHOW_DATABASE | INSERT | DELETE) columnList? ;

privilegeObject
    : (DATABASE | SCHEMA | SERVER | CONNECTOR) name
    | URI stringValue
    | TABLE? tableName columnList? partitionSpec?
    ;

principals : principal (',' principal)* ;

principal : (USER | GROUP | ROLE) name ;
