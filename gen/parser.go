// Code generated from Hive.g4 by ANTLR 4.13.2 and grammar/finish. DO NOT EDIT.

// Package gen is the generated HiveQL parser. It is not public API.
package gen

import "hiverewrite/grammar/base"

// Hive has a method for each rule of the grammar.
type Hive struct{ base.Parser }

func (p *Hive) predict(decision int, look func(*base.Parser) int) int {
	if p.Mode == base.Compiled {
		if alt := look(&p.Parser); alt != undecided {
			return alt
		}
	}
	return p.AdaptivePredict(&Grammar, decision)
}

func (p *Hive) Statement() {
	p.EnterRule(RuleStatement)
	switch p.LA(1) {
	case EXPLAIN:
		p.SetState(504)
		p.Explain()
	case ABORT, ALTER, ANALYZE, COMMIT, CREATE, DELETE, DESC, DESCRIBE, DISABLE, DROP, ENABLE, EXECUTE, EXPORT,
		FROM, GRANT, IMPORT, INSERT, KILL, LOAD, LOCK, MAP, MERGE, MSCK, OPTIMIZE, PREPARE, REDUCE, RELOAD, REPL,
		REPLACE, REVOKE, ROLLBACK, SELECT, SET, SHOW, START, TRUNCATE, UNLOCK, UPDATE, USE, VALUES, WITH, LPAREN:
		p.SetState(505)
		p.Command()
	default:
		p.Fail()
	}
	p.SetState(508)
	p.Match(EOF)
	p.ExitRule()
}

func (p *Hive) Command() {
	p.EnterRule(RuleCommand)
	switch p.predict(1, look5) {
	case 1:
		p.SetState(510)
		p.QueryStatement()
	case 2:
		p.SetState(511)
		p.UpdateStatement()
	case 3:
		p.SetState(512)
		p.DeleteStatement()
	case 4:
		p.SetState(513)
		p.LoadStatement()
	case 5:
		p.SetState(514)
		p.ExportStatement()
	case 6:
		p.SetState(515)
		p.ImportStatement()
	case 7:
		p.SetState(516)
		p.CreateTable()
	case 8:
		p.SetState(517)
		p.AlterTable()
	case 9:
		p.SetState(518)
		p.DropTable()
	case 10:
		p.SetState(519)
		p.TruncateTable()
	case 11:
		p.SetState(520)
		p.CreateView()
	case 12:
		p.SetState(521)
		p.CreateMaterializedView()
	case 13:
		p.SetState(522)
		p.AlterView()
	case 14:
		p.SetState(523)
		p.AlterMaterializedView()
	case 15:
		p.SetState(524)
		p.DropView()
	case 16:
		p.SetState(525)
		p.CreateDatabase()
	case 17:
		p.SetState(526)
		p.AlterDatabase()
	case 18:
		p.SetState(527)
		p.DropDatabase()
	case 19:
		p.SetState(528)
		p.UseStatement()
	case 20:
		p.SetState(529)
		p.CreateFunction()
	case 21:
		p.SetState(530)
		p.CreateMacro()
	case 22:
		p.SetState(531)
		p.DropFunction()
	case 23:
		p.SetState(532)
		p.ReloadFunctions()
	case 24:
		p.SetState(533)
		p.IndexStatement()
	case 25:
		p.SetState(534)
		p.ConnectorStatement()
	case 26:
		p.SetState(535)
		p.CatalogStatement()
	case 27:
		p.SetState(536)
		p.ScheduledQueryStatement()
	case 28:
		p.SetState(537)
		p.RoleStatement()
	case 29:
		p.SetState(538)
		p.GrantStatement()
	case 30:
		p.SetState(539)
		p.RevokeStatement()
	case 31:
		p.SetState(540)
		p.ShowStatement()
	case 32:
		p.SetState(541)
		p.DescribeStatement()
	case 33:
		p.SetState(542)
		p.AnalyzeStatement()
	case 34:
		p.SetState(543)
		p.RepairStatement()
	case 35:
		p.SetState(544)
		p.OptimizeStatement()
	case 36:
		p.SetState(545)
		p.LockStatement()
	case 37:
		p.SetState(546)
		p.TransactionStatement()
	case 38:
		p.SetState(547)
		p.SessionStatement()
	case 39:
		p.SetState(548)
		p.PrepareStatement()
	case 40:
		p.SetState(549)
		p.ReplicationStatement()
	case 41:
		p.SetState(550)
		p.ResourcePlanStatement()
	case 42:
		p.SetState(551)
		p.TriggerStatement()
	case 43:
		p.SetState(552)
		p.PoolStatement()
	case 44:
		p.SetState(553)
		p.MappingStatement()
	}
	p.ExitRule()
}

func (p *Hive) Explain() {
	p.EnterRule(RuleExplain)
	var _alt int
	p.SetState(556)
	p.Match(EXPLAIN)
	switch p.LA(1) {
	case ABORT, ALTER, ANALYZE, AST, AUTHORIZATION, CBO, COMMIT, CREATE, DDL, DEBUG, DELETE, DEPENDENCY, DESC, DESCRIBE,
		DISABLE, DROP, ENABLE, EXECUTE, EXPORT, EXTENDED, FORMATTED, FROM, GRANT, IMPORT, INSERT, KILL, LOAD, LOCK,
		LOCKS, LOGICAL, MAP, MERGE, MSCK, OPTIMIZE, PREPARE, REDUCE, RELOAD, REOPTIMIZATION, REPL, REPLACE, REVOKE,
		ROLLBACK, SELECT, SET, SHOW, START, TRUNCATE, UNLOCK, UPDATE, USE, VALUES, VECTORIZATION, WITH, LPAREN:
		_alt = p.predict(2, look7)
		for _alt != 2 {
			if _alt == 1 {
				p.SetState(557)
				p.ExplainOption()
			}
			_alt = p.predict(2, look7)
		}
		p.SetState(563)
		p.Command()
	case REWRITE:
		p.SetState(564)
		p.Match(REWRITE)
		p.SetState(565)
		p.QueryStatement()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) ExplainOption() {
	p.EnterRule(RuleExplainOption)
	var _la int
	switch p.LA(1) {
	case EXTENDED:
		p.SetState(568)
		p.Match(EXTENDED)
	case FORMATTED:
		p.SetState(569)
		p.Match(FORMATTED)
	case DEPENDENCY:
		p.SetState(570)
		p.Match(DEPENDENCY)
	case LOGICAL:
		p.SetState(571)
		p.Match(LOGICAL)
	case AUTHORIZATION:
		p.SetState(572)
		p.Match(AUTHORIZATION)
	case ANALYZE:
		p.SetState(573)
		p.Match(ANALYZE)
	case REOPTIMIZATION:
		p.SetState(574)
		p.Match(REOPTIMIZATION)
	case LOCKS:
		p.SetState(575)
		p.Match(LOCKS)
	case AST:
		p.SetState(576)
		p.Match(AST)
	case DEBUG:
		p.SetState(577)
		p.Match(DEBUG)
	case DDL:
		p.SetState(578)
		p.Match(DDL)
	case CBO:
		p.SetState(579)
		p.Match(CBO)
		_la = p.LA(1)
		if _la == COST || _la == JOINCOST {
			{
				p.SetState(580)
				_la = p.LA(1)
				if !(_la == COST || _la == JOINCOST) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
	case VECTORIZATION:
		p.SetState(583)
		p.Match(VECTORIZATION)
		_la = p.LA(1)
		if _la == ONLY {
			p.SetState(584)
			p.Match(ONLY)
		}
		_la = p.LA(1)
		if _la == DETAIL || _la == EXPRESSION || _la == OPERATOR || _la == SUMMARY {
			{
				p.SetState(587)
				_la = p.LA(1)
				if !(_la == DETAIL || _la == EXPRESSION || _la == OPERATOR || _la == SUMMARY) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Label() {
	p.EnterRule(RuleLabel)
	var _la int
	{
		p.SetState(592)
		_la = p.LA(1)
		if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4398047035872) != 0) || ((int64((_la-104)) & ^0x3f) == 0 && ((int64(1)<<(_la-104))&4538783999459329) != 0) || ((int64((_la-182)) & ^0x3f) == 0 && ((int64(1)<<(_la-182))&18577898218717185) != 0) || _la == SELECT || ((int64((_la-393)) & ^0x3f) == 0 && ((int64(1)<<(_la-393))&137438949379) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) Name() {
	p.EnterRule(RuleName)
	var _la int
	{
		p.SetState(594)
		_la = p.LA(1)
		if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13746076942816) != 0) || ((int64((_la-75)) & ^0x3f) == 0 && ((int64(1)<<(_la-75))&144679375516729347) != 0) || ((int64((_la-149)) & ^0x3f) == 0 && ((int64(1)<<(_la-149))&9355252531329) != 0) || ((int64((_la-221)) & ^0x3f) == 0 && ((int64(1)<<(_la-221))&33801) != 0) || ((int64((_la-312)) & ^0x3f) == 0 && ((int64(1)<<(_la-312))&650770284130861057) != 0) || ((int64((_la-382)) & ^0x3f) == 0 && ((int64(1)<<(_la-382))&281474968344577) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) FunctionName() {
	p.EnterRule(RuleFunctionName)
	var _la int
	{
		p.SetState(596)
		_la = p.LA(1)
		if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13746079039968) != 0) || ((int64((_la-73)) & ^0x3f) == 0 && ((int64(1)<<(_la-73))&578717502066917389) != 0) || ((int64((_la-141)) & ^0x3f) == 0 && ((int64(1)<<(_la-141))&2394979007758593) != 0) || ((int64((_la-221)) & ^0x3f) == 0 && ((int64(1)<<(_la-221))&33801) != 0) || ((int64((_la-303)) & ^0x3f) == 0 && ((int64(1)<<(_la-303))&1873568088624988673) != 0) || ((int64((_la-368)) & ^0x3f) == 0 && ((int64(1)<<(_la-368))&4611685881357615113) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) BareAlias() {
	p.EnterRule(RuleBareAlias)
	var _la int
	{
		p.SetState(598)
		_la = p.LA(1)
		if _la <= 0 || ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&13746076942824) != 0) || ((int64((_la-72)) & ^0x3f) == 0 && ((int64(1)<<(_la-72))&1157435004133834777) != 0) || ((int64((_la-149)) & ^0x3f) == 0 && ((int64(1)<<(_la-149))&144126742352167075) != 0) || ((int64((_la-221)) & ^0x3f) == 0 && ((int64(1)<<(_la-221))&288230376295465993) != 0) || ((int64((_la-298)) & ^0x3f) == 0 && ((int64(1)<<(_la-298))&2295780278812673) != 0) || ((int64((_la-363)) & ^0x3f) == 0 && ((int64(1)<<(_la-363))&-4386234826463) != 0) || ((int64((_la-427)) & ^0x3f) == 0 && ((int64(1)<<(_la-427))&7) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) Alias() {
	p.EnterRule(RuleAlias)
	switch p.LA(1) {
	case AS:
		p.SetState(600)
		p.Match(AS)
		p.SetState(601)
		p.Label()
	case WORD, QUOTED_NAME, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER, ANALYZE, ANTI,
		ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY, BOOLEAN, BOTH,
		BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK,
		CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE,
		CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CUBE, CURRENT, DATA,
		DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC,
		DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES,
		DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE, ENABLED, ENFORCED,
		ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT, FLOOR,
		FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FUNCTION, FUNCTIONS, GRANT, GROUPING, HOUR,
		HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INPATH, INPUTDRIVER, INPUTFORMAT,
		INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS, KILL, LAST, LEADING, LEVEL,
		LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO, MANAGED, MANAGEDLOCATION, MANAGEMENT,
		MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE, MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY,
		NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION,
		ORDERED, ORPHAN, OUT, OUTPUTDRIVER, OUTPUTFORMAT, OVERWRITE, OWNER, PARTIALSCAN, PARTITIONED, PARTITIONS,
		PATH, PERCENT, PICK, PLAN, PLANS, POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS,
		PRIVILEGES, PROPERTIES, PROTECTION, PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY,
		REAL, REBUILD, RECORDREADER, RECORDWRITER, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION,
		REPAIR, REPL, REPLACE, REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RLIKE,
		ROLE, ROLES, ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS,
		SEMI, SERDE, SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED,
		SMALLINT, SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT,
		SUMMARY, SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN, TIME,
		TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS, TRANSFORM,
		TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED, UNNEST,
		UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS, WAIT,
		WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER:
		p.SetState(602)
		p.BareAlias()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TableName() {
	p.EnterRule(RuleTableName)
	var _la int
	p.SetState(605)
	p.Name()
	_la = p.LA(1)
	if _la == DOT {
		p.SetState(606)
		p.Match(DOT)
		p.SetState(607)
		p.Label()
		_la = p.LA(1)
		if _la == DOT {
			p.SetState(608)
			p.Match(DOT)
			p.SetState(609)
			p.Label()
		}
	}
	p.ExitRule()
}

func (p *Hive) ColumnList() {
	p.EnterRule(RuleColumnList)
	var _la int
	p.SetState(614)
	p.Match(LPAREN)
	p.SetState(615)
	p.Label()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(616)
		p.Match(COMMA)
		p.SetState(617)
		p.Label()
		_la = p.LA(1)
	}
	p.SetState(623)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ColumnPath() {
	p.EnterRule(RuleColumnPath)
	var _la int
	p.SetState(625)
	p.Label()
	_la = p.LA(1)
	for _la == DOT {
		p.SetState(626)
		p.Match(DOT)
		p.SetState(627)
		p.Label()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) StringValue() {
	p.EnterRule(RuleStringValue)
	var _la int
	{
		p.SetState(633)
		_la = p.LA(1)
		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&88) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) NumberValue() {
	p.EnterRule(RuleNumberValue)
	var _la int
	{
		p.SetState(635)
		_la = p.LA(1)
		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&56) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) PlainWord() {
	p.EnterRule(RulePlainWord)
	var _la int
	{
		p.SetState(637)
		_la = p.LA(1)
		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&30) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) Properties() {
	p.EnterRule(RuleProperties)
	var _la int
	p.SetState(639)
	p.Match(LPAREN)
	p.SetState(640)
	p.Property()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(641)
		p.Match(COMMA)
		p.SetState(642)
		p.Property()
		_la = p.LA(1)
	}
	p.SetState(648)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) Property() {
	p.EnterRule(RuleProperty)
	var _la int
	p.SetState(650)
	p.StringValue()
	_la = p.LA(1)
	if _la == EQ {
		p.SetState(651)
		p.Match(EQ)
		p.SetState(652)
		p.StringValue()
	}
	p.ExitRule()
}

func (p *Hive) Comment() {
	p.EnterRule(RuleComment)
	p.SetState(655)
	p.Match(COMMENT)
	p.SetState(656)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) IfExists() {
	p.EnterRule(RuleIfExists)
	p.SetState(658)
	p.Match(IF)
	p.SetState(659)
	p.Match(EXISTS)
	p.ExitRule()
}

func (p *Hive) IfNotExists() {
	p.EnterRule(RuleIfNotExists)
	p.SetState(661)
	p.Match(IF)
	p.SetState(662)
	p.Match(NOT)
	p.SetState(663)
	p.Match(EXISTS)
	p.ExitRule()
}

func (p *Hive) DataType() {
	p.EnterRule(RuleDataType)
	switch p.LA(1) {
	case BIGINT, BINARY, BOOLEAN, CHAR, DATE, DATETIME, DEC, DECIMAL, DOUBLE, FLOAT, INT, INTEGER, NUMERIC, REAL,
		SMALLINT, STRING, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, VARCHAR, VARIANT:
		p.SetState(665)
		p.PrimitiveType()
	case ARRAY, MAP, STRUCT, UNIONTYPE:
		p.SetState(666)
		p.ComplexType()
	case PLACEHOLDER:
		p.SetState(667)
		p.Match(PLACEHOLDER)
	case GLUED:
		p.SetState(668)
		p.Match(GLUED)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PrimitiveType() {
	p.EnterRule(RulePrimitiveType)
	var _la int
	switch p.LA(1) {
	case TINYINT:
		p.SetState(671)
		p.Match(TINYINT)
	case SMALLINT:
		p.SetState(672)
		p.Match(SMALLINT)
	case INT:
		p.SetState(673)
		p.Match(INT)
	case INTEGER:
		p.SetState(674)
		p.Match(INTEGER)
	case BIGINT:
		p.SetState(675)
		p.Match(BIGINT)
	case BOOLEAN:
		p.SetState(676)
		p.Match(BOOLEAN)
	case FLOAT:
		p.SetState(677)
		p.Match(FLOAT)
	case REAL:
		p.SetState(678)
		p.Match(REAL)
	case DOUBLE:
		p.SetState(679)
		p.Match(DOUBLE)
		_la = p.LA(1)
		if _la == PRECISION {
			p.SetState(680)
			p.Match(PRECISION)
		}
	case STRING:
		p.SetState(683)
		p.Match(STRING)
	case BINARY:
		p.SetState(684)
		p.Match(BINARY)
	case DATE:
		p.SetState(685)
		p.Match(DATE)
	case DATETIME:
		p.SetState(686)
		p.Match(DATETIME)
	case TIMESTAMPLOCALTZ:
		p.SetState(687)
		p.Match(TIMESTAMPLOCALTZ)
	case VARIANT:
		p.SetState(688)
		p.Match(VARIANT)
	case TIMESTAMP:
		p.SetState(689)
		p.Match(TIMESTAMP)
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(690)
			p.Match(WITH)
			_la = p.LA(1)
			if _la == LOCAL {
				p.SetState(691)
				p.Match(LOCAL)
			}
			p.SetState(694)
			p.Match(TIME)
			p.SetState(695)
			p.Match(ZONE)
		}
	case DEC, DECIMAL, NUMERIC:
		{
			p.SetState(698)
			_la = p.LA(1)
			if !(_la == DEC || _la == DECIMAL || _la == NUMERIC) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if _la == LPAREN {
			p.SetState(699)
			p.Match(LPAREN)
			p.SetState(700)
			p.NumberValue()
			_la = p.LA(1)
			if _la == COMMA {
				p.SetState(701)
				p.Match(COMMA)
				p.SetState(702)
				p.NumberValue()
			}
			p.SetState(705)
			p.Match(RPAREN)
		}
	case CHAR, VARCHAR:
		{
			p.SetState(709)
			_la = p.LA(1)
			if !(_la == CHAR || _la == VARCHAR) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(710)
		p.Match(LPAREN)
		p.SetState(711)
		p.NumberValue()
		p.SetState(712)
		p.Match(RPAREN)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) ComplexType() {
	p.EnterRule(RuleComplexType)
	var _la int
	switch p.LA(1) {
	case ARRAY:
		p.SetState(716)
		p.Match(ARRAY)
		p.SetState(717)
		p.Match(LT)
		p.SetState(718)
		p.DataType()
		p.SetState(719)
		p.Match(GT)
	case MAP:
		p.SetState(721)
		p.Match(MAP)
		p.SetState(722)
		p.Match(LT)
		p.SetState(723)
		p.DataType()
		p.SetState(724)
		p.Match(COMMA)
		p.SetState(725)
		p.DataType()
		p.SetState(726)
		p.Match(GT)
	case STRUCT:
		p.SetState(728)
		p.Match(STRUCT)
		p.SetState(729)
		p.Match(LT)
		p.SetState(730)
		p.StructField()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(731)
			p.Match(COMMA)
			p.SetState(732)
			p.StructField()
			_la = p.LA(1)
		}
		p.SetState(738)
		p.Match(GT)
	case UNIONTYPE:
		p.SetState(740)
		p.Match(UNIONTYPE)
		p.SetState(741)
		p.Match(LT)
		p.SetState(742)
		p.DataType()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(743)
			p.Match(COMMA)
			p.SetState(744)
			p.DataType()
			_la = p.LA(1)
		}
		p.SetState(750)
		p.Match(GT)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) StructField() {
	p.EnterRule(RuleStructField)
	var _la int
	switch p.predict(26, look9) {
	case 1:
		p.SetState(754)
		p.Label()
		p.SetState(755)
		p.Match(COLON)
		p.SetState(756)
		p.DataType()
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(757)
			p.Comment()
		}
	case 2:
		p.SetState(760)
		p.Match(PLACEHOLDER)
	}
	p.ExitRule()
}

func (p *Hive) Expression() {
	p.EnterRule(RuleExpression)
	var _la int
	var _alt int
	switch p.LA(1) {
	case NOT:
		p.SetState(763)
		p.Negation()
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, NUMBER, STRING_LITERAL, CHARSET, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN,
		AFTER, ALLOC_FRACTION, ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION,
		AUTOCOMMIT, BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CASE, CAST, CATALOG,
		CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS,
		COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS,
		CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE,
		DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL,
		DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY,
		DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE, ENABLED, ENFORCED, ESCAPED,
		EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
		FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
		GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULL, NULLS, NUMERIC, OF, OFFLINE,
		OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
		OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
		POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
		PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
		TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK,
		UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION,
		VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN,
		QUESTION, PLUS, DASH, TILDE:
		p.SetState(764)
		p.Predicate()
	default:
		p.Fail()
	}
	_alt = p.predict(29, look10)
	for _alt != 2 {
		if _alt == 1 {
			{
				p.SetState(767)
				_la = p.LA(1)
				if !(_la == AND || _la == OR) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			switch p.LA(1) {
			case NOT:
				p.SetState(768)
				p.Negation()
			case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, NUMBER, STRING_LITERAL, CHARSET, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN,
				AFTER, ALLOC_FRACTION, ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION,
				AUTOCOMMIT, BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CASE, CAST, CATALOG,
				CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS,
				COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS,
				CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE,
				DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL,
				DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY,
				DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE, ENABLED, ENFORCED, ESCAPED,
				EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
				EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
				FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
				GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
				INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
				KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
				MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
				MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULL, NULLS, NUMERIC, OF, OFFLINE,
				OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
				OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
				POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
				PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
				RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
				REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
				ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
				SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
				SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
				SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
				TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
				TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK,
				UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION,
				VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN,
				QUESTION, PLUS, DASH, TILDE:
				p.SetState(769)
				p.Predicate()
			default:
				p.Fail()
			}
		}
		_alt = p.predict(29, look10)
	}
	p.ExitRule()
}

func (p *Hive) Negation() {
	p.EnterRule(RuleNegation)
	p.SetState(777)
	p.Match(NOT)
	switch p.LA(1) {
	case NOT:
		p.SetState(778)
		p.Negation()
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, NUMBER, STRING_LITERAL, CHARSET, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN,
		AFTER, ALLOC_FRACTION, ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION,
		AUTOCOMMIT, BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CASE, CAST, CATALOG,
		CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS,
		COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS,
		CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE,
		DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL,
		DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY,
		DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE, ENABLED, ENFORCED, ESCAPED,
		EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
		FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
		GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULL, NULLS, NUMERIC, OF, OFFLINE,
		OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
		OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
		POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
		PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
		TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK,
		UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION,
		VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN,
		QUESTION, PLUS, DASH, TILDE:
		p.SetState(779)
		p.Predicate()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Predicate() {
	p.EnterRule(RulePredicate)
	var _alt int
	p.SetState(782)
	p.Value()
	_alt = p.predict(31, look256)
	for _alt != 2 {
		if _alt == 1 {
			p.SetState(783)
			p.Test()
		}
		_alt = p.predict(31, look256)
	}
	p.ExitRule()
}

func (p *Hive) Test() {
	p.EnterRule(RuleTest)
	var _la int
	switch p.LA(1) {
	case EQ, NE, LT, LE, GT, GE, NULL_SAFE_EQ:
		{
			p.SetState(789)
			_la = p.LA(1)
			if !((int64((_la-423)) & ^0x3f) == 0 && ((int64(1)<<(_la-423))&127) != 0) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		switch p.predict(32, look258) {
		case 1:
			p.SetState(790)
			p.Quantifier()
		case 2:
			p.SetState(791)
			p.Value()
		}
	case IS:
		p.SetState(794)
		p.Match(IS)
		_la = p.LA(1)
		if _la == NOT {
			p.SetState(795)
			p.Match(NOT)
		}
		switch p.LA(1) {
		case NULL:
			p.SetState(798)
			p.Match(NULL)
		case TRUE:
			p.SetState(799)
			p.Match(TRUE)
		case FALSE:
			p.SetState(800)
			p.Match(FALSE)
		case UNKNOWN:
			p.SetState(801)
			p.Match(UNKNOWN)
		case DISTINCT:
			p.SetState(802)
			p.Match(DISTINCT)
			p.SetState(803)
			p.Match(FROM)
			p.SetState(804)
			p.Value()
		default:
			p.Fail()
		}
	case BETWEEN, IN, LIKE, NOT, REGEXP, RLIKE:
		_la = p.LA(1)
		if _la == NOT {
			p.SetState(807)
			p.Match(NOT)
		}
		switch p.LA(1) {
		case BETWEEN:
			p.SetState(810)
			p.Match(BETWEEN)
			p.SetState(811)
			p.Value()
			p.SetState(812)
			p.Match(AND)
			p.SetState(813)
			p.Value()
		case IN:
			p.SetState(815)
			p.Match(IN)
			switch p.LA(1) {
			case LPAREN:
				p.SetState(816)
				p.Parenthesized()
			case PLACEHOLDER, GLUED:
				p.SetState(817)
				p.Variable()
			default:
				p.Fail()
			}
		case LIKE:
			p.SetState(820)
			p.Match(LIKE)
			switch p.predict(37, look258) {
			case 1:
				p.SetState(821)
				p.Quantifier()
			case 2:
				p.SetState(822)
				p.Value()
			}
		case REGEXP, RLIKE:
			{
				p.SetState(825)
				_la = p.LA(1)
				if !(_la == REGEXP || _la == RLIKE) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(826)
			p.Value()
		default:
			p.Fail()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Quantifier() {
	p.EnterRule(RuleQuantifier)
	var _la int
	{
		p.SetState(831)
		_la = p.LA(1)
		if !(_la == ALL || _la == ANY || _la == SOME) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(832)
	p.Parenthesized()
	p.ExitRule()
}

func (p *Hive) Variable() {
	p.EnterRule(RuleVariable)
	var _la int
	{
		p.SetState(834)
		_la = p.LA(1)
		if !(_la == PLACEHOLDER || _la == GLUED) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) Value() {
	p.EnterRule(RuleValue)
	var _la int
	var _alt int
	p.SetState(836)
	p.Operand()
	_alt = p.predict(40, look339)
	for _alt != 2 {
		if _alt == 1 {
			{
				p.SetState(837)
				_la = p.LA(1)
				if !(_la == DIV || ((int64((_la-413)) & ^0x3f) == 0 && ((int64(1)<<(_la-413))&511) != 0)) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(838)
			p.Operand()
		}
		_alt = p.predict(40, look339)
	}
	p.ExitRule()
}

func (p *Hive) Operand() {
	p.EnterRule(RuleOperand)
	var _la int
	switch p.LA(1) {
	case PLUS, DASH, TILDE:
		p.SetState(844)
		p.Signed()
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, NUMBER, STRING_LITERAL, CHARSET, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN,
		AFTER, ALLOC_FRACTION, ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION,
		AUTOCOMMIT, BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CASE, CAST, CATALOG,
		CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS,
		COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS,
		CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE,
		DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL,
		DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY,
		DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE, ENABLED, ENFORCED, ESCAPED,
		EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
		FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
		GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULL, NULLS, NUMERIC, OF, OFFLINE,
		OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
		OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
		POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
		PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
		TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK,
		UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION,
		VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN,
		QUESTION:
		switch p.predict(41, look355) {
		case 1:
			p.SetState(845)
			p.Interval()
		case 2:
			p.SetState(846)
			p.Literal()
		case 3:
			p.SetState(847)
			p.TypedLiteral()
		case 4:
			p.SetState(848)
			p.Parameter()
		case 5:
			p.SetState(849)
			p.ExistsQuery()
		case 6:
			p.SetState(850)
			p.CaseExpression()
		case 7:
			p.SetState(851)
			p.Cast()
		case 8:
			p.SetState(852)
			p.CurrentTime()
		case 9:
			p.SetState(853)
			p.Extract()
		case 10:
			p.SetState(854)
			p.Floor()
		case 11:
			p.SetState(855)
			p.Trim()
		case 12:
			p.SetState(856)
			p.Call()
		case 13:
			p.SetState(857)
			p.Name()
		case 14:
			p.SetState(858)
			p.Parenthesized()
		}
		_la = p.LA(1)
		for _la == LBRACKET || _la == DOT {
			switch p.LA(1) {
			case LBRACKET:
				p.SetState(861)
				p.Subscript()
			case DOT:
				p.SetState(862)
				p.Match(DOT)
				p.SetState(863)
				p.Label()
			default:
				p.Fail()
			}
			_la = p.LA(1)
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Signed() {
	p.EnterRule(RuleSigned)
	var _la int
	{
		p.SetState(871)
		_la = p.LA(1)
		if !((int64((_la-413)) & ^0x3f) == 0 && ((int64(1)<<(_la-413))&515) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(872)
	p.Operand()
	p.ExitRule()
}

func (p *Hive) Subscript() {
	p.EnterRule(RuleSubscript)
	p.SetState(874)
	p.Match(LBRACKET)
	p.SetState(875)
	p.Expression()
	p.SetState(876)
	p.Match(RBRACKET)
	p.ExitRule()
}

func (p *Hive) Literal() {
	p.EnterRule(RuleLiteral)
	var _la int
	switch p.LA(1) {
	case NUMBER:
		p.SetState(878)
		p.Match(NUMBER)
	case STRING_LITERAL:
		_la = p.LA(1)
		for ok := true; ok; ok = _la == STRING_LITERAL {
			p.SetState(879)
			p.Match(STRING_LITERAL)
			_la = p.LA(1)
		}
	case TRUE:
		p.SetState(884)
		p.Match(TRUE)
	case FALSE:
		p.SetState(885)
		p.Match(FALSE)
	case NULL:
		p.SetState(886)
		p.Match(NULL)
	case CHARSET:
		p.SetState(887)
		p.Match(CHARSET)
		{
			p.SetState(888)
			_la = p.LA(1)
			if !(_la == WORD || _la == STRING_LITERAL) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TypedLiteral() {
	p.EnterRule(RuleTypedLiteral)
	var _la int
	{
		p.SetState(891)
		_la = p.LA(1)
		if !(_la == DATE || _la == TIMESTAMP || _la == TIMESTAMPLOCALTZ) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(892)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) Parameter() {
	p.EnterRule(RuleParameter)
	p.SetState(894)
	p.Match(QUESTION)
	p.ExitRule()
}

func (p *Hive) Interval() {
	p.EnterRule(RuleInterval)
	switch p.LA(1) {
	case INTERVAL:
		p.SetState(896)
		p.Match(INTERVAL)
		switch p.LA(1) {
		case PLACEHOLDER, NUMBER, STRING_LITERAL:
			p.SetState(897)
			p.Amount()
		case LPAREN:
			p.SetState(898)
			p.Parenthesized()
		default:
			p.Fail()
		}
		p.SetState(901)
		p.IntervalUnit()
	case PLACEHOLDER, NUMBER, STRING_LITERAL, LPAREN:
		switch p.LA(1) {
		case PLACEHOLDER, NUMBER, STRING_LITERAL:
			p.SetState(903)
			p.Amount()
		case LPAREN:
			p.SetState(904)
			p.Match(LPAREN)
			p.SetState(905)
			p.Amount()
			p.SetState(906)
			p.Match(RPAREN)
		default:
			p.Fail()
		}
		p.SetState(910)
		p.IntervalUnit()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Amount() {
	p.EnterRule(RuleAmount)
	var _la int
	{
		p.SetState(914)
		_la = p.LA(1)
		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&104) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) IntervalUnit() {
	p.EnterRule(RuleIntervalUnit)
	var _la int
	switch p.LA(1) {
	case YEAR, YEARS:
		{
			p.SetState(916)
			_la = p.LA(1)
			if !(_la == YEAR || _la == YEARS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		if p.predict(50, look357) == 1 {
			p.SetState(917)
			p.Match(TO)
			{
				p.SetState(918)
				_la = p.LA(1)
				if !(_la == MONTH || _la == MONTHS) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
	case DAY, DAYS:
		{
			p.SetState(921)
			_la = p.LA(1)
			if !(_la == DAY || _la == DAYS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		if p.predict(51, look359) == 1 {
			p.SetState(922)
			p.Match(TO)
			{
				p.SetState(923)
				_la = p.LA(1)
				if !(_la == SECOND || _la == SECONDS) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
	case MONTH:
		p.SetState(926)
		p.Match(MONTH)
	case MONTHS:
		p.SetState(927)
		p.Match(MONTHS)
	case HOUR:
		p.SetState(928)
		p.Match(HOUR)
	case HOURS:
		p.SetState(929)
		p.Match(HOURS)
	case MINUTE:
		p.SetState(930)
		p.Match(MINUTE)
	case MINUTES:
		p.SetState(931)
		p.Match(MINUTES)
	case SECOND:
		p.SetState(932)
		p.Match(SECOND)
	case SECONDS:
		p.SetState(933)
		p.Match(SECONDS)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TimeUnit() {
	p.EnterRule(RuleTimeUnit)
	var _la int
	{
		p.SetState(936)
		_la = p.LA(1)
		if !(((int64((_la-82)) & ^0x3f) == 0 && ((int64(1)<<(_la-82))&7) != 0) || ((int64((_la-157)) & ^0x3f) == 0 && ((int64(1)<<(_la-157))&1080863910568919043) != 0) || ((int64((_la-269)) & ^0x3f) == 0 && ((int64(1)<<(_la-269))&6597069766657) != 0) || ((int64((_la-391)) & ^0x3f) == 0 && ((int64(1)<<(_la-391))&3075) != 0)) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) Parenthesized() {
	p.EnterRule(RuleParenthesized)
	var _la int
	p.SetState(938)
	p.Match(LPAREN)
	switch p.LA(1) {
	case FROM, SELECT, WITH:
		p.SetState(939)
		p.Subquery()
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, NUMBER, STRING_LITERAL, CHARSET, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN,
		AFTER, ALLOC_FRACTION, ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION,
		AUTOCOMMIT, BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CASE, CAST, CATALOG,
		CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS,
		COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS,
		CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE,
		DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL,
		DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY,
		DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE, ENABLED, ENFORCED, ESCAPED,
		EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
		FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
		GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOT, NOVALIDATE, NO_DROP, NULL, NULLS, NUMERIC, OF,
		OFFLINE, OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER,
		OUTPUTFORMAT, OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK,
		PLAN, PLANS, POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES,
		PROTECTION, PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
		TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK,
		UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION,
		VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN,
		QUESTION, PLUS, DASH, TILDE:
		p.SetState(940)
		p.Expression()
		switch p.LA(1) {
		case CLUSTER, DISTRIBUTE, EXCEPT, INTERSECT, LIMIT, MINUS, ORDER, SORT, UNION:
			p.SetState(941)
			p.QueryTail()
		case ASC, DESC, NULLS, RPAREN, COMMA:
			_la = p.LA(1)
			if _la == ASC || _la == DESC || _la == NULLS {
				p.SetState(942)
				p.Direction()
			}
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(945)
				p.Match(COMMA)
				p.SetState(946)
				p.Expression()
				_la = p.LA(1)
				if _la == ASC || _la == DESC || _la == NULLS {
					p.SetState(947)
					p.Direction()
				}
				_la = p.LA(1)
			}
		default:
			p.Fail()
		}
	default:
		p.Fail()
	}
	p.SetState(959)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ExistsQuery() {
	p.EnterRule(RuleExistsQuery)
	p.SetState(961)
	p.Match(EXISTS)
	p.SetState(962)
	p.Match(LPAREN)
	p.SetState(963)
	p.Query()
	p.SetState(964)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) CaseExpression() {
	p.EnterRule(RuleCaseExpression)
	var _la int
	p.SetState(966)
	p.Match(CASE)
	_la = p.LA(1)
	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-551937409282) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-2534374302023681) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123393) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-9070970929153) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36028797018963969) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307109646878375937) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&138380571903) != 0) {
		p.SetState(967)
		p.Expression()
	}
	_la = p.LA(1)
	for ok := true; ok; ok = _la == WHEN {
		p.SetState(970)
		p.WhenClause()
		_la = p.LA(1)
	}
	_la = p.LA(1)
	if _la == ELSE {
		p.SetState(975)
		p.Match(ELSE)
		p.SetState(976)
		p.Expression()
	}
	p.SetState(979)
	p.Match(END)
	p.ExitRule()
}

func (p *Hive) WhenClause() {
	p.EnterRule(RuleWhenClause)
	p.SetState(981)
	p.Match(WHEN)
	p.SetState(982)
	p.Expression()
	p.SetState(983)
	p.Match(THEN)
	p.SetState(984)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) Cast() {
	p.EnterRule(RuleCast)
	var _la int
	p.SetState(986)
	p.Match(CAST)
	p.SetState(987)
	p.Match(LPAREN)
	p.SetState(988)
	p.Expression()
	p.SetState(989)
	p.Match(AS)
	p.SetState(990)
	p.DataType()
	_la = p.LA(1)
	if _la == FORMAT {
		p.SetState(991)
		p.Match(FORMAT)
		p.SetState(992)
		p.StringValue()
	}
	p.SetState(995)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) CurrentTime() {
	p.EnterRule(RuleCurrentTime)
	var _la int
	{
		p.SetState(997)
		_la = p.LA(1)
		if !(_la == CURRENT_DATE || _la == CURRENT_TIMESTAMP) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	_la = p.LA(1)
	if _la == LPAREN {
		p.SetState(998)
		p.Match(LPAREN)
		p.SetState(999)
		p.Match(RPAREN)
	}
	p.ExitRule()
}

func (p *Hive) Extract() {
	p.EnterRule(RuleExtract)
	p.SetState(1002)
	p.Match(EXTRACT)
	p.SetState(1003)
	p.Match(LPAREN)
	p.SetState(1004)
	p.TimeUnit()
	p.SetState(1005)
	p.Match(FROM)
	p.SetState(1006)
	p.Expression()
	p.SetState(1007)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) Floor() {
	p.EnterRule(RuleFloor)
	var _la int
	p.SetState(1009)
	p.Match(FLOOR)
	p.SetState(1010)
	p.Match(LPAREN)
	p.SetState(1011)
	p.Expression()
	switch p.LA(1) {
	case TO:
		p.SetState(1012)
		p.Match(TO)
		p.SetState(1013)
		p.TimeUnit()
	case RPAREN, COMMA:
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(1014)
			p.Match(COMMA)
			p.SetState(1015)
			p.Expression()
			_la = p.LA(1)
		}
	default:
		p.Fail()
	}
	p.SetState(1023)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) Trim() {
	p.EnterRule(RuleTrim)
	var _la int
	p.SetState(1025)
	p.Match(TRIM)
	p.SetState(1026)
	p.Match(LPAREN)
	if p.predict(68, look476) == 1 {
		{
			p.SetState(1027)
			_la = p.LA(1)
			if !(_la == BOTH || _la == LEADING || _la == TRAILING) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-551937409282) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-2534374302023681) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123393) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-9070970929153) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36028797018963969) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307109646878375937) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&138380571903) != 0) {
			p.SetState(1028)
			p.Expression()
		}
		p.SetState(1031)
		p.Match(FROM)
		p.SetState(1032)
		p.Expression()
	} else if p.predict(68, look476) == 2 {
		p.SetState(1033)
		p.Match(FROM)
		p.SetState(1034)
		p.Expression()
	} else if p.predict(68, look476) == 3 {
		p.SetState(1035)
		p.Expression()
		switch p.LA(1) {
		case FROM:
			p.SetState(1036)
			p.Match(FROM)
			p.SetState(1037)
			p.Expression()
		case RPAREN, COMMA:
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(1038)
				p.Match(COMMA)
				p.SetState(1039)
				p.Expression()
				_la = p.LA(1)
			}
		default:
			p.Fail()
		}
	}
	p.SetState(1049)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) Call() {
	p.EnterRule(RuleCall)
	var _la int
	switch p.predict(69, look478) {
	case 1:
		p.SetState(1051)
		p.FunctionName()
	case 2:
		p.SetState(1052)
		p.Name()
		p.SetState(1053)
		p.Match(DOT)
		p.SetState(1054)
		p.Label()
	}
	p.SetState(1058)
	p.Match(LPAREN)
	_la = p.LA(1)
	if _la == ALL || _la == DISTINCT {
		{
			p.SetState(1059)
			_la = p.LA(1)
			if !(_la == ALL || _la == DISTINCT) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	}
	if p.predict(72, look480) == 1 {
		p.SetState(1062)
		p.Argument()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(1063)
			p.Match(COMMA)
			p.SetState(1064)
			p.Argument()
			_la = p.LA(1)
		}
	}
	_la = p.LA(1)
	if _la == IGNORE || _la == RESPECT {
		p.SetState(1072)
		p.NullTreatment()
	}
	p.SetState(1075)
	p.Match(RPAREN)
	if p.predict(74, look483) == 1 {
		p.SetState(1076)
		p.WithinGroup()
	}
	if p.predict(76, look598) == 1 {
		_la = p.LA(1)
		if _la == IGNORE || _la == RESPECT {
			p.SetState(1079)
			p.NullTreatment()
		}
		p.SetState(1082)
		p.Over()
	}
	p.ExitRule()
}

func (p *Hive) Argument() {
	p.EnterRule(RuleArgument)
	switch p.predict(77, look603) {
	case 1:
		p.SetState(1085)
		p.Star()
	case 2:
		p.SetState(1086)
		p.Expression()
	}
	p.ExitRule()
}

func (p *Hive) Star() {
	p.EnterRule(RuleStar)
	var _la int
	_la = p.LA(1)
	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746076942818) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908876801) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123409) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-9073386848257) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36028797018963969) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044924887041) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
		p.SetState(1089)
		p.Name()
		p.SetState(1090)
		p.Match(DOT)
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4398047035874) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1099511627777) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-18014398780014593) != 0) || ((int64((_la-192)) & ^0x3f) == 0 && ((int64(1)<<(_la-192))&-18142478729217) != 0) || ((int64((_la-256)) & ^0x3f) == 0 && ((int64(1)<<(_la-256))&-72057594037927937) != 0) || ((int64((_la-320)) & ^0x3f) == 0 && ((int64(1)<<(_la-320))&-1) != 0) || ((int64((_la-384)) & ^0x3f) == 0 && ((int64(1)<<(_la-384))&2095615) != 0) {
			p.SetState(1091)
			p.Label()
			p.SetState(1092)
			p.Match(DOT)
		}
	}
	p.SetState(1098)
	p.Match(STAR)
	p.ExitRule()
}

func (p *Hive) NullTreatment() {
	p.EnterRule(RuleNullTreatment)
	var _la int
	{
		p.SetState(1100)
		_la = p.LA(1)
		if !(_la == IGNORE || _la == RESPECT) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(1101)
	p.Match(NULLS)
	p.ExitRule()
}

func (p *Hive) WithinGroup() {
	p.EnterRule(RuleWithinGroup)
	p.SetState(1103)
	p.Match(WITHIN)
	p.SetState(1104)
	p.Match(GROUP)
	p.SetState(1105)
	p.Match(LPAREN)
	p.SetState(1106)
	p.OrderBy()
	p.SetState(1107)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) Over() {
	p.EnterRule(RuleOver)
	p.SetState(1109)
	p.Match(OVER)
	p.SetState(1110)
	p.Window()
	p.ExitRule()
}

func (p *Hive) Window() {
	p.EnterRule(RuleWindow)
	var _la int
	switch p.LA(1) {
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER,
		ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY,
		BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY,
		CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS,
		COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE,
		CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL,
		DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
		DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
		ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
		EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
		FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
		GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET,
		OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
		OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
		POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
		PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
		TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
		UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
		WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER:
		p.SetState(1112)
		p.Name()
	case LPAREN:
		p.SetState(1113)
		p.Match(LPAREN)
		if p.predict(80, look606) == 1 {
			p.SetState(1114)
			p.Name()
		}
		_la = p.LA(1)
		if _la == CLUSTER || _la == DISTRIBUTE || _la == ORDER || _la == PARTITION || _la == SORT {
			p.SetState(1117)
			p.Partitioning()
		}
		_la = p.LA(1)
		if _la == RANGE || _la == ROWS {
			p.SetState(1120)
			p.Frame()
		}
		p.SetState(1123)
		p.Match(RPAREN)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Partitioning() {
	p.EnterRule(RulePartitioning)
	var _la int
	switch p.LA(1) {
	case PARTITION:
		p.SetState(1126)
		p.PartitionBy()
		_la = p.LA(1)
		if _la == ORDER {
			p.SetState(1127)
			p.OrderBy()
		}
	case ORDER:
		p.SetState(1130)
		p.OrderBy()
	case DISTRIBUTE:
		p.SetState(1131)
		p.DistributeBy()
		_la = p.LA(1)
		if _la == SORT {
			p.SetState(1132)
			p.SortBy()
		}
	case SORT:
		p.SetState(1135)
		p.SortBy()
	case CLUSTER:
		p.SetState(1136)
		p.ClusterBy()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PartitionBy() {
	p.EnterRule(RulePartitionBy)
	var _la int
	p.SetState(1139)
	p.Match(PARTITION)
	p.SetState(1140)
	p.Match(BY)
	p.SetState(1141)
	p.Expression()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1142)
		p.Match(COMMA)
		p.SetState(1143)
		p.Expression()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Frame() {
	p.EnterRule(RuleFrame)
	var _la int
	{
		p.SetState(1149)
		_la = p.LA(1)
		if !(_la == RANGE || _la == ROWS) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	switch p.LA(1) {
	case BETWEEN:
		p.SetState(1150)
		p.Match(BETWEEN)
		p.SetState(1151)
		p.FrameBound()
		p.SetState(1152)
		p.Match(AND)
		p.SetState(1153)
		p.FrameBound()
	case PLACEHOLDER, GLUED, NUMBER, UNBOUNDED:
		switch p.LA(1) {
		case UNBOUNDED:
			p.SetState(1155)
			p.Match(UNBOUNDED)
		case PLACEHOLDER, GLUED, NUMBER:
			p.SetState(1156)
			p.NumberValue()
		default:
			p.Fail()
		}
		p.SetState(1159)
		p.Match(PRECEDING)
	case CURRENT:
		p.SetState(1160)
		p.Match(CURRENT)
		p.SetState(1161)
		p.Match(ROW)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) FrameBound() {
	p.EnterRule(RuleFrameBound)
	var _la int
	switch p.LA(1) {
	case PLACEHOLDER, GLUED, NUMBER, UNBOUNDED:
		switch p.LA(1) {
		case UNBOUNDED:
			p.SetState(1164)
			p.Match(UNBOUNDED)
		case PLACEHOLDER, GLUED, NUMBER:
			p.SetState(1165)
			p.NumberValue()
		default:
			p.Fail()
		}
		{
			p.SetState(1168)
			_la = p.LA(1)
			if !(_la == FOLLOWING || _la == PRECEDING) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	case CURRENT:
		p.SetState(1169)
		p.Match(CURRENT)
		p.SetState(1170)
		p.Match(ROW)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Query() {
	p.EnterRule(RuleQuery)
	var _la int
	_la = p.LA(1)
	if _la == WITH {
		p.SetState(1173)
		p.WithClause()
	}
	switch p.LA(1) {
	case MAP, REDUCE, SELECT, VALUES, LPAREN:
		p.SetState(1176)
		p.TermChain()
	case FROM:
		p.SetState(1177)
		p.FromChain()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Subquery() {
	p.EnterRule(RuleSubquery)
	var _la int
	switch p.LA(1) {
	case WITH:
		p.SetState(1180)
		p.WithClause()
		switch p.LA(1) {
		case MAP, REDUCE, SELECT, VALUES, LPAREN:
			p.SetState(1181)
			p.TermChain()
		case FROM:
			p.SetState(1182)
			p.FromChain()
		default:
			p.Fail()
		}
	case FROM:
		p.SetState(1185)
		p.FromChain()
	case SELECT:
		p.SetState(1186)
		p.SelectBlock()
		_la = p.LA(1)
		if _la == CLUSTER || _la == DISTRIBUTE || _la == EXCEPT || ((int64((_la-175)) & ^0x3f) == 0 && ((int64(1)<<(_la-175))&4611686155866603521) != 0) || _la == SORT || _la == UNION {
			p.SetState(1187)
			p.QueryTail()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) WithClause() {
	p.EnterRule(RuleWithClause)
	var _la int
	p.SetState(1192)
	p.Match(WITH)
	p.SetState(1193)
	p.Cte()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1194)
		p.Match(COMMA)
		p.SetState(1195)
		p.Cte()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Cte() {
	p.EnterRule(RuleCte)
	var _la int
	p.SetState(1201)
	p.Name()
	_la = p.LA(1)
	if _la == LPAREN {
		p.SetState(1202)
		p.ColumnList()
	}
	p.SetState(1205)
	p.Match(AS)
	p.SetState(1206)
	p.Match(LPAREN)
	p.SetState(1207)
	p.Query()
	p.SetState(1208)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) TermChain() {
	p.EnterRule(RuleTermChain)
	var _la int
	p.SetState(1210)
	p.Term()
	_la = p.LA(1)
	if _la == CLUSTER || _la == DISTRIBUTE || _la == EXCEPT || ((int64((_la-175)) & ^0x3f) == 0 && ((int64(1)<<(_la-175))&4611686155866603521) != 0) || _la == SORT || _la == UNION {
		p.SetState(1211)
		p.QueryTail()
	}
	p.ExitRule()
}

func (p *Hive) Term() {
	p.EnterRule(RuleTerm)
	switch p.LA(1) {
	case SELECT:
		p.SetState(1214)
		p.SelectBlock()
	case MAP, REDUCE:
		p.SetState(1215)
		p.ScriptBlock()
	case VALUES:
		p.SetState(1216)
		p.ValuesClause()
	case LPAREN:
		p.SetState(1217)
		p.Match(LPAREN)
		p.SetState(1218)
		p.Query()
		p.SetState(1219)
		p.Match(RPAREN)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) QueryTail() {
	p.EnterRule(RuleQueryTail)
	var _la int
	switch p.LA(1) {
	case EXCEPT, INTERSECT, MINUS, UNION:
		_la = p.LA(1)
		for ok := true; ok; ok = _la == EXCEPT || _la == INTERSECT || _la == MINUS || _la == UNION {
			p.SetState(1223)
			p.SetOperator()
			p.SetState(1224)
			p.Term()
			_la = p.LA(1)
		}
		_la = p.LA(1)
		if _la == CLUSTER || _la == DISTRIBUTE || _la == LIMIT || _la == ORDER || _la == SORT {
			p.SetState(1230)
			p.ResultClauses()
		}
	case CLUSTER, DISTRIBUTE, LIMIT, ORDER, SORT:
		p.SetState(1233)
		p.ResultClauses()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) SetOperator() {
	p.EnterRule(RuleSetOperator)
	var _la int
	{
		p.SetState(1236)
		_la = p.LA(1)
		if !(_la == EXCEPT || _la == INTERSECT || _la == MINUS || _la == UNION) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	_la = p.LA(1)
	if _la == ALL || _la == DISTINCT {
		{
			p.SetState(1237)
			_la = p.LA(1)
			if !(_la == ALL || _la == DISTINCT) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	}
	p.ExitRule()
}

func (p *Hive) ResultClauses() {
	p.EnterRule(RuleResultClauses)
	var _la int
	switch p.LA(1) {
	case ORDER:
		p.SetState(1240)
		p.OrderBy()
		_la = p.LA(1)
		if _la == CLUSTER {
			p.SetState(1241)
			p.ClusterBy()
		}
		_la = p.LA(1)
		if _la == DISTRIBUTE || _la == SORT {
			p.SetState(1244)
			p.Distribution()
		}
		_la = p.LA(1)
		if _la == LIMIT {
			p.SetState(1247)
			p.Limit()
		}
	case CLUSTER:
		p.SetState(1250)
		p.ClusterBy()
		_la = p.LA(1)
		if _la == DISTRIBUTE || _la == SORT {
			p.SetState(1251)
			p.Distribution()
		}
		_la = p.LA(1)
		if _la == LIMIT {
			p.SetState(1254)
			p.Limit()
		}
	case DISTRIBUTE, SORT:
		p.SetState(1257)
		p.Distribution()
		_la = p.LA(1)
		if _la == LIMIT {
			p.SetState(1258)
			p.Limit()
		}
	case LIMIT:
		p.SetState(1261)
		p.Limit()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Distribution() {
	p.EnterRule(RuleDistribution)
	var _la int
	switch p.LA(1) {
	case DISTRIBUTE:
		p.SetState(1264)
		p.DistributeBy()
		_la = p.LA(1)
		if _la == SORT {
			p.SetState(1265)
			p.SortBy()
		}
	case SORT:
		p.SetState(1268)
		p.SortBy()
		_la = p.LA(1)
		if _la == DISTRIBUTE {
			p.SetState(1269)
			p.DistributeBy()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) OrderBy() {
	p.EnterRule(RuleOrderBy)
	var _la int
	p.SetState(1274)
	p.Match(ORDER)
	p.SetState(1275)
	p.Match(BY)
	p.SetState(1276)
	p.SortKey()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1277)
		p.Match(COMMA)
		p.SetState(1278)
		p.SortKey()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) SortBy() {
	p.EnterRule(RuleSortBy)
	var _la int
	p.SetState(1284)
	p.Match(SORT)
	p.SetState(1285)
	p.Match(BY)
	p.SetState(1286)
	p.SortKey()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1287)
		p.Match(COMMA)
		p.SetState(1288)
		p.SortKey()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) ClusterBy() {
	p.EnterRule(RuleClusterBy)
	var _la int
	p.SetState(1294)
	p.Match(CLUSTER)
	p.SetState(1295)
	p.Match(BY)
	p.SetState(1296)
	p.Expression()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1297)
		p.Match(COMMA)
		p.SetState(1298)
		p.Expression()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) DistributeBy() {
	p.EnterRule(RuleDistributeBy)
	var _la int
	p.SetState(1304)
	p.Match(DISTRIBUTE)
	p.SetState(1305)
	p.Match(BY)
	p.SetState(1306)
	p.Expression()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1307)
		p.Match(COMMA)
		p.SetState(1308)
		p.Expression()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) SortKey() {
	p.EnterRule(RuleSortKey)
	var _la int
	p.SetState(1314)
	p.Expression()
	_la = p.LA(1)
	if _la == ASC || _la == DESC || _la == NULLS {
		p.SetState(1315)
		p.Direction()
	}
	p.ExitRule()
}

func (p *Hive) Direction() {
	p.EnterRule(RuleDirection)
	var _la int
	switch p.LA(1) {
	case ASC, DESC:
		{
			p.SetState(1318)
			_la = p.LA(1)
			if !(_la == ASC || _la == DESC) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if _la == NULLS {
			p.SetState(1319)
			p.NullOrder()
		}
	case NULLS:
		p.SetState(1322)
		p.NullOrder()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) NullOrder() {
	p.EnterRule(RuleNullOrder)
	var _la int
	p.SetState(1325)
	p.Match(NULLS)
	{
		p.SetState(1326)
		_la = p.LA(1)
		if !(_la == FIRST || _la == LAST) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) Limit() {
	p.EnterRule(RuleLimit)
	var _la int
	p.SetState(1328)
	p.Match(LIMIT)
	p.SetState(1329)
	p.NumberValue()
	_la = p.LA(1)
	if _la == OFFSET || _la == COMMA {
		{
			p.SetState(1330)
			_la = p.LA(1)
			if !(_la == OFFSET || _la == COMMA) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(1331)
		p.NumberValue()
	}
	p.ExitRule()
}

func (p *Hive) FromChain() {
	p.EnterRule(RuleFromChain)
	var _la int
	p.SetState(1334)
	p.FromBlock()
	_la = p.LA(1)
	for _la == EXCEPT || _la == INTERSECT || _la == MINUS || _la == UNION {
		p.SetState(1335)
		p.SetOperator()
		p.SetState(1336)
		p.FromBlock()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) FromBlock() {
	p.EnterRule(RuleFromBlock)
	var _la int
	p.SetState(1343)
	p.FromClause()
	_la = p.LA(1)
	for ok := true; ok; ok = _la == INSERT || _la == MAP || _la == REDUCE || _la == SELECT {
		p.SetState(1344)
		p.Branch()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Branch() {
	p.EnterRule(RuleBranch)
	var _la int
	switch p.LA(1) {
	case INSERT:
		p.SetState(1349)
		p.Target()
		switch p.LA(1) {
		case MAP, REDUCE, SELECT:
			p.SetState(1350)
			p.BranchBlock()
		case VALUES:
			p.SetState(1351)
			p.ValuesClause()
		default:
			p.Fail()
		}
	case MAP, REDUCE, SELECT:
		p.SetState(1354)
		p.BranchBlock()
	default:
		p.Fail()
	}
	_la = p.LA(1)
	if _la == CLUSTER || _la == DISTRIBUTE || _la == LIMIT || _la == ORDER || _la == SORT {
		p.SetState(1357)
		p.ResultClauses()
	}
	p.ExitRule()
}

func (p *Hive) BranchBlock() {
	p.EnterRule(RuleBranchBlock)
	var _la int
	switch p.LA(1) {
	case SELECT:
		p.SetState(1360)
		p.SelectClause()
	case MAP, REDUCE:
		p.SetState(1361)
		p.ScriptClause()
	default:
		p.Fail()
	}
	_la = p.LA(1)
	for _la == LATERAL {
		p.SetState(1364)
		p.LateralView()
		_la = p.LA(1)
	}
	p.SetState(1370)
	p.RowClauses()
	p.ExitRule()
}

func (p *Hive) SelectBlock() {
	p.EnterRule(RuleSelectBlock)
	var _la int
	p.SetState(1372)
	p.SelectClause()
	_la = p.LA(1)
	if _la == FROM {
		p.SetState(1373)
		p.FromClause()
	}
	p.SetState(1376)
	p.RowClauses()
	p.ExitRule()
}

func (p *Hive) ScriptBlock() {
	p.EnterRule(RuleScriptBlock)
	var _la int
	p.SetState(1378)
	p.ScriptClause()
	_la = p.LA(1)
	if _la == FROM {
		p.SetState(1379)
		p.FromClause()
	}
	p.SetState(1382)
	p.RowClauses()
	p.ExitRule()
}

func (p *Hive) RowClauses() {
	p.EnterRule(RuleRowClauses)
	var _la int
	_la = p.LA(1)
	if _la == WHERE {
		p.SetState(1384)
		p.WhereClause()
	}
	_la = p.LA(1)
	if _la == GROUP {
		p.SetState(1387)
		p.GroupBy()
	}
	_la = p.LA(1)
	if _la == HAVING {
		p.SetState(1390)
		p.HavingClause()
	}
	_la = p.LA(1)
	if _la == WINDOW {
		p.SetState(1393)
		p.WindowClause()
	}
	_la = p.LA(1)
	if _la == QUALIFY {
		p.SetState(1396)
		p.QualifyClause()
	}
	p.ExitRule()
}

func (p *Hive) SelectClause() {
	p.EnterRule(RuleSelectClause)
	var _la int
	p.SetState(1399)
	p.Match(SELECT)
	_la = p.LA(1)
	if _la == HINT {
		p.SetState(1400)
		p.Match(HINT)
	}
	switch p.predict(140, look607) {
	case 1:
		p.SetState(1403)
		p.Transform()
	case 2:
		_la = p.LA(1)
		if _la == ALL || _la == DISTINCT {
			{
				p.SetState(1404)
				_la = p.LA(1)
				if !(_la == ALL || _la == DISTINCT) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
		p.SetState(1407)
		p.SelectItem()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(1408)
			p.Match(COMMA)
			p.SetState(1409)
			p.SelectItem()
			_la = p.LA(1)
		}
	}
	p.ExitRule()
}

func (p *Hive) SelectItem() {
	p.EnterRule(RuleSelectItem)
	switch p.predict(142, look603) {
	case 1:
		p.SetState(1417)
		p.Star()
	case 2:
		p.SetState(1418)
		p.Expression()
		if p.predict(141, look795) == 1 {
			p.SetState(1419)
			p.Alias()
		} else if p.predict(141, look795) == 2 {
			p.SetState(1420)
			p.Match(AS)
			p.SetState(1421)
			p.ColumnList()
		}
	}
	p.ExitRule()
}

func (p *Hive) Transform() {
	p.EnterRule(RuleTransform)
	var _la int
	p.SetState(1426)
	p.Match(TRANSFORM)
	p.SetState(1427)
	p.Match(LPAREN)
	p.SetState(1428)
	p.Argument()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1429)
		p.Match(COMMA)
		p.SetState(1430)
		p.Argument()
		_la = p.LA(1)
	}
	p.SetState(1436)
	p.Match(RPAREN)
	p.SetState(1437)
	p.UsingScript()
	p.ExitRule()
}

func (p *Hive) ScriptClause() {
	p.EnterRule(RuleScriptClause)
	var _la int
	{
		p.SetState(1439)
		_la = p.LA(1)
		if !(_la == MAP || _la == REDUCE) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(1440)
	p.Argument()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1441)
		p.Match(COMMA)
		p.SetState(1442)
		p.Argument()
		_la = p.LA(1)
	}
	p.SetState(1448)
	p.UsingScript()
	p.ExitRule()
}

func (p *Hive) UsingScript() {
	p.EnterRule(RuleUsingScript)
	var _la int
	_la = p.LA(1)
	if _la == ROW {
		p.SetState(1450)
		p.RowFormat()
	}
	_la = p.LA(1)
	if _la == RECORDWRITER {
		p.SetState(1453)
		p.Match(RECORDWRITER)
		p.SetState(1454)
		p.StringValue()
	}
	p.SetState(1457)
	p.Match(USING)
	p.SetState(1458)
	p.StringValue()
	_la = p.LA(1)
	if _la == AS {
		p.SetState(1459)
		p.Match(AS)
		switch p.LA(1) {
		case LPAREN:
			p.SetState(1460)
			p.Match(LPAREN)
			p.SetState(1461)
			p.ScriptColumn()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(1462)
				p.Match(COMMA)
				p.SetState(1463)
				p.ScriptColumn()
				_la = p.LA(1)
			}
			p.SetState(1469)
			p.Match(RPAREN)
		case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALL, ALLOC_FRACTION,
			ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, AS, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BETWEEN,
			BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, BY, CACHE, CASCADE, CAST, CATALOG, CATALOGS, CBO,
			CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT,
			COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT,
			COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE, DATABASES, DATE,
			DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED,
			DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY, DISABLE, DISABLED,
			DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ELSE, ENABLE, ENABLED, END, ENFORCED, ESCAPED, EVERY,
			EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
			EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
			FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
			GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, IN, INDEX, INDEXES, INNER, INPATH,
			INPUTDRIVER, INPUTFORMAT, INSERT, INT, INTEGER, INTERSECT, INTERVAL, INTO, IS, ISOLATION, ITEMS, JAR, JOINCOST,
			KEY, KEYS, KILL, LAST, LATERAL, LEADING, LEFT, LEVEL, LIKE, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION,
			LOCK, LOCKS, LOGICAL, MACRO, MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED,
			MERGE, METADATA, MINUS, MINUTE, MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP,
			NULL, NULLS, NUMERIC, OF, OFFLINE, OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN,
			OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT, OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS,
			PATH, PERCENT, PICK, PLAN, PLANS, POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS,
			PRIVILEGES, PROPERTIES, PROTECTION, PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY,
			REAL, REBUILD, RECORDREADER, RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION,
			REPAIR, REPL, REPLACE, REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT,
			RLIKE, ROLE, ROLES, ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND,
			SECONDS, SEMI, SERDE, SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE,
			SKEWED, SMALLINT, SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING,
			STRUCT, SUMMARY, SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY,
			TERMINATED, THAN, THEN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL,
			TRANSACTIONS, TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNION, UNIONTYPE, UNIQUE,
			UNIQUEJOIN, UNKNOWN, UNLOCK, UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, USING, VALIDATE, VALUES,
			VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITH, WITHIN, WORK, WORKLOAD,
			WRITE, YEAR, YEARS, ZONE, ZORDER:
			p.SetState(1471)
			p.ScriptColumn()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(1472)
				p.Match(COMMA)
				p.SetState(1473)
				p.ScriptColumn()
				_la = p.LA(1)
			}
		default:
			p.Fail()
		}
	}
	_la = p.LA(1)
	if _la == ROW {
		p.SetState(1483)
		p.RowFormat()
	}
	_la = p.LA(1)
	if _la == RECORDREADER {
		p.SetState(1486)
		p.Match(RECORDREADER)
		p.SetState(1487)
		p.StringValue()
	}
	p.ExitRule()
}

func (p *Hive) ScriptColumn() {
	p.EnterRule(RuleScriptColumn)
	var _la int
	p.SetState(1490)
	p.Label()
	if p.predict(154, look797) == 1 {
		p.SetState(1491)
		p.DataType()
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(1492)
			p.Comment()
		}
	}
	p.ExitRule()
}

func (p *Hive) ValuesClause() {
	p.EnterRule(RuleValuesClause)
	var _la int
	p.SetState(1497)
	p.Match(VALUES)
	p.SetState(1498)
	p.ValuesRow()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1499)
		p.Match(COMMA)
		p.SetState(1500)
		p.ValuesRow()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) ValuesRow() {
	p.EnterRule(RuleValuesRow)
	var _la int
	p.SetState(1506)
	p.Match(LPAREN)
	p.SetState(1507)
	p.Expression()
	_la = p.LA(1)
	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746043388394) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908877057) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-5784329600882442257) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-38588737382260737) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36030996046413825) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044929081345) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
		p.SetState(1508)
		p.Alias()
	}
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1511)
		p.Match(COMMA)
		p.SetState(1512)
		p.Expression()
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746043388394) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908877057) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-5784329600882442257) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-38588737382260737) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36030996046413825) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044929081345) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
			p.SetState(1513)
			p.Alias()
		}
		_la = p.LA(1)
	}
	p.SetState(1521)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) WhereClause() {
	p.EnterRule(RuleWhereClause)
	p.SetState(1523)
	p.Match(WHERE)
	p.SetState(1524)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) HavingClause() {
	p.EnterRule(RuleHavingClause)
	p.SetState(1526)
	p.Match(HAVING)
	p.SetState(1527)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) QualifyClause() {
	p.EnterRule(RuleQualifyClause)
	p.SetState(1529)
	p.Match(QUALIFY)
	p.SetState(1530)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) GroupBy() {
	p.EnterRule(RuleGroupBy)
	var _la int
	p.SetState(1532)
	p.Match(GROUP)
	p.SetState(1533)
	p.Match(BY)
	switch p.predict(164, look800) {
	case 1:
		{
			p.SetState(1534)
			_la = p.LA(1)
			if !(_la == CUBE || _la == ROLLUP) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(1535)
		p.Match(LPAREN)
		p.SetState(1536)
		p.Expression()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(1537)
			p.Match(COMMA)
			p.SetState(1538)
			p.Expression()
			_la = p.LA(1)
		}
		p.SetState(1544)
		p.Match(RPAREN)
	case 2:
		p.SetState(1546)
		p.GroupingSets()
	case 3:
		switch p.predict(161, look802) {
		case 1:
			p.SetState(1547)
			p.EmptySet()
		case 2:
			p.SetState(1548)
			p.Expression()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(1549)
				p.Match(COMMA)
				p.SetState(1550)
				p.Expression()
				_la = p.LA(1)
			}
		}
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(1558)
			p.Match(WITH)
			{
				p.SetState(1559)
				_la = p.LA(1)
				if !(_la == CUBE || _la == ROLLUP) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
		_la = p.LA(1)
		if _la == GROUPING {
			p.SetState(1562)
			p.GroupingSets()
		}
	}
	p.ExitRule()
}

func (p *Hive) GroupingSets() {
	p.EnterRule(RuleGroupingSets)
	var _la int
	p.SetState(1567)
	p.Match(GROUPING)
	p.SetState(1568)
	p.Match(SETS)
	p.SetState(1569)
	p.Match(LPAREN)
	switch p.predict(165, look802) {
	case 1:
		p.SetState(1570)
		p.EmptySet()
	case 2:
		p.SetState(1571)
		p.Expression()
	}
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1574)
		p.Match(COMMA)
		switch p.predict(166, look802) {
		case 1:
			p.SetState(1575)
			p.EmptySet()
		case 2:
			p.SetState(1576)
			p.Expression()
		}
		_la = p.LA(1)
	}
	p.SetState(1584)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) EmptySet() {
	p.EnterRule(RuleEmptySet)
	p.SetState(1586)
	p.Match(LPAREN)
	p.SetState(1587)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) WindowClause() {
	p.EnterRule(RuleWindowClause)
	var _la int
	p.SetState(1589)
	p.Match(WINDOW)
	p.SetState(1590)
	p.NamedWindow()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1591)
		p.Match(COMMA)
		p.SetState(1592)
		p.NamedWindow()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) NamedWindow() {
	p.EnterRule(RuleNamedWindow)
	p.SetState(1598)
	p.Name()
	p.SetState(1599)
	p.Match(AS)
	p.SetState(1600)
	p.Window()
	p.ExitRule()
}

func (p *Hive) FromClause() {
	p.EnterRule(RuleFromClause)
	p.SetState(1602)
	p.Match(FROM)
	switch p.LA(1) {
	case UNIQUEJOIN:
		p.SetState(1603)
		p.UniqueJoin()
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER,
		ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY,
		BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY,
		CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS,
		COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE,
		CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL,
		DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
		DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
		ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
		EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
		FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
		GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET,
		OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
		OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
		POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
		PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED,
		THAN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
		UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
		WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN:
		p.SetState(1604)
		p.JoinChain()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) JoinChain() {
	p.EnterRule(RuleJoinChain)
	var _la int
	p.SetState(1607)
	p.Source()
	_la = p.LA(1)
	for _la == ANTI || _la == CROSS || ((int64((_la-150)) & ^0x3f) == 0 && ((int64(1)<<(_la-150))&1378684764161) != 0) || _la == RIGHT || _la == COMMA {
		p.SetState(1608)
		p.Join()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Join() {
	p.EnterRule(RuleJoin)
	switch p.LA(1) {
	case ANTI, CROSS, FULL, INNER, JOIN, LEFT, RIGHT:
		p.SetState(1614)
		p.JoinOperator()
		p.SetState(1615)
		p.Source()
		switch p.LA(1) {
		case ON:
			p.SetState(1616)
			p.OnClause()
		case USING:
			p.SetState(1617)
			p.Match(USING)
			p.SetState(1618)
			p.ColumnList()
		case EOF, ANTI, CLUSTER, CROSS, DISTRIBUTE, EXCEPT, FULL, GROUP, HAVING, INNER, INSERT, INTERSECT, JOIN, LATERAL,
			LEFT, LIMIT, MAP, MINUS, ORDER, QUALIFY, REDUCE, RIGHT, SELECT, SORT, UNION, WHERE, WINDOW, RPAREN, COMMA:
		default:
		}
	case COMMA:
		p.SetState(1621)
		p.Match(COMMA)
		switch p.LA(1) {
		case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER,
			ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY,
			BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY,
			CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS,
			COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE,
			CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL,
			DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
			DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
			ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
			EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
			FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
			GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
			INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
			KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
			MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
			MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET,
			OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
			OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
			POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
			PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
			RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
			REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
			ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
			SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
			SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
			SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED,
			THAN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
			TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
			UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
			WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER, LPAREN:
			p.SetState(1622)
			p.Source()
		case LATERAL:
			p.SetState(1623)
			p.LateralTable()
		default:
			p.Fail()
		}
	case LATERAL:
		p.SetState(1626)
		p.LateralTable()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) JoinOperator() {
	p.EnterRule(RuleJoinOperator)
	var _la int
	if p.predict(175, look804) == 1 {
		p.SetState(1629)
		p.Match(INNER)
	} else if p.predict(175, look804) == 2 {
		p.SetState(1630)
		p.Match(CROSS)
	} else if p.predict(175, look804) == 3 {
		{
			p.SetState(1631)
			_la = p.LA(1)
			if !(_la == FULL || _la == LEFT || _la == RIGHT) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if _la == OUTER {
			p.SetState(1632)
			p.Match(OUTER)
		}
	} else if p.predict(175, look804) == 4 {
		p.SetState(1635)
		p.Match(LEFT)
		{
			p.SetState(1636)
			_la = p.LA(1)
			if !(_la == ANTI || _la == SEMI) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	} else if p.predict(175, look804) == 5 {
		p.SetState(1637)
		p.Match(ANTI)
	}
	p.SetState(1640)
	p.Match(JOIN)
	p.ExitRule()
}

func (p *Hive) OnClause() {
	p.EnterRule(RuleOnClause)
	p.SetState(1642)
	p.Match(ON)
	p.SetState(1643)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) Source() {
	p.EnterRule(RuleSource)
	var _la int
	var _alt int
	switch p.predict(180, look816) {
	case 1:
		switch p.predict(176, look817) {
		case 1:
			p.SetState(1645)
			p.TableFunction()
		case 2:
			p.SetState(1646)
			p.Unnest()
		case 3:
			p.SetState(1647)
			p.ValuesTable()
		case 4:
			p.SetState(1648)
			p.NestedSource()
		}
		if p.predict(178, look939) == 1 {
			p.SetState(1651)
			p.Alias()
			_la = p.LA(1)
			if _la == LPAREN {
				p.SetState(1652)
				p.ColumnList()
			}
		}
	case 2:
		p.SetState(1657)
		p.TableName()
		p.SetState(1658)
		p.TableModifiers()
		if p.predict(179, look943) == 1 {
			p.SetState(1659)
			p.Alias()
		}
	}
	_alt = p.predict(181, look945)
	for _alt != 2 {
		if _alt == 1 {
			p.SetState(1664)
			p.LateralView()
		}
		_alt = p.predict(181, look945)
	}
	p.ExitRule()
}

func (p *Hive) NestedSource() {
	p.EnterRule(RuleNestedSource)
	var _la int
	p.SetState(1670)
	p.Match(LPAREN)
	switch p.predict(185, look1016) {
	case 1:
		p.SetState(1671)
		p.Subquery()
	case 2:
		switch p.LA(1) {
		case MAP, REDUCE:
			p.SetState(1672)
			p.ScriptBlock()
		case VALUES:
			p.SetState(1673)
			p.ValuesClause()
		default:
			p.Fail()
		}
		_la = p.LA(1)
		if _la == CLUSTER || _la == DISTRIBUTE || _la == EXCEPT || ((int64((_la-175)) & ^0x3f) == 0 && ((int64(1)<<(_la-175))&4611686155866603521) != 0) || _la == SORT || _la == UNION {
			p.SetState(1676)
			p.QueryTail()
		}
	case 3:
		p.SetState(1679)
		p.JoinChain()
		_la = p.LA(1)
		if _la == CLUSTER || _la == DISTRIBUTE || _la == EXCEPT || ((int64((_la-175)) & ^0x3f) == 0 && ((int64(1)<<(_la-175))&4611686155866603521) != 0) || _la == SORT || _la == UNION {
			p.SetState(1680)
			p.QueryTail()
		}
	}
	p.SetState(1685)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ValuesTable() {
	p.EnterRule(RuleValuesTable)
	p.SetState(1687)
	p.Match(TABLE)
	p.SetState(1688)
	p.Match(LPAREN)
	p.SetState(1689)
	p.ValuesClause()
	p.SetState(1690)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) Unnest() {
	p.EnterRule(RuleUnnest)
	var _la int
	p.SetState(1692)
	p.Match(UNNEST)
	p.SetState(1693)
	p.Match(LPAREN)
	p.SetState(1694)
	p.Expression()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1695)
		p.Match(COMMA)
		p.SetState(1696)
		p.Expression()
		_la = p.LA(1)
	}
	p.SetState(1702)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) LateralTable() {
	p.EnterRule(RuleLateralTable)
	var _la int
	var _alt int
	p.SetState(1704)
	p.Match(LATERAL)
	p.SetState(1705)
	p.ValuesTable()
	p.SetState(1706)
	p.Alias()
	_la = p.LA(1)
	if _la == LPAREN {
		p.SetState(1707)
		p.ColumnList()
	}
	_alt = p.predict(188, look945)
	for _alt != 2 {
		if _alt == 1 {
			p.SetState(1710)
			p.LateralView()
		}
		_alt = p.predict(188, look945)
	}
	p.ExitRule()
}

func (p *Hive) TableModifiers() {
	p.EnterRule(RuleTableModifiers)
	var _la int
	if p.predict(190, look1017) == 1 {
		_la = p.LA(1)
		if _la == TBLPROPERTIES {
			p.SetState(1716)
			p.Match(TBLPROPERTIES)
		}
		p.SetState(1719)
		p.Properties()
	}
	_la = p.LA(1)
	if _la == TABLESAMPLE {
		p.SetState(1722)
		p.TableSample()
	}
	if p.predict(192, look1019) == 1 {
		p.SetState(1725)
		p.AsOf()
	}
	p.ExitRule()
}

func (p *Hive) TableSample() {
	p.EnterRule(RuleTableSample)
	var _la int
	p.SetState(1728)
	p.Match(TABLESAMPLE)
	p.SetState(1729)
	p.Match(LPAREN)
	switch p.predict(195, look1022) {
	case 1:
		p.SetState(1730)
		p.Match(BUCKET)
		p.SetState(1731)
		p.NumberValue()
		p.SetState(1732)
		p.Match(OUT)
		p.SetState(1733)
		p.Match(OF)
		p.SetState(1734)
		p.NumberValue()
		_la = p.LA(1)
		if _la == ON {
			p.SetState(1735)
			p.Match(ON)
			p.SetState(1736)
			p.Expression()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(1737)
				p.Match(COMMA)
				p.SetState(1738)
				p.Expression()
				_la = p.LA(1)
			}
		}
	case 2:
		p.SetState(1746)
		p.NumberValue()
		{
			p.SetState(1747)
			_la = p.LA(1)
			if !(_la == PERCENT || _la == ROWS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	case 3:
		p.SetState(1749)
		p.Match(WORD)
	case 4:
		p.SetState(1750)
		p.Match(PLACEHOLDER)
	case 5:
		p.SetState(1751)
		p.Match(GLUED)
	}
	p.SetState(1754)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) AsOf() {
	p.EnterRule(RuleAsOf)
	p.SetState(1756)
	p.Match(FOR)
	switch p.LA(1) {
	case SYSTEM_TIME:
		p.SetState(1757)
		p.Match(SYSTEM_TIME)
		p.SetState(1758)
		p.Match(AS)
		p.SetState(1759)
		p.Match(OF)
		p.SetState(1760)
		p.Value()
	case SYSTEM_VERSION:
		p.SetState(1761)
		p.Match(SYSTEM_VERSION)
		p.SetState(1762)
		p.Match(AS)
		p.SetState(1763)
		p.Match(OF)
		switch p.LA(1) {
		case NUMBER:
			p.SetState(1764)
			p.Match(NUMBER)
		case PLACEHOLDER, GLUED, STRING_LITERAL:
			p.SetState(1765)
			p.StringValue()
		default:
			p.Fail()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TableFunction() {
	p.EnterRule(RuleTableFunction)
	var _la int
	p.SetState(1770)
	p.Name()
	p.SetState(1771)
	p.Match(LPAREN)
	p.SetState(1772)
	p.Match(ON)
	p.SetState(1773)
	p.FunctionInput()
	_la = p.LA(1)
	if _la == CLUSTER || _la == DISTRIBUTE || _la == ORDER || _la == PARTITION || _la == SORT {
		p.SetState(1774)
		p.Partitioning()
	}
	_la = p.LA(1)
	if _la == WORD {
		p.SetState(1777)
		p.FunctionArgument()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(1778)
			p.Match(COMMA)
			p.SetState(1779)
			p.FunctionArgument()
			_la = p.LA(1)
		}
	}
	p.SetState(1787)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) FunctionInput() {
	p.EnterRule(RuleFunctionInput)
	var _la int
	switch p.predict(202, look1023) {
	case 1:
		p.SetState(1789)
		p.TableFunction()
	case 2:
		p.SetState(1790)
		p.NestedSource()
	case 3:
		p.SetState(1791)
		p.TableName()
		_la = p.LA(1)
		if _la == TABLESAMPLE {
			p.SetState(1792)
			p.TableSample()
		}
	}
	if p.predict(203, look1024) == 1 {
		p.SetState(1797)
		p.Alias()
	}
	p.ExitRule()
}

func (p *Hive) FunctionArgument() {
	p.EnterRule(RuleFunctionArgument)
	p.SetState(1800)
	p.Match(WORD)
	p.SetState(1801)
	p.Match(LPAREN)
	p.SetState(1802)
	p.Expression()
	p.SetState(1803)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) LateralView() {
	p.EnterRule(RuleLateralView)
	var _la int
	var _alt int
	p.SetState(1805)
	p.Match(LATERAL)
	p.SetState(1806)
	p.Match(VIEW)
	if p.predict(204, look1026) == 1 {
		p.SetState(1807)
		p.Match(OUTER)
	}
	p.SetState(1810)
	p.Call()
	p.SetState(1811)
	p.Name()
	_la = p.LA(1)
	if _la == AS {
		p.SetState(1812)
		p.Match(AS)
		p.SetState(1813)
		p.Label()
		_alt = p.predict(205, look1046)
		for _alt != 2 {
			if _alt == 1 {
				p.SetState(1814)
				p.Match(COMMA)
				p.SetState(1815)
				p.Label()
			}
			_alt = p.predict(205, look1046)
		}
	}
	p.ExitRule()
}

func (p *Hive) UniqueJoin() {
	p.EnterRule(RuleUniqueJoin)
	var _la int
	p.SetState(1823)
	p.Match(UNIQUEJOIN)
	p.SetState(1824)
	p.UniqueSource()
	_la = p.LA(1)
	for ok := true; ok; ok = _la == COMMA {
		p.SetState(1825)
		p.Match(COMMA)
		p.SetState(1826)
		p.UniqueSource()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) UniqueSource() {
	p.EnterRule(RuleUniqueSource)
	var _la int
	if p.predict(208, look1054) == 1 {
		p.SetState(1831)
		p.Match(PRESERVE)
	}
	p.SetState(1834)
	p.TableName()
	_la = p.LA(1)
	if _la == TABLESAMPLE {
		p.SetState(1835)
		p.TableSample()
	}
	_la = p.LA(1)
	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746043388394) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908877057) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-5784329600882442257) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-38588737382260737) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36030996046413825) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044929081345) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
		p.SetState(1838)
		p.Alias()
	}
	p.SetState(1841)
	p.Match(LPAREN)
	p.SetState(1842)
	p.Expression()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1843)
		p.Match(COMMA)
		p.SetState(1844)
		p.Expression()
		_la = p.LA(1)
	}
	p.SetState(1850)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) QueryStatement() {
	p.EnterRule(RuleQueryStatement)
	var _la int
	_la = p.LA(1)
	if _la == WITH {
		p.SetState(1852)
		p.WithClause()
	}
	switch p.LA(1) {
	case MAP, REDUCE, SELECT, VALUES, LPAREN:
		p.SetState(1855)
		p.TermChain()
	case FROM:
		p.SetState(1856)
		p.FromChain()
	case INSERT:
		p.SetState(1857)
		p.Target()
		p.SetState(1858)
		p.TermChain()
	case MERGE:
		p.SetState(1860)
		p.Merge()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Target() {
	p.EnterRule(RuleTarget)
	var _la int
	p.SetState(1863)
	p.Match(INSERT)
	switch p.LA(1) {
	case OVERWRITE:
		p.SetState(1864)
		p.Match(OVERWRITE)
		switch p.LA(1) {
		case DIRECTORY, LOCAL:
			p.SetState(1865)
			p.Directory()
		case TABLE:
			p.SetState(1866)
			p.Match(TABLE)
			p.SetState(1867)
			p.TableName()
			_la = p.LA(1)
			if _la == PARTITION {
				p.SetState(1868)
				p.PartitionSpec()
			}
			_la = p.LA(1)
			if _la == IF {
				p.SetState(1871)
				p.IfNotExists()
			}
			if p.predict(216, look1057) == 1 {
				p.SetState(1874)
				p.ColumnList()
			}
		default:
			p.Fail()
		}
	case INTO:
		p.SetState(1879)
		p.Match(INTO)
		_la = p.LA(1)
		if _la == TABLE {
			p.SetState(1880)
			p.Match(TABLE)
		}
		p.SetState(1883)
		p.TableName()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(1884)
			p.PartitionSpec()
		}
		if p.predict(220, look1057) == 1 {
			p.SetState(1887)
			p.ColumnList()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Directory() {
	p.EnterRule(RuleDirectory)
	var _la int
	_la = p.LA(1)
	if _la == LOCAL {
		p.SetState(1892)
		p.Match(LOCAL)
	}
	p.SetState(1895)
	p.Match(DIRECTORY)
	p.SetState(1896)
	p.StringValue()
	_la = p.LA(1)
	if _la == ROW {
		p.SetState(1897)
		p.RowFormat()
	}
	if p.predict(224, look1059) == 1 {
		p.SetState(1900)
		p.StoredBy()
	}
	_la = p.LA(1)
	if _la == STORED {
		p.SetState(1903)
		p.StoredAs()
	}
	p.ExitRule()
}

func (p *Hive) PartitionSpec() {
	p.EnterRule(RulePartitionSpec)
	var _la int
	p.SetState(1906)
	p.Match(PARTITION)
	p.SetState(1907)
	p.Match(LPAREN)
	p.SetState(1908)
	p.PartitionValue()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1909)
		p.Match(COMMA)
		p.SetState(1910)
		p.PartitionValue()
		_la = p.LA(1)
	}
	p.SetState(1916)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) PartitionValue() {
	p.EnterRule(RulePartitionValue)
	var _la int
	p.SetState(1918)
	p.Label()
	_la = p.LA(1)
	if _la == EQ {
		p.SetState(1919)
		p.Match(EQ)
		p.SetState(1920)
		p.Operand()
	}
	p.ExitRule()
}

func (p *Hive) UpdateStatement() {
	p.EnterRule(RuleUpdateStatement)
	var _la int
	p.SetState(1923)
	p.Match(UPDATE)
	p.SetState(1924)
	p.TableName()
	if p.predict(228, look1062) == 1 {
		p.SetState(1925)
		p.Alias()
	}
	p.SetState(1928)
	p.Match(SET)
	p.SetState(1929)
	p.Assignment()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(1930)
		p.Match(COMMA)
		p.SetState(1931)
		p.Assignment()
		_la = p.LA(1)
	}
	_la = p.LA(1)
	if _la == WHERE {
		p.SetState(1937)
		p.WhereClause()
	}
	p.ExitRule()
}

func (p *Hive) Assignment() {
	p.EnterRule(RuleAssignment)
	p.SetState(1940)
	p.ColumnPath()
	p.SetState(1941)
	p.Match(EQ)
	p.SetState(1942)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) DeleteStatement() {
	p.EnterRule(RuleDeleteStatement)
	var _la int
	p.SetState(1944)
	p.Match(DELETE)
	p.SetState(1945)
	p.Match(FROM)
	p.SetState(1946)
	p.TableName()
	_la = p.LA(1)
	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746043388394) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908877057) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-5784329600882442257) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-38588737382260737) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36030996046413825) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044929081345) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
		p.SetState(1947)
		p.Alias()
	}
	_la = p.LA(1)
	if _la == WHERE {
		p.SetState(1950)
		p.WhereClause()
	}
	p.ExitRule()
}

func (p *Hive) Merge() {
	p.EnterRule(RuleMerge)
	var _la int
	p.SetState(1953)
	p.Match(MERGE)
	_la = p.LA(1)
	if _la == HINT {
		p.SetState(1954)
		p.Match(HINT)
	}
	p.SetState(1957)
	p.Match(INTO)
	p.SetState(1958)
	p.TableName()
	_la = p.LA(1)
	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746043388394) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908877057) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-5784329600882442257) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-38588737382260737) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36030996046413825) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044929081345) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
		p.SetState(1959)
		p.Alias()
	}
	p.SetState(1962)
	p.Match(USING)
	p.SetState(1963)
	p.Source()
	p.SetState(1964)
	p.OnClause()
	_la = p.LA(1)
	for ok := true; ok; ok = _la == WHEN {
		p.SetState(1965)
		p.MergeAction()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) MergeAction() {
	p.EnterRule(RuleMergeAction)
	var _la int
	p.SetState(1970)
	p.Match(WHEN)
	switch p.LA(1) {
	case MATCHED:
		p.SetState(1971)
		p.Match(MATCHED)
		_la = p.LA(1)
		if _la == AND {
			p.SetState(1972)
			p.Match(AND)
			p.SetState(1973)
			p.Expression()
		}
		p.SetState(1976)
		p.Match(THEN)
		switch p.LA(1) {
		case UPDATE:
			p.SetState(1977)
			p.Match(UPDATE)
			p.SetState(1978)
			p.Match(SET)
			p.SetState(1979)
			p.Assignment()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(1980)
				p.Match(COMMA)
				p.SetState(1981)
				p.Assignment()
				_la = p.LA(1)
			}
		case DELETE:
			p.SetState(1987)
			p.Match(DELETE)
		default:
			p.Fail()
		}
	case NOT:
		p.SetState(1990)
		p.Match(NOT)
		p.SetState(1991)
		p.Match(MATCHED)
		_la = p.LA(1)
		if _la == AND {
			p.SetState(1992)
			p.Match(AND)
			p.SetState(1993)
			p.Expression()
		}
		p.SetState(1996)
		p.Match(THEN)
		p.SetState(1997)
		p.Match(INSERT)
		_la = p.LA(1)
		if _la == LPAREN {
			p.SetState(1998)
			p.ColumnList()
		}
		p.SetState(2001)
		p.Match(VALUES)
		p.SetState(2002)
		p.ValuesRow()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) LoadStatement() {
	p.EnterRule(RuleLoadStatement)
	var _la int
	p.SetState(2005)
	p.Match(LOAD)
	p.SetState(2006)
	p.Match(DATA)
	_la = p.LA(1)
	if _la == LOCAL {
		p.SetState(2007)
		p.Match(LOCAL)
	}
	p.SetState(2010)
	p.Match(INPATH)
	p.SetState(2011)
	p.StringValue()
	_la = p.LA(1)
	if _la == OVERWRITE {
		p.SetState(2012)
		p.Match(OVERWRITE)
	}
	p.SetState(2015)
	p.Match(INTO)
	p.SetState(2016)
	p.Match(TABLE)
	p.SetState(2017)
	p.TableName()
	_la = p.LA(1)
	if _la == PARTITION {
		p.SetState(2018)
		p.PartitionSpec()
	}
	_la = p.LA(1)
	if _la == INPUTFORMAT {
		p.SetState(2021)
		p.Match(INPUTFORMAT)
		p.SetState(2022)
		p.StringValue()
		p.SetState(2023)
		p.Match(SERDE)
		p.SetState(2024)
		p.StringValue()
	}
	p.ExitRule()
}

func (p *Hive) ExportStatement() {
	p.EnterRule(RuleExportStatement)
	var _la int
	p.SetState(2028)
	p.Match(EXPORT)
	p.SetState(2029)
	p.Match(TABLE)
	p.SetState(2030)
	p.TableName()
	_la = p.LA(1)
	if _la == PARTITION {
		p.SetState(2031)
		p.PartitionSpec()
	}
	p.SetState(2034)
	p.Match(TO)
	p.SetState(2035)
	p.StringValue()
	_la = p.LA(1)
	if _la == FOR {
		p.SetState(2036)
		p.ForReplication()
	}
	p.ExitRule()
}

func (p *Hive) ImportStatement() {
	p.EnterRule(RuleImportStatement)
	var _la int
	p.SetState(2039)
	p.Match(IMPORT)
	_la = p.LA(1)
	if _la == EXTERNAL || _la == TABLE {
		_la = p.LA(1)
		if _la == EXTERNAL {
			p.SetState(2040)
			p.Match(EXTERNAL)
		}
		p.SetState(2043)
		p.Match(TABLE)
		p.SetState(2044)
		p.TableName()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(2045)
			p.PartitionSpec()
		}
	}
	p.SetState(2050)
	p.Match(FROM)
	p.SetState(2051)
	p.StringValue()
	_la = p.LA(1)
	if _la == LOCATION {
		p.SetState(2052)
		p.Location()
	}
	p.ExitRule()
}

func (p *Hive) ForReplication() {
	p.EnterRule(RuleForReplication)
	var _la int
	p.SetState(2055)
	p.Match(FOR)
	_la = p.LA(1)
	if _la == METADATA {
		p.SetState(2056)
		p.Match(METADATA)
	}
	p.SetState(2059)
	p.Match(REPLICATION)
	p.SetState(2060)
	p.Match(LPAREN)
	p.SetState(2061)
	p.StringValue()
	p.SetState(2062)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) CreateTable() {
	p.EnterRule(RuleCreateTable)
	var _la int
	p.SetState(2064)
	p.Match(CREATE)
	_la = p.LA(1)
	if _la == TEMPORARY {
		p.SetState(2065)
		p.Match(TEMPORARY)
	}
	_la = p.LA(1)
	if _la == TRANSACTIONAL {
		p.SetState(2068)
		p.Match(TRANSACTIONAL)
	}
	_la = p.LA(1)
	if _la == EXTERNAL || _la == MANAGED {
		{
			p.SetState(2071)
			_la = p.LA(1)
			if !(_la == EXTERNAL || _la == MANAGED) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	}
	p.SetState(2074)
	p.Match(TABLE)
	if p.predict(256, look1064) == 1 {
		p.SetState(2075)
		p.IfNotExists()
	}
	p.SetState(2078)
	p.TableName()
	if p.predict(257, look1067) == 1 {
		p.SetState(2079)
		p.LikeTable()
	} else if p.predict(257, look1067) == 2 {
		p.SetState(2080)
		p.LikeFile()
	} else if p.predict(257, look1067) == 3 {
		p.SetState(2081)
		p.TableElements()
	}
	_la = p.LA(1)
	if _la == COMMENT {
		p.SetState(2084)
		p.Comment()
	}
	_la = p.LA(1)
	if _la == PARTITIONED {
		p.SetState(2087)
		p.PartitionedBy()
	}
	_la = p.LA(1)
	if _la == WRITE {
		p.SetState(2090)
		p.WriteOrder()
	}
	_la = p.LA(1)
	if _la == CLUSTERED {
		p.SetState(2093)
		p.Buckets()
	}
	_la = p.LA(1)
	if _la == SKEWED {
		p.SetState(2096)
		p.SkewedBy()
	}
	_la = p.LA(1)
	if _la == ROW {
		p.SetState(2099)
		p.RowFormat()
	}
	if p.predict(264, look1059) == 1 {
		p.SetState(2102)
		p.StoredBy()
	}
	_la = p.LA(1)
	if _la == STORED {
		p.SetState(2105)
		p.StoredAs()
	}
	_la = p.LA(1)
	if _la == LOCATION {
		p.SetState(2108)
		p.Location()
	}
	_la = p.LA(1)
	if _la == TBLPROPERTIES {
		p.SetState(2111)
		p.TableProperties()
	}
	_la = p.LA(1)
	if _la == AS {
		p.SetState(2114)
		p.Match(AS)
		p.SetState(2115)
		p.Query()
	}
	p.ExitRule()
}

func (p *Hive) LikeTable() {
	p.EnterRule(RuleLikeTable)
	p.SetState(2118)
	p.Match(LIKE)
	p.SetState(2119)
	p.TableName()
	p.ExitRule()
}

func (p *Hive) LikeFile() {
	p.EnterRule(RuleLikeFile)
	p.SetState(2121)
	p.Match(LIKE)
	p.SetState(2122)
	p.Match(FILE)
	p.SetState(2123)
	p.PlainWord()
	p.SetState(2124)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) TableElements() {
	p.EnterRule(RuleTableElements)
	var _la int
	p.SetState(2126)
	p.Match(LPAREN)
	switch p.predict(269, look1073) {
	case 1:
		p.SetState(2127)
		p.TableConstraint()
	case 2:
		p.SetState(2128)
		p.ColumnDefinition()
	}
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2131)
		p.Match(COMMA)
		switch p.predict(270, look1073) {
		case 1:
			p.SetState(2132)
			p.TableConstraint()
		case 2:
			p.SetState(2133)
			p.ColumnDefinition()
		}
		_la = p.LA(1)
	}
	p.SetState(2141)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ColumnDefinitions() {
	p.EnterRule(RuleColumnDefinitions)
	var _la int
	p.SetState(2143)
	p.Match(LPAREN)
	p.SetState(2144)
	p.ColumnDefinition()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2145)
		p.Match(COMMA)
		p.SetState(2146)
		p.ColumnDefinition()
		_la = p.LA(1)
	}
	p.SetState(2152)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ColumnDefinition() {
	p.EnterRule(RuleColumnDefinition)
	var _la int
	switch p.predict(275, look1075) {
	case 1:
		p.SetState(2154)
		p.Label()
		p.SetState(2155)
		p.DataType()
		_la = p.LA(1)
		for ((int64((_la-49)) & ^0x3f) == 0 && ((int64(1)<<(_la-49))&4398046773249) != 0) || ((int64((_la-221)) & ^0x3f) == 0 && ((int64(1)<<(_la-221))&576462951326679041) != 0) || _la == UNIQUE {
			p.SetState(2156)
			p.ColumnConstraint()
			_la = p.LA(1)
		}
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(2162)
			p.Comment()
		}
	case 2:
		p.SetState(2165)
		p.Variable()
	}
	p.ExitRule()
}

func (p *Hive) ColumnConstraint() {
	p.EnterRule(RuleColumnConstraint)
	var _la int
	_la = p.LA(1)
	if _la == CONSTRAINT {
		p.SetState(2168)
		p.Match(CONSTRAINT)
		p.SetState(2169)
		p.Name()
	}
	switch p.LA(1) {
	case NOT:
		p.SetState(2172)
		p.Match(NOT)
		p.SetState(2173)
		p.Match(NULL)
	case DEFAULT:
		p.SetState(2174)
		p.Match(DEFAULT)
		p.SetState(2175)
		p.Operand()
	case CHECK:
		p.SetState(2176)
		p.Check()
	case PRIMARY:
		p.SetState(2177)
		p.Match(PRIMARY)
		p.SetState(2178)
		p.Match(KEY)
	case UNIQUE:
		p.SetState(2179)
		p.Match(UNIQUE)
	case REFERENCES:
		p.SetState(2180)
		p.Match(REFERENCES)
		p.SetState(2181)
		p.TableName()
		p.SetState(2182)
		p.ColumnList()
	default:
		p.Fail()
	}
	p.SetState(2186)
	p.ConstraintState()
	p.ExitRule()
}

func (p *Hive) TableConstraint() {
	p.EnterRule(RuleTableConstraint)
	var _la int
	_la = p.LA(1)
	if _la == CONSTRAINT {
		p.SetState(2188)
		p.Match(CONSTRAINT)
		p.SetState(2189)
		p.Name()
	}
	switch p.LA(1) {
	case PRIMARY, UNIQUE:
		switch p.LA(1) {
		case PRIMARY:
			p.SetState(2192)
			p.Match(PRIMARY)
			p.SetState(2193)
			p.Match(KEY)
		case UNIQUE:
			p.SetState(2194)
			p.Match(UNIQUE)
		default:
			p.Fail()
		}
		p.SetState(2197)
		p.ColumnList()
	case CHECK:
		p.SetState(2198)
		p.Check()
	case FOREIGN:
		p.SetState(2199)
		p.Match(FOREIGN)
		p.SetState(2200)
		p.Match(KEY)
		p.SetState(2201)
		p.ColumnList()
		p.SetState(2202)
		p.Match(REFERENCES)
		p.SetState(2203)
		p.TableName()
		p.SetState(2204)
		p.ColumnList()
	default:
		p.Fail()
	}
	p.SetState(2208)
	p.ConstraintState()
	p.ExitRule()
}

func (p *Hive) Check() {
	p.EnterRule(RuleCheck)
	p.SetState(2210)
	p.Match(CHECK)
	p.SetState(2211)
	p.Match(LPAREN)
	p.SetState(2212)
	p.Expression()
	p.SetState(2213)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ConstraintState() {
	p.EnterRule(RuleConstraintState)
	var _la int
	if p.predict(282, look1077) == 1 {
		p.SetState(2215)
		p.Match(ENABLE)
	} else if p.predict(282, look1077) == 2 {
		p.SetState(2216)
		p.Match(DISABLE)
	} else if p.predict(282, look1077) == 3 {
		_la = p.LA(1)
		if _la == NOT {
			p.SetState(2217)
			p.Match(NOT)
		}
		p.SetState(2220)
		p.Match(ENFORCED)
	}
	_la = p.LA(1)
	if _la == NOVALIDATE || _la == VALIDATE {
		{
			p.SetState(2223)
			_la = p.LA(1)
			if !(_la == NOVALIDATE || _la == VALIDATE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	}
	_la = p.LA(1)
	if _la == NORELY || _la == RELY {
		{
			p.SetState(2226)
			_la = p.LA(1)
			if !(_la == NORELY || _la == RELY) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	}
	p.ExitRule()
}

func (p *Hive) PartitionedBy() {
	p.EnterRule(RulePartitionedBy)
	p.SetState(2229)
	p.Match(PARTITIONED)
	p.SetState(2230)
	p.Match(BY)
	switch p.predict(285, look1084) {
	case 1:
		p.SetState(2231)
		p.ColumnDefinitions()
	case 2:
		p.SetState(2232)
		p.ColumnList()
	case 3:
		p.SetState(2233)
		p.Match(SPEC)
		p.SetState(2234)
		p.PartitionTransforms()
	}
	p.ExitRule()
}

func (p *Hive) PartitionTransforms() {
	p.EnterRule(RulePartitionTransforms)
	var _la int
	p.SetState(2237)
	p.Match(LPAREN)
	p.SetState(2238)
	p.PartitionTransform()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2239)
		p.Match(COMMA)
		p.SetState(2240)
		p.PartitionTransform()
		_la = p.LA(1)
	}
	p.SetState(2246)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) PartitionTransform() {
	p.EnterRule(RulePartitionTransform)
	var _la int
	switch p.predict(287, look1086) {
	case 1:
		{
			p.SetState(2248)
			_la = p.LA(1)
			if !(_la == DAY || _la == DAYS || ((int64((_la-157)) & ^0x3f) == 0 && ((int64(1)<<(_la-157))&864691128455135243) != 0) || _la == YEAR || _la == YEARS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(2249)
		p.Match(LPAREN)
		p.SetState(2250)
		p.ColumnPath()
		p.SetState(2251)
		p.Match(RPAREN)
	case 2:
		{
			p.SetState(2253)
			_la = p.LA(1)
			if !(_la == BUCKET || _la == TRUNCATE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(2254)
		p.Match(LPAREN)
		p.SetState(2255)
		p.NumberValue()
		p.SetState(2256)
		p.Match(COMMA)
		p.SetState(2257)
		p.ColumnPath()
		p.SetState(2258)
		p.Match(RPAREN)
	case 3:
		p.SetState(2260)
		p.ColumnPath()
	}
	p.ExitRule()
}

func (p *Hive) WriteOrder() {
	p.EnterRule(RuleWriteOrder)
	var _la int
	p.SetState(2263)
	p.Match(WRITE)
	_la = p.LA(1)
	if _la == LOCALLY {
		p.SetState(2264)
		p.Match(LOCALLY)
	}
	p.SetState(2267)
	p.Match(ORDERED)
	p.SetState(2268)
	p.Match(BY)
	switch p.predict(290, look1088) {
	case 1:
		p.SetState(2269)
		p.SortColumns()
	case 2:
		p.SetState(2270)
		p.SortColumn()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(2271)
			p.Match(COMMA)
			p.SetState(2272)
			p.SortColumn()
			_la = p.LA(1)
		}
	case 3:
		p.SetState(2278)
		p.Match(ZORDER)
		p.SetState(2279)
		p.ColumnList()
	}
	p.ExitRule()
}

func (p *Hive) Buckets() {
	p.EnterRule(RuleBuckets)
	var _la int
	p.SetState(2282)
	p.Match(CLUSTERED)
	p.SetState(2283)
	p.Match(BY)
	p.SetState(2284)
	p.ColumnList()
	_la = p.LA(1)
	if _la == SORTED {
		p.SetState(2285)
		p.Match(SORTED)
		p.SetState(2286)
		p.Match(BY)
		p.SetState(2287)
		p.SortColumns()
	}
	p.SetState(2290)
	p.Match(INTO)
	p.SetState(2291)
	p.NumberValue()
	p.SetState(2292)
	p.Match(BUCKETS)
	p.ExitRule()
}

func (p *Hive) SortColumns() {
	p.EnterRule(RuleSortColumns)
	var _la int
	p.SetState(2294)
	p.Match(LPAREN)
	p.SetState(2295)
	p.SortColumn()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2296)
		p.Match(COMMA)
		p.SetState(2297)
		p.SortColumn()
		_la = p.LA(1)
	}
	p.SetState(2303)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) SortColumn() {
	p.EnterRule(RuleSortColumn)
	var _la int
	p.SetState(2305)
	p.Label()
	_la = p.LA(1)
	if _la == ASC || _la == DESC || _la == NULLS {
		p.SetState(2306)
		p.Direction()
	}
	p.ExitRule()
}

func (p *Hive) SkewedBy() {
	p.EnterRule(RuleSkewedBy)
	var _la int
	p.SetState(2309)
	p.Match(SKEWED)
	p.SetState(2310)
	p.Match(BY)
	p.SetState(2311)
	p.ColumnList()
	p.SetState(2312)
	p.Match(ON)
	p.SetState(2313)
	p.Match(LPAREN)
	p.SetState(2314)
	p.Operand()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2315)
		p.Match(COMMA)
		p.SetState(2316)
		p.Operand()
		_la = p.LA(1)
	}
	p.SetState(2322)
	p.Match(RPAREN)
	if p.predict(295, look1091) == 1 {
		p.SetState(2323)
		p.Match(STORED)
		p.SetState(2324)
		p.Match(AS)
		p.SetState(2325)
		p.Match(DIRECTORIES)
	}
	p.ExitRule()
}

func (p *Hive) RowFormat() {
	p.EnterRule(RuleRowFormat)
	var _la int
	p.SetState(2328)
	p.Match(ROW)
	p.SetState(2329)
	p.Match(FORMAT)
	switch p.LA(1) {
	case SERDE:
		p.SetState(2330)
		p.Match(SERDE)
		p.SetState(2331)
		p.StringValue()
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(2332)
			p.SerdeProperties()
		}
	case DELIMITED:
		p.SetState(2335)
		p.Match(DELIMITED)
		_la = p.LA(1)
		if _la == COLUMNS || _la == FIELDS {
			{
				p.SetState(2336)
				_la = p.LA(1)
				if !(_la == COLUMNS || _la == FIELDS) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(2337)
			p.Match(TERMINATED)
			p.SetState(2338)
			p.Match(BY)
			p.SetState(2339)
			p.StringValue()
			_la = p.LA(1)
			if _la == ESCAPED {
				p.SetState(2340)
				p.Match(ESCAPED)
				p.SetState(2341)
				p.Match(BY)
				p.SetState(2342)
				p.StringValue()
			}
		}
		_la = p.LA(1)
		if _la == COLLECTION {
			p.SetState(2347)
			p.Match(COLLECTION)
			p.SetState(2348)
			p.Match(ITEMS)
			p.SetState(2349)
			p.Match(TERMINATED)
			p.SetState(2350)
			p.Match(BY)
			p.SetState(2351)
			p.StringValue()
		}
		if p.predict(300, look1094) == 1 {
			p.SetState(2354)
			p.Match(MAP)
			p.SetState(2355)
			p.Match(KEYS)
			p.SetState(2356)
			p.Match(TERMINATED)
			p.SetState(2357)
			p.Match(BY)
			p.SetState(2358)
			p.StringValue()
		}
		_la = p.LA(1)
		if _la == LINES {
			p.SetState(2361)
			p.Match(LINES)
			p.SetState(2362)
			p.Match(TERMINATED)
			p.SetState(2363)
			p.Match(BY)
			p.SetState(2364)
			p.StringValue()
		}
		_la = p.LA(1)
		if _la == NULL {
			p.SetState(2367)
			p.Match(NULL)
			p.SetState(2368)
			p.Match(DEFINED)
			p.SetState(2369)
			p.Match(AS)
			p.SetState(2370)
			p.StringValue()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) SerdeProperties() {
	p.EnterRule(RuleSerdeProperties)
	p.SetState(2375)
	p.Match(WITH)
	p.SetState(2376)
	p.Match(SERDEPROPERTIES)
	p.SetState(2377)
	p.Properties()
	p.ExitRule()
}

func (p *Hive) StoredBy() {
	p.EnterRule(RuleStoredBy)
	var _la int
	p.SetState(2379)
	p.Match(STORED)
	p.SetState(2380)
	p.Match(BY)
	switch p.LA(1) {
	case STRING_LITERAL:
		p.SetState(2381)
		p.Match(STRING_LITERAL)
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED:
		p.SetState(2382)
		p.PlainWord()
	case DEFAULT:
		p.SetState(2383)
		p.Match(DEFAULT)
	default:
		p.Fail()
	}
	_la = p.LA(1)
	if _la == WITH {
		p.SetState(2386)
		p.SerdeProperties()
	}
	p.ExitRule()
}

func (p *Hive) StoredAs() {
	p.EnterRule(RuleStoredAs)
	var _la int
	p.SetState(2389)
	p.Match(STORED)
	p.SetState(2390)
	p.Match(AS)
	switch p.LA(1) {
	case INPUTFORMAT:
		p.SetState(2391)
		p.Match(INPUTFORMAT)
		p.SetState(2392)
		p.StringValue()
		p.SetState(2393)
		p.Match(OUTPUTFORMAT)
		p.SetState(2394)
		p.StringValue()
		_la = p.LA(1)
		if _la == INPUTDRIVER {
			p.SetState(2395)
			p.Drivers()
		}
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED:
		p.SetState(2398)
		p.PlainWord()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Drivers() {
	p.EnterRule(RuleDrivers)
	p.SetState(2401)
	p.Match(INPUTDRIVER)
	p.SetState(2402)
	p.StringValue()
	p.SetState(2403)
	p.Match(OUTPUTDRIVER)
	p.SetState(2404)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) Location() {
	p.EnterRule(RuleLocation)
	p.SetState(2406)
	p.Match(LOCATION)
	p.SetState(2407)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) TableProperties() {
	p.EnterRule(RuleTableProperties)
	p.SetState(2409)
	p.Match(TBLPROPERTIES)
	p.SetState(2410)
	p.Properties()
	p.ExitRule()
}

func (p *Hive) DropTable() {
	p.EnterRule(RuleDropTable)
	var _la int
	p.SetState(2412)
	p.Match(DROP)
	p.SetState(2413)
	p.Match(TABLE)
	if p.predict(308, look1096) == 1 {
		p.SetState(2414)
		p.IfExists()
	}
	p.SetState(2417)
	p.TableName()
	_la = p.LA(1)
	if _la == PURGE {
		p.SetState(2418)
		p.Match(PURGE)
	}
	_la = p.LA(1)
	if _la == FOR {
		p.SetState(2421)
		p.ForReplication()
	}
	p.ExitRule()
}

func (p *Hive) TruncateTable() {
	p.EnterRule(RuleTruncateTable)
	var _la int
	p.SetState(2424)
	p.Match(TRUNCATE)
	_la = p.LA(1)
	if _la == TABLE {
		p.SetState(2425)
		p.Match(TABLE)
	}
	p.SetState(2428)
	p.TableName()
	_la = p.LA(1)
	if _la == PARTITION {
		p.SetState(2429)
		p.PartitionSpec()
	}
	_la = p.LA(1)
	if _la == COLUMNS {
		p.SetState(2432)
		p.Match(COLUMNS)
		p.SetState(2433)
		p.ColumnList()
	}
	_la = p.LA(1)
	if _la == FORCE {
		p.SetState(2436)
		p.Match(FORCE)
	}
	p.ExitRule()
}

func (p *Hive) AlterTable() {
	p.EnterRule(RuleAlterTable)
	var _la int
	p.SetState(2439)
	p.Match(ALTER)
	p.SetState(2440)
	p.Match(TABLE)
	p.SetState(2441)
	p.TableName()
	switch p.predict(316, look1104) {
	case 1:
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(2442)
			p.PartitionSpec()
		}
		p.SetState(2445)
		p.PartitionAction()
	case 2:
		p.SetState(2446)
		p.TableAction()
	}
	p.ExitRule()
}

func (p *Hive) AlterView() {
	p.EnterRule(RuleAlterView)
	var _la int
	p.SetState(2449)
	p.Match(ALTER)
	p.SetState(2450)
	p.Match(VIEW)
	p.SetState(2451)
	p.TableName()
	switch p.LA(1) {
	case AS, FROM, MAP, REDUCE, SELECT, VALUES, WITH, LPAREN:
		_la = p.LA(1)
		if _la == AS {
			p.SetState(2452)
			p.Match(AS)
		}
		p.SetState(2455)
		p.Query()
	case RENAME:
		p.SetState(2456)
		p.RenameTo()
	case SET:
		p.SetState(2457)
		p.SetProperties()
	case UNSET:
		p.SetState(2458)
		p.UnsetProperties()
	case ADD:
		p.SetState(2459)
		p.AddPartitions()
	case DROP:
		p.SetState(2460)
		p.DropPartitions()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PartitionAction() {
	p.EnterRule(RulePartitionAction)
	var _la int
	switch p.predict(322, look1106) {
	case 1:
		p.SetState(2463)
		p.AddColumns()
	case 2:
		p.SetState(2464)
		p.ChangeColumn()
	case 3:
		p.SetState(2465)
		p.DropColumn()
	case 4:
		p.SetState(2466)
		p.Rebucket()
	case 5:
		p.SetState(2467)
		p.SetStorage()
	case 6:
		p.SetState(2468)
		p.Compact()
	case 7:
		p.SetState(2469)
		p.UpdateStatistics()
	case 8:
		p.SetState(2470)
		p.Match(RENAME)
		p.SetState(2471)
		p.Match(TO)
		p.SetState(2472)
		p.PartitionSpec()
	case 9:
		p.SetState(2473)
		p.Match(CONCATENATE)
	case 10:
		p.SetState(2474)
		p.Match(INTO)
		p.SetState(2475)
		p.NumberValue()
		p.SetState(2476)
		p.Match(BUCKETS)
	case 11:
		p.SetState(2478)
		p.Match(UPDATE)
		p.SetState(2479)
		p.Match(COLUMNS)
		_la = p.LA(1)
		if _la == CASCADE || _la == RESTRICT {
			p.SetState(2480)
			p.DropBehavior()
		}
	case 12:
		{
			p.SetState(2483)
			_la = p.LA(1)
			if !(_la == DISABLE || _la == ENABLE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		switch p.LA(1) {
		case OFFLINE:
			p.SetState(2484)
			p.Match(OFFLINE)
		case NO_DROP:
			p.SetState(2485)
			p.Match(NO_DROP)
			_la = p.LA(1)
			if _la == CASCADE {
				p.SetState(2486)
				p.Match(CASCADE)
			}
		case READONLY:
			p.SetState(2489)
			p.Match(READONLY)
		default:
			p.Fail()
		}
	}
	p.ExitRule()
}

func (p *Hive) TableAction() {
	p.EnterRule(RuleTableAction)
	var _la int
	switch p.predict(330, look1111) {
	case 1:
		p.SetState(2494)
		p.RenameTo()
	case 2:
		p.SetState(2495)
		p.SetProperties()
	case 3:
		p.SetState(2496)
		p.UnsetProperties()
	case 4:
		p.SetState(2497)
		p.AddPartitions()
	case 5:
		p.SetState(2498)
		p.DropPartitions()
	case 6:
		p.SetState(2499)
		p.RetypePartitionColumn()
	case 7:
		p.SetState(2500)
		p.AddConstraint()
	case 8:
		p.SetState(2501)
		p.DropConstraint()
	case 9:
		p.SetState(2502)
		p.SkewedBy()
	case 10:
		p.SetState(2503)
		p.SnapshotAction()
	case 11:
		p.SetState(2504)
		p.WriteOrder()
	case 12:
		p.SetState(2505)
		p.Match(NOT)
		switch p.LA(1) {
		case SKEWED:
			p.SetState(2506)
			p.Match(SKEWED)
		case STORED:
			p.SetState(2507)
			p.Match(STORED)
			p.SetState(2508)
			p.Match(AS)
			p.SetState(2509)
			p.Match(DIRECTORIES)
		default:
			p.Fail()
		}
	case 13:
		p.SetState(2512)
		p.Match(TOUCH)
		_la = p.LA(1)
		for _la == PARTITION {
			p.SetState(2513)
			p.PartitionSpec()
			_la = p.LA(1)
		}
	case 14:
		{
			p.SetState(2519)
			_la = p.LA(1)
			if !(_la == ARCHIVE || _la == UNARCHIVE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		for ok := true; ok; ok = _la == PARTITION {
			p.SetState(2520)
			p.PartitionSpec()
			_la = p.LA(1)
		}
	case 15:
		p.SetState(2525)
		p.Match(EXCHANGE)
		p.SetState(2526)
		p.PartitionSpec()
		p.SetState(2527)
		p.Match(WITH)
		p.SetState(2528)
		p.Match(TABLE)
		p.SetState(2529)
		p.TableName()
	case 16:
		p.SetState(2531)
		p.Match(SET)
		switch p.LA(1) {
		case OWNER:
			p.SetState(2532)
			p.Match(OWNER)
			p.SetState(2533)
			p.Principal()
		case PARTITION:
			p.SetState(2534)
			p.Match(PARTITION)
			p.SetState(2535)
			p.Match(SPEC)
			p.SetState(2536)
			p.PartitionTransforms()
		case WRITE:
			p.SetState(2537)
			p.WriteOrder()
		default:
			p.Fail()
		}
	case 17:
		p.SetState(2540)
		p.Match(CONVERT)
		p.SetState(2541)
		p.Match(TO)
		p.SetState(2542)
		p.PlainWord()
		_la = p.LA(1)
		if _la == TBLPROPERTIES {
			p.SetState(2543)
			p.TableProperties()
		}
	case 18:
		p.SetState(2546)
		p.Match(DROP)
		p.SetState(2547)
		p.Match(STATISTICS)
		p.SetState(2548)
		p.Match(FOR)
		p.SetState(2549)
		p.Match(COLUMNS)
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4398047035874) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1099511627777) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-18014398780014593) != 0) || ((int64((_la-192)) & ^0x3f) == 0 && ((int64(1)<<(_la-192))&-18142478729217) != 0) || ((int64((_la-256)) & ^0x3f) == 0 && ((int64(1)<<(_la-256))&-72057594037927937) != 0) || ((int64((_la-320)) & ^0x3f) == 0 && ((int64(1)<<(_la-320))&-1) != 0) || ((int64((_la-384)) & ^0x3f) == 0 && ((int64(1)<<(_la-384))&2095615) != 0) {
			p.SetState(2550)
			p.Label()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(2551)
				p.Match(COMMA)
				p.SetState(2552)
				p.Label()
				_la = p.LA(1)
			}
		}
	}
	p.ExitRule()
}

func (p *Hive) RenameTo() {
	p.EnterRule(RuleRenameTo)
	p.SetState(2562)
	p.Match(RENAME)
	p.SetState(2563)
	p.Match(TO)
	p.SetState(2564)
	p.TableName()
	p.ExitRule()
}

func (p *Hive) SetProperties() {
	p.EnterRule(RuleSetProperties)
	p.SetState(2566)
	p.Match(SET)
	p.SetState(2567)
	p.TableProperties()
	p.ExitRule()
}

func (p *Hive) UnsetProperties() {
	p.EnterRule(RuleUnsetProperties)
	var _la int
	p.SetState(2569)
	p.Match(UNSET)
	p.SetState(2570)
	p.Match(TBLPROPERTIES)
	_la = p.LA(1)
	if _la == IF {
		p.SetState(2571)
		p.IfExists()
	}
	p.SetState(2574)
	p.Properties()
	p.ExitRule()
}

func (p *Hive) AddColumns() {
	p.EnterRule(RuleAddColumns)
	var _la int
	{
		p.SetState(2576)
		_la = p.LA(1)
		if !(_la == ADD || _la == REPLACE) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(2577)
	p.Match(COLUMNS)
	p.SetState(2578)
	p.ColumnDefinitions()
	_la = p.LA(1)
	if _la == CASCADE || _la == RESTRICT {
		p.SetState(2579)
		p.DropBehavior()
	}
	p.ExitRule()
}

func (p *Hive) ChangeColumn() {
	p.EnterRule(RuleChangeColumn)
	var _la int
	p.SetState(2582)
	p.Match(CHANGE)
	if p.predict(333, look1125) == 1 {
		p.SetState(2583)
		p.Match(COLUMN)
	}
	p.SetState(2586)
	p.Label()
	p.SetState(2587)
	p.ColumnDefinition()
	switch p.LA(1) {
	case FIRST:
		p.SetState(2588)
		p.Match(FIRST)
	case AFTER:
		p.SetState(2589)
		p.Match(AFTER)
		p.SetState(2590)
		p.Label()
	case EOF, CASCADE, RESTRICT:
	default:
	}
	_la = p.LA(1)
	if _la == CASCADE || _la == RESTRICT {
		p.SetState(2593)
		p.DropBehavior()
	}
	p.ExitRule()
}

func (p *Hive) DropColumn() {
	p.EnterRule(RuleDropColumn)
	var _la int
	p.SetState(2596)
	p.Match(DROP)
	p.SetState(2597)
	p.Match(COLUMN)
	if p.predict(336, look1096) == 1 {
		p.SetState(2598)
		p.IfExists()
	}
	p.SetState(2601)
	p.Label()
	_la = p.LA(1)
	if _la == CASCADE || _la == RESTRICT {
		p.SetState(2602)
		p.DropBehavior()
	}
	p.ExitRule()
}

func (p *Hive) RetypePartitionColumn() {
	p.EnterRule(RuleRetypePartitionColumn)
	p.SetState(2605)
	p.Match(PARTITION)
	p.SetState(2606)
	p.Match(COLUMN)
	p.SetState(2607)
	p.Match(LPAREN)
	p.SetState(2608)
	p.ColumnDefinition()
	p.SetState(2609)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) AddConstraint() {
	p.EnterRule(RuleAddConstraint)
	p.SetState(2611)
	p.Match(ADD)
	p.SetState(2612)
	p.TableConstraint()
	p.ExitRule()
}

func (p *Hive) DropConstraint() {
	p.EnterRule(RuleDropConstraint)
	p.SetState(2614)
	p.Match(DROP)
	p.SetState(2615)
	p.Match(CONSTRAINT)
	p.SetState(2616)
	p.Name()
	p.ExitRule()
}

func (p *Hive) Rebucket() {
	p.EnterRule(RuleRebucket)
	var _la int
	switch p.LA(1) {
	case CLUSTERED:
		p.SetState(2618)
		p.Buckets()
	case NOT:
		p.SetState(2619)
		p.Match(NOT)
		{
			p.SetState(2620)
			_la = p.LA(1)
			if !(_la == CLUSTERED || _la == SORTED) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) AddPartitions() {
	p.EnterRule(RuleAddPartitions)
	var _la int
	p.SetState(2623)
	p.Match(ADD)
	_la = p.LA(1)
	if _la == IF {
		p.SetState(2624)
		p.IfNotExists()
	}
	_la = p.LA(1)
	for ok := true; ok; ok = _la == PARTITION {
		p.SetState(2627)
		p.PartitionSpec()
		_la = p.LA(1)
		if _la == LOCATION {
			p.SetState(2628)
			p.Location()
		}
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) DropPartitions() {
	p.EnterRule(RuleDropPartitions)
	var _la int
	p.SetState(2635)
	p.Match(DROP)
	_la = p.LA(1)
	if _la == IF {
		p.SetState(2636)
		p.IfExists()
	}
	p.SetState(2639)
	p.PartitionFilter()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2640)
		p.Match(COMMA)
		p.SetState(2641)
		p.PartitionFilter()
		_la = p.LA(1)
	}
	_la = p.LA(1)
	if _la == IGNORE {
		p.SetState(2647)
		p.Match(IGNORE)
		p.SetState(2648)
		p.Match(PROTECTION)
	}
	_la = p.LA(1)
	if _la == PURGE {
		p.SetState(2651)
		p.Match(PURGE)
	}
	_la = p.LA(1)
	if _la == FOR {
		p.SetState(2654)
		p.ForReplication()
	}
	p.ExitRule()
}

func (p *Hive) PartitionFilter() {
	p.EnterRule(RulePartitionFilter)
	p.SetState(2657)
	p.Match(PARTITION)
	p.SetState(2658)
	p.PartitionTests()
	p.ExitRule()
}

func (p *Hive) PartitionTests() {
	p.EnterRule(RulePartitionTests)
	var _la int
	p.SetState(2660)
	p.Match(LPAREN)
	p.SetState(2661)
	p.PartitionTest()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2662)
		p.Match(COMMA)
		p.SetState(2663)
		p.PartitionTest()
		_la = p.LA(1)
	}
	p.SetState(2669)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) PartitionTest() {
	p.EnterRule(RulePartitionTest)
	var _la int
	p.SetState(2671)
	p.Label()
	_la = p.LA(1)
	if _la == LIKE || ((int64((_la-423)) & ^0x3f) == 0 && ((int64(1)<<(_la-423))&63) != 0) {
		{
			p.SetState(2672)
			_la = p.LA(1)
			if !(_la == LIKE || ((int64((_la-423)) & ^0x3f) == 0 && ((int64(1)<<(_la-423))&63) != 0)) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(2673)
		p.Operand()
	}
	p.ExitRule()
}

func (p *Hive) DropBehavior() {
	p.EnterRule(RuleDropBehavior)
	var _la int
	{
		p.SetState(2676)
		_la = p.LA(1)
		if !(_la == CASCADE || _la == RESTRICT) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) SetStorage() {
	p.EnterRule(RuleSetStorage)
	var _la int
	switch p.LA(1) {
	case SET:
		p.SetState(2678)
		p.Match(SET)
		switch p.LA(1) {
		case FILEFORMAT:
			p.SetState(2679)
			p.Match(FILEFORMAT)
			switch p.LA(1) {
			case INPUTFORMAT:
				p.SetState(2680)
				p.Match(INPUTFORMAT)
				p.SetState(2681)
				p.StringValue()
				p.SetState(2682)
				p.Match(OUTPUTFORMAT)
				p.SetState(2683)
				p.StringValue()
				p.SetState(2684)
				p.Match(SERDE)
				p.SetState(2685)
				p.StringValue()
				_la = p.LA(1)
				if _la == INPUTDRIVER {
					p.SetState(2686)
					p.Drivers()
				}
			case WORD, QUOTED_NAME, PLACEHOLDER, GLUED:
				p.SetState(2689)
				p.PlainWord()
			default:
				p.Fail()
			}
		case LOCATION:
			p.SetState(2692)
			p.Location()
		case SERDE:
			p.SetState(2693)
			p.Match(SERDE)
			p.SetState(2694)
			p.StringValue()
			_la = p.LA(1)
			if _la == WITH {
				p.SetState(2695)
				p.SerdeProperties()
			}
		case SERDEPROPERTIES:
			p.SetState(2698)
			p.Match(SERDEPROPERTIES)
			p.SetState(2699)
			p.Properties()
		case SKEWED:
			p.SetState(2700)
			p.Match(SKEWED)
			p.SetState(2701)
			p.Match(LOCATION)
			p.SetState(2702)
			p.Match(LPAREN)
			p.SetState(2703)
			p.Operand()
			p.SetState(2704)
			p.Match(EQ)
			p.SetState(2705)
			p.StringValue()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(2706)
				p.Match(COMMA)
				p.SetState(2707)
				p.Operand()
				p.SetState(2708)
				p.Match(EQ)
				p.SetState(2709)
				p.StringValue()
				_la = p.LA(1)
			}
			p.SetState(2716)
			p.Match(RPAREN)
		default:
			p.Fail()
		}
	case UNSET:
		p.SetState(2720)
		p.Match(UNSET)
		p.SetState(2721)
		p.Match(SERDEPROPERTIES)
		p.SetState(2722)
		p.Properties()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Compact() {
	p.EnterRule(RuleCompact)
	var _la int
	p.SetState(2725)
	p.Match(COMPACT)
	p.SetState(2726)
	p.StringValue()
	_la = p.LA(1)
	if _la == CLUSTERED {
		p.SetState(2727)
		p.Match(CLUSTERED)
		p.SetState(2728)
		p.Match(INTO)
		p.SetState(2729)
		p.NumberValue()
		p.SetState(2730)
		p.Match(BUCKETS)
	}
	_la = p.LA(1)
	for _la == AND || _la == ORDER || _la == POOL || _la == WHERE || _la == WITH {
		p.SetState(2734)
		p.CompactOption()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) CompactOption() {
	p.EnterRule(RuleCompactOption)
	switch p.LA(1) {
	case AND:
		p.SetState(2740)
		p.Match(AND)
		p.SetState(2741)
		p.Match(WAIT)
	case POOL:
		p.SetState(2742)
		p.Match(POOL)
		p.SetState(2743)
		p.StringValue()
	case WITH:
		p.SetState(2744)
		p.Match(WITH)
		p.SetState(2745)
		p.Match(OVERWRITE)
		p.SetState(2746)
		p.TableProperties()
	case ORDER:
		p.SetState(2747)
		p.OrderBy()
	case WHERE:
		p.SetState(2748)
		p.WhereClause()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) UpdateStatistics() {
	p.EnterRule(RuleUpdateStatistics)
	var _la int
	p.SetState(2751)
	p.Match(UPDATE)
	p.SetState(2752)
	p.Match(STATISTICS)
	_la = p.LA(1)
	if _la == FOR {
		p.SetState(2753)
		p.Match(FOR)
		if p.predict(358, look1127) == 1 {
			p.SetState(2754)
			p.Match(COLUMN)
		}
		p.SetState(2757)
		p.Label()
	}
	p.SetState(2760)
	p.Match(SET)
	p.SetState(2761)
	p.Properties()
	_la = p.LA(1)
	if _la == COMMENT {
		p.SetState(2762)
		p.Comment()
	}
	p.ExitRule()
}

func (p *Hive) SnapshotAction() {
	p.EnterRule(RuleSnapshotAction)
	var _la int
	switch p.LA(1) {
	case EXECUTE:
		p.SetState(2765)
		p.Match(EXECUTE)
		switch p.predict(367, look1128) {
		case 1:
			{
				p.SetState(2766)
				_la = p.LA(1)
				if !(_la == FAST_FORWARD || _la == ROLLBACK || _la == SET_CURRENT_SNAPSHOT) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(2767)
			p.Match(LPAREN)
			p.SetState(2768)
			p.Expression()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(2769)
				p.Match(COMMA)
				p.SetState(2770)
				p.Expression()
				_la = p.LA(1)
			}
			p.SetState(2776)
			p.Match(RPAREN)
		case 2:
			p.SetState(2778)
			p.Match(FAST_FORWARD)
			p.SetState(2779)
			p.StringValue()
			_la = p.LA(1)
			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&88) != 0 {
				p.SetState(2780)
				p.StringValue()
			}
		case 3:
			p.SetState(2783)
			p.Match(FAST)
			p.SetState(2784)
			p.Match(DASH)
			p.SetState(2785)
			p.Match(FORWARD)
			p.SetState(2786)
			p.StringValue()
			_la = p.LA(1)
			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&88) != 0 {
				p.SetState(2787)
				p.StringValue()
			}
		case 4:
			switch p.LA(1) {
			case CHERRY_PICK:
				p.SetState(2790)
				p.Match(CHERRY_PICK)
			case CHERRY:
				p.SetState(2791)
				p.Match(CHERRY)
				p.SetState(2792)
				p.Match(DASH)
				p.SetState(2793)
				p.Match(PICK)
			default:
				p.Fail()
			}
			p.SetState(2796)
			p.NumberValue()
		case 5:
			p.SetState(2797)
			p.Match(EXPIRE_SNAPSHOTS)
			switch p.LA(1) {
			case LPAREN:
				p.SetState(2798)
				p.Match(LPAREN)
				p.SetState(2799)
				p.Expression()
				p.SetState(2800)
				p.Match(RPAREN)
			case BETWEEN:
				p.SetState(2802)
				p.Match(BETWEEN)
				p.SetState(2803)
				p.Value()
				p.SetState(2804)
				p.Match(AND)
				p.SetState(2805)
				p.Value()
			case RETAIN:
				p.SetState(2807)
				p.Match(RETAIN)
				p.SetState(2808)
				p.Match(LAST)
				p.SetState(2809)
				p.NumberValue()
			case EOF:
			default:
			}
		case 6:
			p.SetState(2812)
			p.Match(DELETE)
			p.SetState(2813)
			p.Match(ORPHAN)
			p.SetState(2814)
			p.Match(DASH)
			p.SetState(2815)
			p.Match(FILES)
			_la = p.LA(1)
			if _la == OLDER {
				p.SetState(2816)
				p.Match(OLDER)
				p.SetState(2817)
				p.Match(THAN)
				p.SetState(2818)
				p.Match(LPAREN)
				p.SetState(2819)
				p.Expression()
				p.SetState(2820)
				p.Match(RPAREN)
			}
		}
	case CREATE, REPLACE:
		switch p.LA(1) {
		case CREATE:
			p.SetState(2826)
			p.Match(CREATE)
			_la = p.LA(1)
			if _la == OR {
				p.SetState(2827)
				p.Match(OR)
				p.SetState(2828)
				p.Match(REPLACE)
			}
		case REPLACE:
			p.SetState(2831)
			p.Match(REPLACE)
		default:
			p.Fail()
		}
		{
			p.SetState(2834)
			_la = p.LA(1)
			if !(_la == BRANCH || _la == TAG) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		if p.predict(370, look1064) == 1 {
			p.SetState(2835)
			p.IfNotExists()
		}
		p.SetState(2838)
		p.Name()
		if p.predict(372, look1130) == 1 {
			p.SetState(2839)
			p.AsOf()
		} else if p.predict(372, look1130) == 2 {
			p.SetState(2840)
			p.Match(FOR)
			p.SetState(2841)
			p.Match(TAG)
			p.SetState(2842)
			p.Match(AS)
			p.SetState(2843)
			p.Match(OF)
			p.SetState(2844)
			p.Name()
		} else if p.predict(372, look1130) == 3 {
			p.SetState(2845)
			p.Match(AS)
			p.SetState(2846)
			p.Match(OF)
			switch p.LA(1) {
			case SYSTEM_VERSION:
				p.SetState(2847)
				p.Match(SYSTEM_VERSION)
				p.SetState(2848)
				p.NumberValue()
			case BRANCH:
				p.SetState(2849)
				p.Match(BRANCH)
				p.SetState(2850)
				p.Name()
			default:
				p.Fail()
			}
		}
		_la = p.LA(1)
		if _la == RETAIN {
			p.SetState(2855)
			p.Match(RETAIN)
			p.SetState(2856)
			p.NumberValue()
			p.SetState(2857)
			p.TimeUnit()
		}
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(2861)
			p.Match(WITH)
			p.SetState(2862)
			p.Match(SNAPSHOT)
			p.SetState(2863)
			p.Match(RETENTION)
			p.SetState(2864)
			p.NumberValue()
			p.SetState(2865)
			p.Match(SNAPSHOTS)
			_la = p.LA(1)
			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&56) != 0 {
				p.SetState(2866)
				p.NumberValue()
				p.SetState(2867)
				p.TimeUnit()
			}
		}
	case DROP:
		p.SetState(2873)
		p.Match(DROP)
		{
			p.SetState(2874)
			_la = p.LA(1)
			if !(_la == BRANCH || _la == TAG) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		if p.predict(376, look1096) == 1 {
			p.SetState(2875)
			p.IfExists()
		}
		p.SetState(2878)
		p.Name()
	case RENAME:
		p.SetState(2879)
		p.Match(RENAME)
		p.SetState(2880)
		p.Match(BRANCH)
		p.SetState(2881)
		p.Name()
		p.SetState(2882)
		p.Match(TO)
		p.SetState(2883)
		p.Name()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) CreateView() {
	p.EnterRule(RuleCreateView)
	var _la int
	p.SetState(2887)
	p.Match(CREATE)
	_la = p.LA(1)
	if _la == OR {
		p.SetState(2888)
		p.Match(OR)
		p.SetState(2889)
		p.Match(REPLACE)
	}
	p.SetState(2892)
	p.Match(VIEW)
	if p.predict(379, look1064) == 1 {
		p.SetState(2893)
		p.IfNotExists()
	}
	p.SetState(2896)
	p.TableName()
	_la = p.LA(1)
	if _la == LPAREN {
		p.SetState(2897)
		p.ViewColumns()
	}
	_la = p.LA(1)
	if _la == COMMENT {
		p.SetState(2900)
		p.Comment()
	}
	_la = p.LA(1)
	if _la == PARTITIONED {
		p.SetState(2903)
		p.ViewPartitions()
	}
	_la = p.LA(1)
	if _la == TBLPROPERTIES {
		p.SetState(2906)
		p.TableProperties()
	}
	p.SetState(2909)
	p.Match(AS)
	p.SetState(2910)
	p.Query()
	p.ExitRule()
}

func (p *Hive) ViewColumns() {
	p.EnterRule(RuleViewColumns)
	var _la int
	p.SetState(2912)
	p.Match(LPAREN)
	p.SetState(2913)
	p.Label()
	_la = p.LA(1)
	if _la == COMMENT {
		p.SetState(2914)
		p.Comment()
	}
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(2917)
		p.Match(COMMA)
		p.SetState(2918)
		p.Label()
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(2919)
			p.Comment()
		}
		_la = p.LA(1)
	}
	p.SetState(2927)
	p.Match(RPAREN)
	p.ExitRule()
}

func (p *Hive) ViewPartitions() {
	p.EnterRule(RuleViewPartitions)
	p.SetState(2929)
	p.Match(PARTITIONED)
	p.SetState(2930)
	p.Match(ON)
	switch p.LA(1) {
	case LPAREN:
		p.SetState(2931)
		p.ColumnList()
	case SPEC:
		p.SetState(2932)
		p.Match(SPEC)
		p.SetState(2933)
		p.PartitionTransforms()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) CreateMaterializedView() {
	p.EnterRule(RuleCreateMaterializedView)
	var _la int
	p.SetState(2936)
	p.Match(CREATE)
	p.SetState(2937)
	p.Match(MATERIALIZED)
	p.SetState(2938)
	p.Match(VIEW)
	if p.predict(388, look1064) == 1 {
		p.SetState(2939)
		p.IfNotExists()
	}
	p.SetState(2942)
	p.TableName()
	_la = p.LA(1)
	if _la == DISABLE {
		p.SetState(2943)
		p.Match(DISABLE)
		p.SetState(2944)
		p.Match(REWRITE)
	}
	_la = p.LA(1)
	if _la == COMMENT {
		p.SetState(2947)
		p.Comment()
	}
	_la = p.LA(1)
	if _la == PARTITIONED {
		p.SetState(2950)
		p.ViewPartitions()
	}
	switch p.LA(1) {
	case CLUSTERED:
		p.SetState(2953)
		p.Match(CLUSTERED)
		p.SetState(2954)
		p.Match(ON)
		p.SetState(2955)
		p.ColumnList()
	case DISTRIBUTED:
		p.SetState(2956)
		p.Match(DISTRIBUTED)
		p.SetState(2957)
		p.Match(ON)
		p.SetState(2958)
		p.ColumnList()
		p.SetState(2959)
		p.Match(SORTED)
		p.SetState(2960)
		p.Match(ON)
		p.SetState(2961)
		p.ColumnList()
	case AS, LOCATION, ROW, STORED, TBLPROPERTIES:
	default:
	}
	_la = p.LA(1)
	if _la == ROW {
		p.SetState(2965)
		p.RowFormat()
	}
	if p.predict(394, look1059) == 1 {
		p.SetState(2968)
		p.StoredBy()
	}
	_la = p.LA(1)
	if _la == STORED {
		p.SetState(2971)
		p.StoredAs()
	}
	_la = p.LA(1)
	if _la == LOCATION {
		p.SetState(2974)
		p.Location()
	}
	_la = p.LA(1)
	if _la == TBLPROPERTIES {
		p.SetState(2977)
		p.TableProperties()
	}
	p.SetState(2980)
	p.Match(AS)
	p.SetState(2981)
	p.Query()
	p.ExitRule()
}

func (p *Hive) AlterMaterializedView() {
	p.EnterRule(RuleAlterMaterializedView)
	var _la int
	p.SetState(2983)
	p.Match(ALTER)
	p.SetState(2984)
	p.Match(MATERIALIZED)
	p.SetState(2985)
	p.Match(VIEW)
	p.SetState(2986)
	p.TableName()
	switch p.LA(1) {
	case DISABLE, ENABLE:
		{
			p.SetState(2987)
			_la = p.LA(1)
			if !(_la == DISABLE || _la == ENABLE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(2988)
		p.Match(REWRITE)
	case REBUILD:
		p.SetState(2989)
		p.Match(REBUILD)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) DropView() {
	p.EnterRule(RuleDropView)
	var _la int
	p.SetState(2992)
	p.Match(DROP)
	_la = p.LA(1)
	if _la == MATERIALIZED {
		p.SetState(2993)
		p.Match(MATERIALIZED)
	}
	p.SetState(2996)
	p.Match(VIEW)
	if p.predict(400, look1096) == 1 {
		p.SetState(2997)
		p.IfExists()
	}
	p.SetState(3000)
	p.TableName()
	p.ExitRule()
}

func (p *Hive) DatabaseName() {
	p.EnterRule(RuleDatabaseName)
	var _la int
	p.SetState(3002)
	p.Name()
	_la = p.LA(1)
	if _la == DOT {
		p.SetState(3003)
		p.Match(DOT)
		p.SetState(3004)
		p.Label()
	}
	p.ExitRule()
}

func (p *Hive) CreateDatabase() {
	p.EnterRule(RuleCreateDatabase)
	var _la int
	p.SetState(3007)
	p.Match(CREATE)
	_la = p.LA(1)
	if _la == REMOTE {
		p.SetState(3008)
		p.Match(REMOTE)
	}
	{
		p.SetState(3011)
		_la = p.LA(1)
		if !(_la == DATABASE || _la == SCHEMA) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	if p.predict(403, look1064) == 1 {
		p.SetState(3012)
		p.IfNotExists()
	}
	p.SetState(3015)
	p.DatabaseName()
	_la = p.LA(1)
	if _la == COMMENT {
		p.SetState(3016)
		p.Comment()
	}
	_la = p.LA(1)
	if _la == LOCATION {
		p.SetState(3019)
		p.Location()
	}
	_la = p.LA(1)
	if _la == MANAGEDLOCATION {
		p.SetState(3022)
		p.Match(MANAGEDLOCATION)
		p.SetState(3023)
		p.StringValue()
	}
	_la = p.LA(1)
	if _la == USING {
		p.SetState(3026)
		p.Match(USING)
		p.SetState(3027)
		p.Name()
	}
	_la = p.LA(1)
	if _la == WITH {
		p.SetState(3030)
		p.Match(WITH)
		p.SetState(3031)
		p.Match(DBPROPERTIES)
		p.SetState(3032)
		p.Properties()
	}
	p.ExitRule()
}

func (p *Hive) AlterDatabase() {
	p.EnterRule(RuleAlterDatabase)
	var _la int
	p.SetState(3035)
	p.Match(ALTER)
	{
		p.SetState(3036)
		_la = p.LA(1)
		if !(_la == DATABASE || _la == SCHEMA) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(3037)
	p.DatabaseName()
	p.SetState(3038)
	p.Match(SET)
	switch p.LA(1) {
	case DBPROPERTIES:
		p.SetState(3039)
		p.Match(DBPROPERTIES)
		p.SetState(3040)
		p.Properties()
	case OWNER:
		p.SetState(3041)
		p.Match(OWNER)
		p.SetState(3042)
		p.Principal()
	case LOCATION:
		p.SetState(3043)
		p.Location()
	case MANAGEDLOCATION:
		p.SetState(3044)
		p.Match(MANAGEDLOCATION)
		p.SetState(3045)
		p.StringValue()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) DropDatabase() {
	p.EnterRule(RuleDropDatabase)
	var _la int
	p.SetState(3048)
	p.Match(DROP)
	{
		p.SetState(3049)
		_la = p.LA(1)
		if !(_la == DATABASE || _la == SCHEMA) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	if p.predict(410, look1096) == 1 {
		p.SetState(3050)
		p.IfExists()
	}
	p.SetState(3053)
	p.DatabaseName()
	_la = p.LA(1)
	if _la == CASCADE || _la == RESTRICT {
		p.SetState(3054)
		p.DropBehavior()
	}
	p.ExitRule()
}

func (p *Hive) UseStatement() {
	p.EnterRule(RuleUseStatement)
	p.SetState(3057)
	p.Match(USE)
	p.SetState(3058)
	p.DatabaseName()
	p.ExitRule()
}

func (p *Hive) CatalogStatement() {
	p.EnterRule(RuleCatalogStatement)
	var _la int
	switch p.LA(1) {
	case CREATE:
		p.SetState(3060)
		p.Match(CREATE)
		p.SetState(3061)
		p.Match(CATALOG)
		if p.predict(412, look1064) == 1 {
			p.SetState(3062)
			p.IfNotExists()
		}
		p.SetState(3065)
		p.Name()
		_la = p.LA(1)
		if _la == LOCATION {
			p.SetState(3066)
			p.Location()
		}
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(3069)
			p.Comment()
		}
		_la = p.LA(1)
		if _la == PROPERTIES {
			p.SetState(3072)
			p.Match(PROPERTIES)
			p.SetState(3073)
			p.Properties()
		}
	case ALTER:
		p.SetState(3076)
		p.Match(ALTER)
		p.SetState(3077)
		p.Match(CATALOG)
		p.SetState(3078)
		p.Name()
		p.SetState(3079)
		p.Match(SET)
		switch p.LA(1) {
		case LOCATION:
			p.SetState(3080)
			p.Location()
		case PROPERTIES:
			p.SetState(3081)
			p.Match(PROPERTIES)
			p.SetState(3082)
			p.Properties()
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(3085)
		p.Match(DROP)
		p.SetState(3086)
		p.Match(CATALOG)
		if p.predict(417, look1096) == 1 {
			p.SetState(3087)
			p.IfExists()
		}
		p.SetState(3090)
		p.Name()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) ConnectorStatement() {
	p.EnterRule(RuleConnectorStatement)
	var _la int
	switch p.LA(1) {
	case CREATE:
		p.SetState(3093)
		p.Match(CREATE)
		p.SetState(3094)
		p.Match(CONNECTOR)
		if p.predict(419, look1064) == 1 {
			p.SetState(3095)
			p.IfNotExists()
		}
		p.SetState(3098)
		p.Name()
		_la = p.LA(1)
		if _la == TYPE {
			p.SetState(3099)
			p.Match(TYPE)
			p.SetState(3100)
			p.StringValue()
		}
		_la = p.LA(1)
		if _la == URL {
			p.SetState(3103)
			p.Match(URL)
			p.SetState(3104)
			p.StringValue()
		}
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(3107)
			p.Comment()
		}
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(3110)
			p.Match(WITH)
			p.SetState(3111)
			p.Match(DCPROPERTIES)
			p.SetState(3112)
			p.Properties()
		}
	case ALTER:
		p.SetState(3115)
		p.Match(ALTER)
		p.SetState(3116)
		p.Match(CONNECTOR)
		p.SetState(3117)
		p.Name()
		p.SetState(3118)
		p.Match(SET)
		switch p.LA(1) {
		case DCPROPERTIES:
			p.SetState(3119)
			p.Match(DCPROPERTIES)
			p.SetState(3120)
			p.Properties()
		case OWNER:
			p.SetState(3121)
			p.Match(OWNER)
			p.SetState(3122)
			p.Principal()
		case URL:
			p.SetState(3123)
			p.Match(URL)
			p.SetState(3124)
			p.StringValue()
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(3127)
		p.Match(DROP)
		p.SetState(3128)
		p.Match(CONNECTOR)
		if p.predict(425, look1096) == 1 {
			p.SetState(3129)
			p.IfExists()
		}
		p.SetState(3132)
		p.Name()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) RoutineName() {
	p.EnterRule(RuleRoutineName)
	var _la int
	p.SetState(3135)
	p.Label()
	_la = p.LA(1)
	if _la == DOT {
		p.SetState(3136)
		p.Match(DOT)
		p.SetState(3137)
		p.Label()
	}
	p.ExitRule()
}

func (p *Hive) CreateFunction() {
	p.EnterRule(RuleCreateFunction)
	var _la int
	p.SetState(3140)
	p.Match(CREATE)
	_la = p.LA(1)
	if _la == TEMPORARY {
		p.SetState(3141)
		p.Match(TEMPORARY)
	}
	p.SetState(3144)
	p.Match(FUNCTION)
	p.SetState(3145)
	p.RoutineName()
	p.SetState(3146)
	p.Match(AS)
	p.SetState(3147)
	p.StringValue()
	_la = p.LA(1)
	if _la == USING {
		p.SetState(3148)
		p.Match(USING)
		p.SetState(3149)
		p.Resource()
		_la = p.LA(1)
		for _la == COMMA {
			p.SetState(3150)
			p.Match(COMMA)
			p.SetState(3151)
			p.Resource()
			_la = p.LA(1)
		}
	}
	p.ExitRule()
}

func (p *Hive) Resource() {
	p.EnterRule(RuleResource)
	var _la int
	{
		p.SetState(3159)
		_la = p.LA(1)
		if !(_la == ARCHIVE || _la == FILE || _la == JAR) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(3160)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) CreateMacro() {
	p.EnterRule(RuleCreateMacro)
	p.SetState(3162)
	p.Match(CREATE)
	p.SetState(3163)
	p.Match(TEMPORARY)
	p.SetState(3164)
	p.Match(MACRO)
	p.SetState(3165)
	p.RoutineName()
	switch p.predict(431, look801) {
	case 1:
		p.SetState(3166)
		p.Match(LPAREN)
		p.SetState(3167)
		p.Match(RPAREN)
	case 2:
		p.SetState(3168)
		p.ColumnDefinitions()
	}
	p.SetState(3171)
	p.Expression()
	p.ExitRule()
}

func (p *Hive) DropFunction() {
	p.EnterRule(RuleDropFunction)
	var _la int
	p.SetState(3173)
	p.Match(DROP)
	switch p.predict(433, look1132) {
	case 1:
		_la = p.LA(1)
		if _la == TEMPORARY {
			p.SetState(3174)
			p.Match(TEMPORARY)
		}
		p.SetState(3177)
		p.Match(FUNCTION)
	case 2:
		p.SetState(3178)
		p.Match(TEMPORARY)
		p.SetState(3179)
		p.Match(MACRO)
	}
	if p.predict(434, look1096) == 1 {
		p.SetState(3182)
		p.IfExists()
	}
	p.SetState(3185)
	p.RoutineName()
	p.ExitRule()
}

func (p *Hive) ReloadFunctions() {
	p.EnterRule(RuleReloadFunctions)
	var _la int
	p.SetState(3187)
	p.Match(RELOAD)
	_la = p.LA(1)
	if _la == FUNCTION || _la == FUNCTIONS {
		{
			p.SetState(3188)
			_la = p.LA(1)
			if !(_la == FUNCTION || _la == FUNCTIONS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	}
	p.ExitRule()
}

func (p *Hive) IndexStatement() {
	p.EnterRule(RuleIndexStatement)
	var _la int
	switch p.LA(1) {
	case CREATE:
		p.SetState(3191)
		p.Match(CREATE)
		p.SetState(3192)
		p.Match(INDEX)
		p.SetState(3193)
		p.Name()
		p.SetState(3194)
		p.Match(ON)
		p.SetState(3195)
		p.Match(TABLE)
		p.SetState(3196)
		p.TableName()
		p.SetState(3197)
		p.ColumnList()
		p.SetState(3198)
		p.Match(AS)
		p.SetState(3199)
		p.StringValue()
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(3200)
			p.Match(WITH)
			p.SetState(3201)
			p.Match(DEFERRED)
			p.SetState(3202)
			p.Match(REBUILD)
		}
		_la = p.LA(1)
		if _la == IDXPROPERTIES {
			p.SetState(3205)
			p.Match(IDXPROPERTIES)
			p.SetState(3206)
			p.Properties()
		}
		_la = p.LA(1)
		if _la == IN {
			p.SetState(3209)
			p.Match(IN)
			p.SetState(3210)
			p.Match(TABLE)
			p.SetState(3211)
			p.TableName()
		}
		_la = p.LA(1)
		if _la == ROW {
			p.SetState(3214)
			p.RowFormat()
		}
		if p.predict(440, look1059) == 1 {
			p.SetState(3217)
			p.StoredBy()
		}
		_la = p.LA(1)
		if _la == STORED {
			p.SetState(3220)
			p.StoredAs()
		}
		_la = p.LA(1)
		if _la == LOCATION {
			p.SetState(3223)
			p.Location()
		}
		_la = p.LA(1)
		if _la == TBLPROPERTIES {
			p.SetState(3226)
			p.TableProperties()
		}
		_la = p.LA(1)
		if _la == COMMENT {
			p.SetState(3229)
			p.Comment()
		}
	case ALTER:
		p.SetState(3232)
		p.Match(ALTER)
		p.SetState(3233)
		p.Match(INDEX)
		p.SetState(3234)
		p.Name()
		p.SetState(3235)
		p.Match(ON)
		p.SetState(3236)
		p.TableName()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(3237)
			p.PartitionSpec()
		}
		switch p.LA(1) {
		case REBUILD:
			p.SetState(3240)
			p.Match(REBUILD)
		case SET:
			p.SetState(3241)
			p.Match(SET)
			p.SetState(3242)
			p.Match(IDXPROPERTIES)
			p.SetState(3243)
			p.Properties()
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(3246)
		p.Match(DROP)
		p.SetState(3247)
		p.Match(INDEX)
		if p.predict(447, look1134) == 1 {
			p.SetState(3248)
			p.IfExists()
		}
		p.SetState(3251)
		p.Name()
		p.SetState(3252)
		p.Match(ON)
		p.SetState(3253)
		p.TableName()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) ScheduledQueryStatement() {
	p.EnterRule(RuleScheduledQueryStatement)
	var _la int
	switch p.LA(1) {
	case CREATE:
		p.SetState(3257)
		p.Match(CREATE)
		p.SetState(3258)
		p.Match(SCHEDULED)
		p.SetState(3259)
		p.Match(QUERY)
		p.SetState(3260)
		p.Name()
		p.SetState(3261)
		p.Schedule()
		_la = p.LA(1)
		if _la == EXECUTED {
			p.SetState(3262)
			p.ExecutedAs()
		}
		_la = p.LA(1)
		if (int64((_la-102)) & ^0x3f) == 0 && ((int64(1)<<(_la-102))&6147) != 0 {
			p.SetState(3265)
			p.Enablement()
		}
		p.SetState(3268)
		p.DefinedAs()
	case ALTER:
		p.SetState(3270)
		p.Match(ALTER)
		p.SetState(3271)
		p.Match(SCHEDULED)
		p.SetState(3272)
		p.Match(QUERY)
		p.SetState(3273)
		p.Name()
		switch p.LA(1) {
		case CRON, EVERY:
			p.SetState(3274)
			p.Schedule()
		case EXECUTED:
			p.SetState(3275)
			p.ExecutedAs()
		case DISABLE, DISABLED, ENABLE, ENABLED:
			p.SetState(3276)
			p.Enablement()
		case AS, DEFINED:
			p.SetState(3277)
			p.DefinedAs()
		case EXECUTE:
			p.SetState(3278)
			p.Match(EXECUTE)
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(3281)
		p.Match(DROP)
		p.SetState(3282)
		p.Match(SCHEDULED)
		p.SetState(3283)
		p.Match(QUERY)
		if p.predict(452, look1096) == 1 {
			p.SetState(3284)
			p.IfExists()
		}
		p.SetState(3287)
		p.Name()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Schedule() {
	p.EnterRule(RuleSchedule)
	var _la int
	switch p.LA(1) {
	case CRON:
		p.SetState(3290)
		p.Match(CRON)
		p.SetState(3291)
		p.StringValue()
	case EVERY:
		p.SetState(3292)
		p.Match(EVERY)
		_la = p.LA(1)
		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&56) != 0 {
			p.SetState(3293)
			p.NumberValue()
		}
		p.SetState(3296)
		p.IntervalUnit()
		_la = p.LA(1)
		if _la == AT || _la == OFFSET {
			switch p.LA(1) {
			case AT:
				p.SetState(3297)
				p.Match(AT)
			case OFFSET:
				p.SetState(3298)
				p.Match(OFFSET)
				p.SetState(3299)
				p.Match(BY)
			default:
				p.Fail()
			}
			p.SetState(3302)
			p.StringValue()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) ExecutedAs() {
	p.EnterRule(RuleExecutedAs)
	p.SetState(3307)
	p.Match(EXECUTED)
	p.SetState(3308)
	p.Match(AS)
	p.SetState(3309)
	p.StringValue()
	p.ExitRule()
}

func (p *Hive) Enablement() {
	p.EnterRule(RuleEnablement)
	var _la int
	{
		p.SetState(3311)
		_la = p.LA(1)
		if !((int64((_la-102)) & ^0x3f) == 0 && ((int64(1)<<(_la-102))&6147) != 0) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.ExitRule()
}

func (p *Hive) DefinedAs() {
	p.EnterRule(RuleDefinedAs)
	var _la int
	_la = p.LA(1)
	if _la == DEFINED {
		p.SetState(3313)
		p.Match(DEFINED)
	}
	p.SetState(3316)
	p.Match(AS)
	switch p.predict(459, look1136) {
	case 1:
		p.SetState(3317)
		p.QueryStatement()
	case 2:
		p.SetState(3318)
		p.UpdateStatement()
	case 3:
		p.SetState(3319)
		p.DeleteStatement()
	case 4:
		p.SetState(3320)
		p.LoadStatement()
	case 5:
		p.SetState(3321)
		p.ExportStatement()
	case 6:
		p.SetState(3322)
		p.ImportStatement()
	case 7:
		p.SetState(3323)
		p.CreateTable()
	case 8:
		p.SetState(3324)
		p.AlterTable()
	case 9:
		p.SetState(3325)
		p.DropTable()
	case 10:
		p.SetState(3326)
		p.TruncateTable()
	case 11:
		p.SetState(3327)
		p.AlterMaterializedView()
	case 12:
		p.SetState(3328)
		p.AnalyzeStatement()
	case 13:
		p.SetState(3329)
		p.RepairStatement()
	case 14:
		p.SetState(3330)
		p.OptimizeStatement()
	case 15:
		p.SetState(3331)
		p.ReplicationStatement()
	case 16:
		p.SetState(3332)
		p.ShowStatement()
	}
	p.ExitRule()
}

func (p *Hive) RoleStatement() {
	p.EnterRule(RuleRoleStatement)
	var _la int
	switch p.LA(1) {
	case CREATE, DROP:
		{
			p.SetState(3335)
			_la = p.LA(1)
			if !(_la == CREATE || _la == DROP) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(3336)
		p.Match(ROLE)
		p.SetState(3337)
		p.Name()
	case SET:
		p.SetState(3338)
		p.Match(SET)
		p.SetState(3339)
		p.Match(ROLE)
		switch p.LA(1) {
		case ALL:
			p.SetState(3340)
			p.Match(ALL)
		case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER,
			ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY,
			BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY,
			CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS,
			COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE,
			CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL,
			DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
			DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
			ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
			EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
			FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
			GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
			INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
			KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
			MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
			MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET,
			OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
			OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
			POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
			PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
			RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
			REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
			ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
			SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
			SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
			SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
			TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
			TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
			UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
			WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER:
			p.SetState(3341)
			p.Name()
		default:
			p.Fail()
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) GrantStatement() {
	p.EnterRule(RuleGrantStatement)
	var _la int
	p.SetState(3346)
	p.Match(GRANT)
	switch p.predict(465, look1144) {
	case 1:
		p.SetState(3347)
		p.Privileges()
		_la = p.LA(1)
		if _la == ON {
			p.SetState(3348)
			p.Match(ON)
			p.SetState(3349)
			p.PrivilegeObject()
		}
		p.SetState(3352)
		p.Match(TO)
		p.SetState(3353)
		p.Principals()
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(3354)
			p.Match(WITH)
			p.SetState(3355)
			p.Match(GRANT)
			p.SetState(3356)
			p.Match(OPTION)
		}
	case 2:
		p.SetState(3359)
		p.Roles()
		p.SetState(3360)
		p.Match(TO)
		p.SetState(3361)
		p.Principals()
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(3362)
			p.Match(WITH)
			p.SetState(3363)
			p.Match(ADMIN)
			p.SetState(3364)
			p.Match(OPTION)
		}
	}
	p.ExitRule()
}

func (p *Hive) RevokeStatement() {
	p.EnterRule(RuleRevokeStatement)
	var _la int
	p.SetState(3369)
	p.Match(REVOKE)
	switch p.predict(469, look1151) {
	case 1:
		_la = p.LA(1)
		if _la == GRANT {
			p.SetState(3370)
			p.Match(GRANT)
			p.SetState(3371)
			p.Match(OPTION)
			p.SetState(3372)
			p.Match(FOR)
		}
		p.SetState(3375)
		p.Privileges()
		_la = p.LA(1)
		if _la == ON {
			p.SetState(3376)
			p.Match(ON)
			p.SetState(3377)
			p.PrivilegeObject()
		}
		p.SetState(3380)
		p.Match(FROM)
		p.SetState(3381)
		p.Principals()
	case 2:
		if p.predict(468, look1152) == 1 {
			p.SetState(3383)
			p.Match(ADMIN)
			p.SetState(3384)
			p.Match(OPTION)
			p.SetState(3385)
			p.Match(FOR)
		}
		p.SetState(3388)
		p.Roles()
		p.SetState(3389)
		p.Match(FROM)
		p.SetState(3390)
		p.Principals()
	}
	p.ExitRule()
}

func (p *Hive) Roles() {
	p.EnterRule(RuleRoles)
	var _la int
	if p.predict(470, look1155) == 1 {
		p.SetState(3394)
		p.Match(ROLE)
	}
	p.SetState(3397)
	p.Name()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(3398)
		p.Match(COMMA)
		p.SetState(3399)
		p.Name()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Privileges() {
	p.EnterRule(RulePrivileges)
	var _la int
	p.SetState(3405)
	p.Privilege()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(3406)
		p.Match(COMMA)
		p.SetState(3407)
		p.Privilege()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Privilege() {
	p.EnterRule(RulePrivilege)
	var _la int
	switch p.LA(1) {
	case ALL:
		p.SetState(3413)
		p.Match(ALL)
		_la = p.LA(1)
		if _la == PRIVILEGES {
			p.SetState(3414)
			p.Match(PRIVILEGES)
		}
	case ALTER:
		p.SetState(3417)
		p.Match(ALTER)
	case UPDATE:
		p.SetState(3418)
		p.Match(UPDATE)
	case CREATE:
		p.SetState(3419)
		p.Match(CREATE)
	case DROP:
		p.SetState(3420)
		p.Match(DROP)
	case INDEX:
		p.SetState(3421)
		p.Match(INDEX)
	case LOCK:
		p.SetState(3422)
		p.Match(LOCK)
	case SELECT:
		p.SetState(3423)
		p.Match(SELECT)
	case SHOW_DATABASE:
		p.SetState(3424)
		p.Match(SHOW_DATABASE)
	case INSERT:
		p.SetState(3425)
		p.Match(INSERT)
	case DELETE:
		p.SetState(3426)
		p.Match(DELETE)
	default:
		p.Fail()
	}
	_la = p.LA(1)
	if _la == LPAREN {
		p.SetState(3429)
		p.ColumnList()
	}
	p.ExitRule()
}

func (p *Hive) PrivilegeObject() {
	p.EnterRule(RulePrivilegeObject)
	var _la int
	switch p.predict(479, look1160) {
	case 1:
		{
			p.SetState(3432)
			_la = p.LA(1)
			if !(_la == CONNECTOR || _la == DATABASE || _la == SCHEMA || _la == SERVER) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(3433)
		p.Name()
	case 2:
		p.SetState(3434)
		p.Match(URI)
		p.SetState(3435)
		p.StringValue()
	case 3:
		_la = p.LA(1)
		if _la == TABLE {
			p.SetState(3436)
			p.Match(TABLE)
		}
		p.SetState(3439)
		p.TableName()
		_la = p.LA(1)
		if _la == LPAREN {
			p.SetState(3440)
			p.ColumnList()
		}
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(3443)
			p.PartitionSpec()
		}
	}
	p.ExitRule()
}

func (p *Hive) Principals() {
	p.EnterRule(RulePrincipals)
	var _la int
	p.SetState(3448)
	p.Principal()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(3449)
		p.Match(COMMA)
		p.SetState(3450)
		p.Principal()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) Principal() {
	p.EnterRule(RulePrincipal)
	var _la int
	{
		p.SetState(3456)
		_la = p.LA(1)
		if !(_la == GROUP || _la == ROLE || _la == USER) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(3457)
	p.Name()
	p.ExitRule()
}

func (p *Hive) ShowStatement() {
	p.EnterRule(RuleShowStatement)
	var _la int
	p.SetState(3459)
	p.Match(SHOW)
	switch p.LA(1) {
	case CATALOGS, DATABASES, SCHEMAS:
		{
			p.SetState(3460)
			_la = p.LA(1)
			if !(_la == CATALOGS || _la == DATABASES || _la == SCHEMAS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if _la == LIKE {
			p.SetState(3461)
			p.Match(LIKE)
			p.SetState(3462)
			p.Pattern()
		}
	case CONNECTORS:
		p.SetState(3465)
		p.Match(CONNECTORS)
	case EXTENDED, TABLES:
		_la = p.LA(1)
		if _la == EXTENDED {
			p.SetState(3466)
			p.Match(EXTENDED)
		}
		p.SetState(3469)
		p.Match(TABLES)
		_la = p.LA(1)
		if _la == FROM || _la == IN {
			p.SetState(3470)
			p.InDatabase()
		}
		switch p.LA(1) {
		case WHERE:
			p.SetState(3473)
			p.WhereClause()
		case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, STRING_LITERAL, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION,
			ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT,
			BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK,
			CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID,
			COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON,
			CROSS, CUBE, CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES,
			DDL, DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
			DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
			ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
			EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
			FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
			GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
			INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
			KILL, LAST, LEADING, LEFT, LEVEL, LIKE, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL,
			MACRO, MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS,
			MINUTE, MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE,
			OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
			OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
			POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
			PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
			RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
			REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
			ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
			SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
			SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
			SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
			TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
			TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
			UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
			WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER:
			_la = p.LA(1)
			if _la == LIKE {
				p.SetState(3474)
				p.Match(LIKE)
			}
			p.SetState(3477)
			p.Pattern()
		case EOF:
		default:
		}
	case MATERIALIZED, VIEWS:
		_la = p.LA(1)
		if _la == MATERIALIZED {
			p.SetState(3480)
			p.Match(MATERIALIZED)
		}
		p.SetState(3483)
		p.Match(VIEWS)
		_la = p.LA(1)
		if _la == FROM || _la == IN {
			p.SetState(3484)
			p.InDatabase()
		}
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746076942754) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908876801) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123409) != 0) || ((int64((_la-192)) & ^0x3f) == 0 && ((int64(1)<<(_la-192))&-18146773696513) != 0) || ((int64((_la-256)) & ^0x3f) == 0 && ((int64(1)<<(_la-256))&-72057594037927937) != 0) || ((int64((_la-320)) & ^0x3f) == 0 && ((int64(1)<<(_la-320))&-4614228089849774081) != 0) || ((int64((_la-384)) & ^0x3f) == 0 && ((int64(1)<<(_la-384))&2091519) != 0) {
			_la = p.LA(1)
			if _la == LIKE {
				p.SetState(3487)
				p.Match(LIKE)
			}
			p.SetState(3490)
			p.Pattern()
		}
	case COLUMNS, SORTED:
		_la = p.LA(1)
		if _la == SORTED {
			p.SetState(3493)
			p.Match(SORTED)
		}
		p.SetState(3496)
		p.Match(COLUMNS)
		{
			p.SetState(3497)
			_la = p.LA(1)
			if !(_la == FROM || _la == IN) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(3498)
		p.TableName()
		_la = p.LA(1)
		if _la == FROM || _la == IN {
			p.SetState(3499)
			p.InDatabase()
		}
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746076942754) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908876801) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123409) != 0) || ((int64((_la-192)) & ^0x3f) == 0 && ((int64(1)<<(_la-192))&-18146773696513) != 0) || ((int64((_la-256)) & ^0x3f) == 0 && ((int64(1)<<(_la-256))&-72057594037927937) != 0) || ((int64((_la-320)) & ^0x3f) == 0 && ((int64(1)<<(_la-320))&-4614228089849774081) != 0) || ((int64((_la-384)) & ^0x3f) == 0 && ((int64(1)<<(_la-384))&2091519) != 0) {
			_la = p.LA(1)
			if _la == LIKE {
				p.SetState(3502)
				p.Match(LIKE)
			}
			p.SetState(3505)
			p.Pattern()
		}
	case FUNCTIONS:
		p.SetState(3508)
		p.Match(FUNCTIONS)
		_la = p.LA(1)
		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746076942754) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908876801) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123409) != 0) || ((int64((_la-192)) & ^0x3f) == 0 && ((int64(1)<<(_la-192))&-18146773696513) != 0) || ((int64((_la-256)) & ^0x3f) == 0 && ((int64(1)<<(_la-256))&-72057594037927937) != 0) || ((int64((_la-320)) & ^0x3f) == 0 && ((int64(1)<<(_la-320))&-4614228089849774081) != 0) || ((int64((_la-384)) & ^0x3f) == 0 && ((int64(1)<<(_la-384))&2091519) != 0) {
			_la = p.LA(1)
			if _la == LIKE {
				p.SetState(3509)
				p.Match(LIKE)
			}
			p.SetState(3512)
			p.Pattern()
		}
	case PARTITIONS:
		p.SetState(3515)
		p.Match(PARTITIONS)
		p.SetState(3516)
		p.TableName()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(3517)
			p.PartitionSpec()
		}
		_la = p.LA(1)
		if _la == WHERE {
			p.SetState(3520)
			p.WhereClause()
		}
		_la = p.LA(1)
		if _la == ORDER {
			p.SetState(3523)
			p.OrderBy()
		}
		_la = p.LA(1)
		if _la == LIMIT {
			p.SetState(3526)
			p.Limit()
		}
	case CREATE:
		p.SetState(3529)
		p.Match(CREATE)
		switch p.LA(1) {
		case DATABASE, SCHEMA:
			{
				p.SetState(3530)
				_la = p.LA(1)
				if !(_la == DATABASE || _la == SCHEMA) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(3531)
			p.DatabaseName()
		case TABLE:
			p.SetState(3532)
			p.Match(TABLE)
			p.SetState(3533)
			p.TableName()
		default:
			p.Fail()
		}
	case TABLE:
		p.SetState(3536)
		p.Match(TABLE)
		p.SetState(3537)
		p.Match(EXTENDED)
		_la = p.LA(1)
		if _la == FROM || _la == IN {
			p.SetState(3538)
			p.InDatabase()
		}
		p.SetState(3541)
		p.Match(LIKE)
		p.SetState(3542)
		p.Pattern()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(3543)
			p.PartitionSpec()
		}
	case TBLPROPERTIES:
		p.SetState(3546)
		p.Match(TBLPROPERTIES)
		p.SetState(3547)
		p.TableName()
		_la = p.LA(1)
		if _la == LPAREN {
			p.SetState(3548)
			p.Match(LPAREN)
			p.SetState(3549)
			p.StringValue()
			p.SetState(3550)
			p.Match(RPAREN)
		}
	case LOCKS:
		p.SetState(3554)
		p.Match(LOCKS)
		if p.predict(505, look1162) == 1 {
			{
				p.SetState(3555)
				_la = p.LA(1)
				if !(_la == DATABASE || _la == SCHEMA) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(3556)
			p.Name()
		} else if p.predict(505, look1162) == 2 {
			p.SetState(3557)
			p.TableName()
			_la = p.LA(1)
			if _la == PARTITION {
				p.SetState(3558)
				p.PartitionSpec()
			}
		}
		_la = p.LA(1)
		if _la == EXTENDED {
			p.SetState(3563)
			p.Match(EXTENDED)
		}
	case FORMATTED, INDEX, INDEXES:
		_la = p.LA(1)
		if _la == FORMATTED {
			p.SetState(3566)
			p.Match(FORMATTED)
		}
		{
			p.SetState(3569)
			_la = p.LA(1)
			if !(_la == INDEX || _la == INDEXES) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(3570)
		p.Match(ON)
		p.SetState(3571)
		p.Pattern()
		_la = p.LA(1)
		if _la == FROM || _la == IN {
			p.SetState(3572)
			p.InDatabase()
		}
	case COMPACTIONS:
		p.SetState(3575)
		p.Match(COMPACTIONS)
		p.SetState(3576)
		p.CompactionFilter()
		_la = p.LA(1)
		if _la == ORDER {
			p.SetState(3577)
			p.OrderBy()
		}
		_la = p.LA(1)
		if _la == LIMIT {
			p.SetState(3580)
			p.Limit()
		}
	case TRANSACTIONS:
		p.SetState(3583)
		p.Match(TRANSACTIONS)
	case CONF:
		p.SetState(3584)
		p.Match(CONF)
		p.SetState(3585)
		p.StringValue()
	case RESOURCE:
		p.SetState(3586)
		p.Match(RESOURCE)
		switch p.LA(1) {
		case PLAN:
			p.SetState(3587)
			p.Match(PLAN)
			p.SetState(3588)
			p.Name()
		case PLANS:
			p.SetState(3589)
			p.Match(PLANS)
		default:
			p.Fail()
		}
	case GRANT:
		p.SetState(3592)
		p.Match(GRANT)
		_la = p.LA(1)
		if _la == GROUP || _la == ROLE || _la == USER {
			p.SetState(3593)
			p.Principal()
		}
		_la = p.LA(1)
		if _la == ON {
			p.SetState(3596)
			p.Match(ON)
			switch p.LA(1) {
			case ALL:
				p.SetState(3597)
				p.Match(ALL)
			case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER,
				ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY,
				BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY,
				CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS,
				COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE,
				CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL,
				DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
				DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
				ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
				EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
				FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
				GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
				INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
				KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
				MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
				MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET,
				OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
				OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
				POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
				PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
				RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
				REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
				ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
				SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
				SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
				SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED,
				THAN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
				TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
				UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
				WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER:
				p.SetState(3598)
				p.PrivilegeObject()
			default:
				p.Fail()
			}
		}
	case ROLE:
		p.SetState(3603)
		p.Match(ROLE)
		p.SetState(3604)
		p.Match(GRANT)
		p.SetState(3605)
		p.Principal()
	case CURRENT, ROLES:
		_la = p.LA(1)
		if _la == CURRENT {
			p.SetState(3606)
			p.Match(CURRENT)
		}
		p.SetState(3609)
		p.Match(ROLES)
	case PRINCIPALS:
		p.SetState(3610)
		p.Match(PRINCIPALS)
		p.SetState(3611)
		p.Name()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) InDatabase() {
	p.EnterRule(RuleInDatabase)
	var _la int
	{
		p.SetState(3614)
		_la = p.LA(1)
		if !(_la == FROM || _la == IN) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(3615)
	p.DatabaseName()
	p.ExitRule()
}

func (p *Hive) Pattern() {
	p.EnterRule(RulePattern)
	switch p.LA(1) {
	case STRING_LITERAL:
		p.SetState(3617)
		p.Match(STRING_LITERAL)
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALLOC_FRACTION, ALTER,
		ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BIGINT, BINARY,
		BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, CACHE, CASCADE, CATALOG, CATALOGS, CBO, CHANGE, CHAR, CHECK, CHERRY,
		CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT, COMPACT, COMPACTIONID, COMPACTIONS,
		COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT, COST, CREATE, CRON, CROSS, CUBE,
		CURRENT, DATA, DATABASE, DATABASES, DATE, DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL,
		DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL,
		DIRECTORIES, DIRECTORY, DISABLE, DISABLED, DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ENABLE,
		ENABLED, ENFORCED, ESCAPED, EVERY, EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXPIRE_SNAPSHOTS, EXPLAIN,
		EXPORT, EXPRESSION, EXTENDED, EXTERNAL, EXTRACT, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST,
		FLOAT, FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT,
		GROUP, GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INT, INTEGER, INTERSECT, INTERVAL, ISOLATION, ITEMS, JAR, JOINCOST, KEY, KEYS,
		KILL, LAST, LEADING, LEFT, LEVEL, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION, LOCK, LOCKS, LOGICAL, MACRO,
		MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED, MERGE, METADATA, MINUS, MINUTE,
		MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP, NULLS, NUMERIC, OF, OFFLINE, OFFSET,
		OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN, OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT,
		OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS, PATH, PERCENT, PICK, PLAN, PLANS,
		POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS, PRIVILEGES, PROPERTIES, PROTECTION,
		PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY, REAL, REBUILD, RECORDREADER,
		RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION, REPAIR, REPL, REPLACE,
		REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT, RLIKE, ROLE, ROLES,
		ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND, SECONDS, SEMI, SERDE,
		SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE, SKEWED, SMALLINT,
		SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING, STRUCT, SUMMARY,
		SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY, TERMINATED, THAN,
		TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL, TRANSACTIONS,
		TRANSFORM, TRIGGER, TRIM, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNIONTYPE, UNIQUE, UNKNOWN, UNLOCK, UNMANAGED,
		UNNEST, UNSET, UPDATE, URI, URL, USE, USER, VALIDATE, VALUES, VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS,
		WAIT, WEEK, WEEKS, WINDOW, WITHIN, WORK, WORKLOAD, WRITE, YEAR, YEARS, ZONE, ZORDER:
		p.SetState(3618)
		p.Name()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) CompactionFilter() {
	p.EnterRule(RuleCompactionFilter)
	var _la int
	switch p.predict(524, look1164) {
	case 1:
		{
			p.SetState(3621)
			_la = p.LA(1)
			if !(_la == COMPACTIONID || _la == ID) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if _la == EQ {
			p.SetState(3622)
			p.Match(EQ)
		}
		p.SetState(3625)
		p.NumberValue()
	case 2:
		if p.predict(520, look1171) == 1 {
			{
				p.SetState(3626)
				_la = p.LA(1)
				if !(_la == DATABASE || _la == SCHEMA) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(3627)
			p.Name()
		} else if p.predict(520, look1171) == 2 {
			p.SetState(3628)
			p.TableName()
			_la = p.LA(1)
			if _la == PARTITION {
				p.SetState(3629)
				p.PartitionSpec()
			}
		}
		_la = p.LA(1)
		if _la == POOL {
			p.SetState(3634)
			p.Match(POOL)
			p.SetState(3635)
			p.StringValue()
		}
		_la = p.LA(1)
		if _la == TYPE {
			p.SetState(3638)
			p.Match(TYPE)
			p.SetState(3639)
			p.StringValue()
		}
		_la = p.LA(1)
		if _la == STATUS {
			p.SetState(3642)
			p.Match(STATUS)
			p.SetState(3643)
			p.StringValue()
		}
	}
	p.ExitRule()
}

func (p *Hive) DescribeStatement() {
	p.EnterRule(RuleDescribeStatement)
	var _la int
	{
		p.SetState(3648)
		_la = p.LA(1)
		if !(_la == DESC || _la == DESCRIBE) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	switch p.predict(532, look1186) {
	case 1:
		{
			p.SetState(3649)
			_la = p.LA(1)
			if !(((int64((_la-44)) & ^0x3f) == 0 && ((int64(1)<<(_la-44))&17181966337) != 0) || _la == SCHEMA) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		if p.predict(525, look1188) == 1 {
			p.SetState(3650)
			p.Match(EXTENDED)
		}
		p.SetState(3653)
		p.DatabaseName()
	case 2:
		p.SetState(3654)
		p.Match(FUNCTION)
		if p.predict(526, look1188) == 1 {
			p.SetState(3655)
			p.Match(EXTENDED)
		}
		p.SetState(3658)
		p.DescribedFunction()
	case 3:
		if p.predict(527, look1194) == 1 {
			{
				p.SetState(3659)
				_la = p.LA(1)
				if !(_la == EXTENDED || _la == FORMATTED || _la == PRETTY) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
		}
		p.SetState(3662)
		p.Name()
		_la = p.LA(1)
		for _la == DOT {
			p.SetState(3663)
			p.DescribedPart()
			_la = p.LA(1)
		}
		if p.predict(531, look1195) == 1 {
			p.SetState(3669)
			p.PartitionSpec()
			_la = p.LA(1)
			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746076942818) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908876801) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123409) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-9073386848257) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36028797018963969) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044924887041) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
				p.SetState(3670)
				p.DescribedColumn()
			}
		} else if p.predict(531, look1195) == 2 {
			p.SetState(3673)
			p.DescribedColumn()
			_la = p.LA(1)
			if _la == PARTITION {
				p.SetState(3674)
				p.PartitionSpec()
			}
		}
	}
	p.ExitRule()
}

func (p *Hive) DescribedColumn() {
	p.EnterRule(RuleDescribedColumn)
	var _la int
	p.SetState(3681)
	p.Name()
	_la = p.LA(1)
	for _la == DOT {
		p.SetState(3682)
		p.DescribedPart()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) DescribedPart() {
	p.EnterRule(RuleDescribedPart)
	p.SetState(3688)
	p.Match(DOT)
	switch p.LA(1) {
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALL, ALLOC_FRACTION,
		ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, AS, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BETWEEN,
		BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, BY, CACHE, CASCADE, CAST, CATALOG, CATALOGS, CBO,
		CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT,
		COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT,
		COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE, DATABASES, DATE,
		DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED,
		DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY, DISABLE, DISABLED,
		DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ELSE, ENABLE, ENABLED, END, ENFORCED, ESCAPED, EVERY,
		EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
		FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
		GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, IN, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INSERT, INT, INTEGER, INTERSECT, INTERVAL, INTO, IS, ISOLATION, ITEMS, JAR, JOINCOST,
		KEY, KEYS, KILL, LAST, LATERAL, LEADING, LEFT, LEVEL, LIKE, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION,
		LOCK, LOCKS, LOGICAL, MACRO, MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED,
		MERGE, METADATA, MINUS, MINUTE, MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP,
		NULL, NULLS, NUMERIC, OF, OFFLINE, OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN,
		OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT, OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS,
		PATH, PERCENT, PICK, PLAN, PLANS, POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS,
		PRIVILEGES, PROPERTIES, PROTECTION, PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY,
		REAL, REBUILD, RECORDREADER, RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION,
		REPAIR, REPL, REPLACE, REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT,
		RLIKE, ROLE, ROLES, ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND,
		SECONDS, SEMI, SERDE, SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE,
		SKEWED, SMALLINT, SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING,
		STRUCT, SUMMARY, SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY,
		TERMINATED, THAN, THEN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL,
		TRANSACTIONS, TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNION, UNIONTYPE, UNIQUE,
		UNIQUEJOIN, UNKNOWN, UNLOCK, UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, USING, VALIDATE, VALUES,
		VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITH, WITHIN, WORK, WORKLOAD,
		WRITE, YEAR, YEARS, ZONE, ZORDER:
		p.SetState(3689)
		p.Label()
	case STRING_LITERAL:
		p.SetState(3690)
		p.Match(STRING_LITERAL)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) DescribedFunction() {
	p.EnterRule(RuleDescribedFunction)
	switch p.LA(1) {
	case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALL, ALLOC_FRACTION,
		ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, AS, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BETWEEN,
		BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, BY, CACHE, CASCADE, CAST, CATALOG, CATALOGS, CBO,
		CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT,
		COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT,
		COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE, DATABASES, DATE,
		DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED,
		DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY, DISABLE, DISABLED,
		DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ELSE, ENABLE, ENABLED, END, ENFORCED, ESCAPED, EVERY,
		EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
		EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
		FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
		GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, IN, INDEX, INDEXES, INNER, INPATH,
		INPUTDRIVER, INPUTFORMAT, INSERT, INT, INTEGER, INTERSECT, INTERVAL, INTO, IS, ISOLATION, ITEMS, JAR, JOINCOST,
		KEY, KEYS, KILL, LAST, LATERAL, LEADING, LEFT, LEVEL, LIKE, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION,
		LOCK, LOCKS, LOGICAL, MACRO, MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED,
		MERGE, METADATA, MINUS, MINUTE, MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP,
		NULL, NULLS, NUMERIC, OF, OFFLINE, OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN,
		OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT, OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS,
		PATH, PERCENT, PICK, PLAN, PLANS, POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS,
		PRIVILEGES, PROPERTIES, PROTECTION, PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY,
		REAL, REBUILD, RECORDREADER, RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION,
		REPAIR, REPL, REPLACE, REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT,
		RLIKE, ROLE, ROLES, ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND,
		SECONDS, SEMI, SERDE, SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE,
		SKEWED, SMALLINT, SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING,
		STRUCT, SUMMARY, SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY,
		TERMINATED, THAN, THEN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL,
		TRANSACTIONS, TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNION, UNIONTYPE, UNIQUE,
		UNIQUEJOIN, UNKNOWN, UNLOCK, UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, USING, VALIDATE, VALUES,
		VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITH, WITHIN, WORK, WORKLOAD,
		WRITE, YEAR, YEARS, ZONE, ZORDER:
		p.SetState(3693)
		p.RoutineName()
	case STRING_LITERAL:
		p.SetState(3694)
		p.Match(STRING_LITERAL)
	case AND:
		p.SetState(3695)
		p.Match(AND)
	case OR:
		p.SetState(3696)
		p.Match(OR)
	case NOT:
		p.SetState(3697)
		p.Match(NOT)
	case CASE:
		p.SetState(3698)
		p.Match(CASE)
	case WHEN:
		p.SetState(3699)
		p.Match(WHEN)
	case PLUS:
		p.SetState(3700)
		p.Match(PLUS)
	case DASH:
		p.SetState(3701)
		p.Match(DASH)
	case STAR:
		p.SetState(3702)
		p.Match(STAR)
	case SLASH:
		p.SetState(3703)
		p.Match(SLASH)
	case MODULO:
		p.SetState(3704)
		p.Match(MODULO)
	case AMPERSAND:
		p.SetState(3705)
		p.Match(AMPERSAND)
	case PIPE:
		p.SetState(3706)
		p.Match(PIPE)
	case CONCAT:
		p.SetState(3707)
		p.Match(CONCAT)
	case CARET:
		p.SetState(3708)
		p.Match(CARET)
	case TILDE:
		p.SetState(3709)
		p.Match(TILDE)
	case EQ:
		p.SetState(3710)
		p.Match(EQ)
	case NE:
		p.SetState(3711)
		p.Match(NE)
	case LT:
		p.SetState(3712)
		p.Match(LT)
	case LE:
		p.SetState(3713)
		p.Match(LE)
	case GT:
		p.SetState(3714)
		p.Match(GT)
	case GE:
		p.SetState(3715)
		p.Match(GE)
	case NULL_SAFE_EQ:
		p.SetState(3716)
		p.Match(NULL_SAFE_EQ)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) AnalyzeStatement() {
	p.EnterRule(RuleAnalyzeStatement)
	var _la int
	p.SetState(3719)
	p.Match(ANALYZE)
	p.SetState(3720)
	p.Match(TABLE)
	p.SetState(3721)
	p.TableName()
	_la = p.LA(1)
	if _la == PARTITION {
		p.SetState(3722)
		p.PartitionSpec()
	}
	switch p.LA(1) {
	case COMPUTE:
		p.SetState(3725)
		p.Match(COMPUTE)
		p.SetState(3726)
		p.Match(STATISTICS)
		switch p.LA(1) {
		case NOSCAN:
			p.SetState(3727)
			p.Match(NOSCAN)
		case PARTIALSCAN:
			p.SetState(3728)
			p.Match(PARTIALSCAN)
		case FOR:
			p.SetState(3729)
			p.Match(FOR)
			p.SetState(3730)
			p.Match(COLUMNS)
			_la = p.LA(1)
			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4398047035874) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1099511627777) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-18014398780014593) != 0) || ((int64((_la-192)) & ^0x3f) == 0 && ((int64(1)<<(_la-192))&-18142478729217) != 0) || ((int64((_la-256)) & ^0x3f) == 0 && ((int64(1)<<(_la-256))&-72057594037927937) != 0) || ((int64((_la-320)) & ^0x3f) == 0 && ((int64(1)<<(_la-320))&-1) != 0) || ((int64((_la-384)) & ^0x3f) == 0 && ((int64(1)<<(_la-384))&2095615) != 0) {
				p.SetState(3731)
				p.Label()
				_la = p.LA(1)
				for _la == COMMA {
					p.SetState(3732)
					p.Match(COMMA)
					p.SetState(3733)
					p.Label()
					_la = p.LA(1)
				}
			}
		case EOF:
		default:
		}
	case CACHE:
		p.SetState(3743)
		p.Match(CACHE)
		p.SetState(3744)
		p.Match(METADATA)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) RepairStatement() {
	p.EnterRule(RuleRepairStatement)
	var _la int
	p.SetState(3747)
	p.Match(MSCK)
	_la = p.LA(1)
	if _la == REPAIR {
		p.SetState(3748)
		p.Match(REPAIR)
	}
	_la = p.LA(1)
	if _la == TABLE {
		p.SetState(3751)
		p.Match(TABLE)
		p.SetState(3752)
		p.TableName()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(3753)
			p.PartitionFilter()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(3754)
				p.Match(COMMA)
				p.SetState(3755)
				p.PartitionFilter()
				_la = p.LA(1)
			}
		}
		_la = p.LA(1)
		if _la == ADD || _la == DROP || _la == SYNC {
			{
				p.SetState(3763)
				_la = p.LA(1)
				if !(_la == ADD || _la == DROP || _la == SYNC) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(3764)
			p.Match(PARTITIONS)
			_la = p.LA(1)
			if _la == LPAREN {
				p.SetState(3765)
				p.PartitionTests()
			}
		}
	}
	p.ExitRule()
}

func (p *Hive) OptimizeStatement() {
	p.EnterRule(RuleOptimizeStatement)
	var _la int
	p.SetState(3772)
	p.Match(OPTIMIZE)
	p.SetState(3773)
	p.Match(TABLE)
	p.SetState(3774)
	p.TableName()
	p.SetState(3775)
	p.Match(REWRITE)
	p.SetState(3776)
	p.Match(DATA)
	_la = p.LA(1)
	for _la == AND || _la == ORDER || _la == POOL || _la == WHERE || _la == WITH {
		p.SetState(3777)
		p.CompactOption()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) LockStatement() {
	p.EnterRule(RuleLockStatement)
	var _la int
	switch p.LA(1) {
	case LOCK:
		p.SetState(3783)
		p.Match(LOCK)
		p.SetState(3784)
		p.Lockable()
		{
			p.SetState(3785)
			_la = p.LA(1)
			if !(_la == EXCLUSIVE || _la == SHARED) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	case UNLOCK:
		p.SetState(3787)
		p.Match(UNLOCK)
		p.SetState(3788)
		p.Lockable()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Lockable() {
	p.EnterRule(RuleLockable)
	var _la int
	switch p.LA(1) {
	case TABLE:
		p.SetState(3791)
		p.Match(TABLE)
		p.SetState(3792)
		p.TableName()
		_la = p.LA(1)
		if _la == PARTITION {
			p.SetState(3793)
			p.PartitionSpec()
		}
	case DATABASE, SCHEMA:
		{
			p.SetState(3796)
			_la = p.LA(1)
			if !(_la == DATABASE || _la == SCHEMA) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(3797)
		p.DatabaseName()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TransactionStatement() {
	p.EnterRule(RuleTransactionStatement)
	var _la int
	switch p.LA(1) {
	case START:
		p.SetState(3800)
		p.Match(START)
		p.SetState(3801)
		p.Match(TRANSACTION)
		_la = p.LA(1)
		if _la == ISOLATION || _la == READ {
			p.SetState(3802)
			p.TransactionMode()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(3803)
				p.Match(COMMA)
				p.SetState(3804)
				p.TransactionMode()
				_la = p.LA(1)
			}
		}
	case COMMIT, ROLLBACK:
		{
			p.SetState(3812)
			_la = p.LA(1)
			if !(_la == COMMIT || _la == ROLLBACK) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		if _la == WORK {
			p.SetState(3813)
			p.Match(WORK)
		}
	case ABORT:
		p.SetState(3816)
		p.Match(ABORT)
		{
			p.SetState(3817)
			_la = p.LA(1)
			if !(_la == COMPACTIONS || _la == TRANSACTIONS) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		_la = p.LA(1)
		for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&56) != 0) {
			p.SetState(3818)
			p.NumberValue()
			_la = p.LA(1)
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TransactionMode() {
	p.EnterRule(RuleTransactionMode)
	var _la int
	switch p.LA(1) {
	case ISOLATION:
		p.SetState(3825)
		p.Match(ISOLATION)
		p.SetState(3826)
		p.Match(LEVEL)
		p.SetState(3827)
		p.Match(SNAPSHOT)
	case READ:
		p.SetState(3828)
		p.Match(READ)
		{
			p.SetState(3829)
			_la = p.LA(1)
			if !(_la == ONLY || _la == WRITE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) SessionStatement() {
	p.EnterRule(RuleSessionStatement)
	var _la int
	switch p.LA(1) {
	case SET:
		p.SetState(3832)
		p.Match(SET)
		switch p.LA(1) {
		case AUTOCOMMIT:
			p.SetState(3833)
			p.Match(AUTOCOMMIT)
			switch p.LA(1) {
			case TRUE:
				p.SetState(3834)
				p.Match(TRUE)
			case FALSE:
				p.SetState(3835)
				p.Match(FALSE)
			case PLACEHOLDER, GLUED:
				p.SetState(3836)
				p.Variable()
			default:
				p.Fail()
			}
		case TIME:
			p.SetState(3839)
			p.Match(TIME)
			p.SetState(3840)
			p.Match(ZONE)
			switch p.LA(1) {
			case LOCAL:
				p.SetState(3841)
				p.Match(LOCAL)
			case PLACEHOLDER, GLUED, STRING_LITERAL:
				p.SetState(3842)
				p.StringValue()
			default:
				p.Fail()
			}
		default:
			p.Fail()
		}
	case KILL:
		p.SetState(3847)
		p.Match(KILL)
		p.SetState(3848)
		p.Match(QUERY)
		_la = p.LA(1)
		for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&88) != 0) {
			p.SetState(3849)
			p.StringValue()
			_la = p.LA(1)
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PrepareStatement() {
	p.EnterRule(RulePrepareStatement)
	var _la int
	switch p.LA(1) {
	case PREPARE:
		p.SetState(3856)
		p.Match(PREPARE)
		p.SetState(3857)
		p.Name()
		p.SetState(3858)
		p.Match(FROM)
		p.SetState(3859)
		p.QueryStatement()
	case EXECUTE:
		p.SetState(3861)
		p.Match(EXECUTE)
		p.SetState(3862)
		p.Name()
		_la = p.LA(1)
		if _la == USING {
			p.SetState(3863)
			p.Match(USING)
			p.SetState(3864)
			p.Operand()
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(3865)
				p.Match(COMMA)
				p.SetState(3866)
				p.Operand()
				_la = p.LA(1)
			}
		}
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) ReplicationStatement() {
	p.EnterRule(RuleReplicationStatement)
	var _la int
	p.SetState(3876)
	p.Match(REPL)
	switch p.LA(1) {
	case DUMP:
		p.SetState(3877)
		p.Match(DUMP)
		p.SetState(3878)
		p.ReplicationScope()
		_la = p.LA(1)
		if _la == REPLACE {
			p.SetState(3879)
			p.Match(REPLACE)
			p.SetState(3880)
			p.ReplicationScope()
		}
		_la = p.LA(1)
		if _la == FROM {
			p.SetState(3883)
			p.Match(FROM)
			p.SetState(3884)
			p.NumberValue()
			_la = p.LA(1)
			if _la == TO {
				p.SetState(3885)
				p.Match(TO)
				p.SetState(3886)
				p.NumberValue()
			}
			_la = p.LA(1)
			if _la == LIMIT {
				p.SetState(3889)
				p.Match(LIMIT)
				p.SetState(3890)
				p.NumberValue()
			}
		}
	case LOAD:
		p.SetState(3895)
		p.Match(LOAD)
		switch p.predict(571, look1198) {
		case 1:
			_la = p.LA(1)
			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-13746076942818) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&-1155455878908876801) != 0) || ((int64((_la-128)) & ^0x3f) == 0 && ((int64(1)<<(_la-128))&-1172642482872123409) != 0) || ((int64((_la-193)) & ^0x3f) == 0 && ((int64(1)<<(_la-193))&-9073386848257) != 0) || ((int64((_la-257)) & ^0x3f) == 0 && ((int64(1)<<(_la-257))&-36028797018963969) != 0) || ((int64((_la-321)) & ^0x3f) == 0 && ((int64(1)<<(_la-321))&-2307114044924887041) != 0) || ((int64((_la-385)) & ^0x3f) == 0 && ((int64(1)<<(_la-385))&1045759) != 0) {
				p.SetState(3896)
				p.ReplicationScope()
			}
			p.SetState(3899)
			p.Match(FROM)
			p.SetState(3900)
			p.StringValue()
		case 2:
			p.SetState(3901)
			p.ReplicationScope()
			_la = p.LA(1)
			if _la == INTO {
				p.SetState(3902)
				p.Match(INTO)
				p.SetState(3903)
				p.Name()
			}
		}
	case STATUS:
		p.SetState(3908)
		p.Match(STATUS)
		p.SetState(3909)
		p.ReplicationScope()
	default:
		p.Fail()
	}
	_la = p.LA(1)
	if _la == WITH {
		p.SetState(3912)
		p.Match(WITH)
		p.SetState(3913)
		p.Properties()
	}
	p.ExitRule()
}

func (p *Hive) ReplicationScope() {
	p.EnterRule(RuleReplicationScope)
	var _la int
	p.SetState(3916)
	p.Name()
	_la = p.LA(1)
	if _la == DOT {
		p.SetState(3917)
		p.Match(DOT)
		switch p.LA(1) {
		case WORD, QUOTED_NAME, PLACEHOLDER, GLUED, ABORT, ACTIVATE, ACTIVE, ADD, ADMIN, AFTER, ALL, ALLOC_FRACTION,
			ALTER, ANALYZE, ANTI, ANY, APPLICATION, ARCHIVE, ARRAY, AS, ASC, AST, AT, AUTHORIZATION, AUTOCOMMIT, BETWEEN,
			BIGINT, BINARY, BOOLEAN, BOTH, BRANCH, BUCKET, BUCKETS, BY, CACHE, CASCADE, CAST, CATALOG, CATALOGS, CBO,
			CHANGE, CHAR, CHECK, CHERRY, CHERRY_PICK, CLUSTER, CLUSTERED, COLLECTION, COLUMN, COLUMNS, COMMENT, COMMIT,
			COMPACT, COMPACTIONID, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONNECTOR, CONNECTORS, CONSTRAINT, CONVERT,
			COST, CREATE, CRON, CROSS, CUBE, CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE, DATABASES, DATE,
			DATETIME, DAY, DAYOFWEEK, DAYS, DBPROPERTIES, DCPROPERTIES, DDL, DEBUG, DEC, DECIMAL, DEFAULT, DEFERRED,
			DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DETAIL, DIRECTORIES, DIRECTORY, DISABLE, DISABLED,
			DISTRIBUTE, DISTRIBUTED, DIV, DO, DOUBLE, DROP, DUMP, ELSE, ENABLE, ENABLED, END, ENFORCED, ESCAPED, EVERY,
			EXCEPT, EXCHANGE, EXCLUSIVE, EXECUTE, EXECUTED, EXISTS, EXPIRE_SNAPSHOTS, EXPLAIN, EXPORT, EXPRESSION,
			EXTENDED, EXTERNAL, EXTRACT, FALSE, FAST, FAST_FORWARD, FIELDS, FILE, FILEFORMAT, FILES, FIRST, FLOAT,
			FLOOR, FOLLOWING, FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FORWARD, FULL, FUNCTION, FUNCTIONS, GRANT, GROUP,
			GROUPING, HOUR, HOURS, ID, IDENTITY, IDXPROPERTIES, IF, IGNORE, IMPORT, IN, INDEX, INDEXES, INNER, INPATH,
			INPUTDRIVER, INPUTFORMAT, INSERT, INT, INTEGER, INTERSECT, INTERVAL, INTO, IS, ISOLATION, ITEMS, JAR, JOINCOST,
			KEY, KEYS, KILL, LAST, LATERAL, LEADING, LEFT, LEVEL, LIKE, LIMIT, LINES, LOAD, LOCAL, LOCALLY, LOCATION,
			LOCK, LOCKS, LOGICAL, MACRO, MANAGED, MANAGEDLOCATION, MANAGEMENT, MAP, MAPPING, MATCHED, MATERIALIZED,
			MERGE, METADATA, MINUS, MINUTE, MINUTES, MONTH, MONTHS, MOVE, MSCK, NORELY, NOSCAN, NOVALIDATE, NO_DROP,
			NULL, NULLS, NUMERIC, OF, OFFLINE, OFFSET, OLDER, ONLY, OPERATOR, OPTIMIZE, OPTION, ORDER, ORDERED, ORPHAN,
			OUT, OUTER, OUTPUTDRIVER, OUTPUTFORMAT, OVER, OVERWRITE, OWNER, PARTIALSCAN, PARTITION, PARTITIONED, PARTITIONS,
			PATH, PERCENT, PICK, PLAN, PLANS, POOL, PRECEDING, PRECISION, PREPARE, PRESERVE, PRETTY, PRIMARY, PRINCIPALS,
			PRIVILEGES, PROPERTIES, PROTECTION, PURGE, QUALIFY, QUARTER, QUERY, QUERY_PARALLELISM, RANGE, READ, READONLY,
			REAL, REBUILD, RECORDREADER, RECORDWRITER, REDUCE, REFERENCES, REGEXP, RELOAD, RELY, REMOTE, RENAME, REOPTIMIZATION,
			REPAIR, REPL, REPLACE, REPLICATION, RESOURCE, RESPECT, RESTRICT, RETAIN, RETENTION, REVOKE, REWRITE, RIGHT,
			RLIKE, ROLE, ROLES, ROLLBACK, ROLLUP, ROW, ROWS, SCHEDULED, SCHEDULING_POLICY, SCHEMA, SCHEMAS, SECOND,
			SECONDS, SEMI, SERDE, SERDEPROPERTIES, SERVER, SET, SETS, SET_CURRENT_SNAPSHOT, SHARED, SHOW, SHOW_DATABASE,
			SKEWED, SMALLINT, SNAPSHOT, SNAPSHOTS, SOME, SORT, SORTED, SPEC, START, STATISTICS, STATUS, STORED, STRING,
			STRUCT, SUMMARY, SYNC, SYSTEM_TIME, SYSTEM_VERSION, TABLE, TABLES, TABLESAMPLE, TAG, TBLPROPERTIES, TEMPORARY,
			TERMINATED, THAN, THEN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TINYINT, TO, TOUCH, TRAILING, TRANSACTION, TRANSACTIONAL,
			TRANSACTIONS, TRANSFORM, TRIGGER, TRIM, TRUE, TRUNCATE, TYPE, UNARCHIVE, UNBOUNDED, UNION, UNIONTYPE, UNIQUE,
			UNIQUEJOIN, UNKNOWN, UNLOCK, UNMANAGED, UNNEST, UNSET, UPDATE, URI, URL, USE, USER, USING, VALIDATE, VALUES,
			VARCHAR, VARIANT, VECTORIZATION, VIEW, VIEWS, WAIT, WEEK, WEEKS, WINDOW, WITH, WITHIN, WORK, WORKLOAD,
			WRITE, YEAR, YEARS, ZONE, ZORDER:
			p.SetState(3918)
			p.Label()
		case STRING_LITERAL:
			p.SetState(3919)
			p.Match(STRING_LITERAL)
		default:
			p.Fail()
		}
		_la = p.LA(1)
		if _la == DOT {
			p.SetState(3922)
			p.Match(DOT)
			p.SetState(3923)
			p.Match(STRING_LITERAL)
		}
	}
	p.ExitRule()
}

func (p *Hive) ResourcePlanStatement() {
	p.EnterRule(RuleResourcePlanStatement)
	var _la int
	switch p.LA(1) {
	case CREATE:
		p.SetState(3928)
		p.Match(CREATE)
		p.SetState(3929)
		p.Match(RESOURCE)
		p.SetState(3930)
		p.Match(PLAN)
		if p.predict(577, look1064) == 1 {
			p.SetState(3931)
			p.IfNotExists()
		}
		p.SetState(3934)
		p.Name()
		switch p.LA(1) {
		case LIKE:
			p.SetState(3935)
			p.Match(LIKE)
			p.SetState(3936)
			p.Name()
		case WITH:
			p.SetState(3937)
			p.Match(WITH)
			p.SetState(3938)
			p.PlanSettings()
		case EOF:
		default:
		}
	case ALTER:
		p.SetState(3941)
		p.Match(ALTER)
		p.SetState(3942)
		p.Match(RESOURCE)
		p.SetState(3943)
		p.Match(PLAN)
		p.SetState(3944)
		p.Name()
		switch p.LA(1) {
		case VALIDATE:
			p.SetState(3945)
			p.Match(VALIDATE)
		case DISABLE:
			p.SetState(3946)
			p.Match(DISABLE)
		case SET:
			p.SetState(3947)
			p.Match(SET)
			p.SetState(3948)
			p.PlanSettings()
		case RENAME:
			p.SetState(3949)
			p.Match(RENAME)
			p.SetState(3950)
			p.Match(TO)
			p.SetState(3951)
			p.Name()
		case UNSET:
			p.SetState(3952)
			p.Match(UNSET)
			switch p.LA(1) {
			case QUERY_PARALLELISM:
				p.SetState(3953)
				p.Match(QUERY_PARALLELISM)
			case DEFAULT:
				p.SetState(3954)
				p.Match(DEFAULT)
				p.SetState(3955)
				p.Match(POOL)
			default:
				p.Fail()
			}
			_la = p.LA(1)
			for _la == COMMA {
				p.SetState(3958)
				p.Match(COMMA)
				switch p.LA(1) {
				case QUERY_PARALLELISM:
					p.SetState(3959)
					p.Match(QUERY_PARALLELISM)
				case DEFAULT:
					p.SetState(3960)
					p.Match(DEFAULT)
					p.SetState(3961)
					p.Match(POOL)
				default:
					p.Fail()
				}
				_la = p.LA(1)
			}
		case ACTIVATE:
			p.SetState(3969)
			p.Activation()
			_la = p.LA(1)
			if _la == ENABLE {
				p.SetState(3970)
				p.Match(ENABLE)
			}
		case ENABLE:
			p.SetState(3973)
			p.Match(ENABLE)
			_la = p.LA(1)
			if _la == ACTIVATE {
				p.SetState(3974)
				p.Activation()
			}
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(3979)
		p.Match(DROP)
		p.SetState(3980)
		p.Match(RESOURCE)
		p.SetState(3981)
		p.Match(PLAN)
		if p.predict(585, look1096) == 1 {
			p.SetState(3982)
			p.IfExists()
		}
		p.SetState(3985)
		p.Name()
	case REPLACE:
		p.SetState(3986)
		p.Match(REPLACE)
		switch p.LA(1) {
		case ACTIVE:
			p.SetState(3987)
			p.Match(ACTIVE)
			p.SetState(3988)
			p.Match(RESOURCE)
			p.SetState(3989)
			p.Match(PLAN)
		case RESOURCE:
			p.SetState(3990)
			p.Match(RESOURCE)
			p.SetState(3991)
			p.Match(PLAN)
			p.SetState(3992)
			p.Name()
		default:
			p.Fail()
		}
		p.SetState(3995)
		p.Match(WITH)
		p.SetState(3996)
		p.Name()
	case DISABLE, ENABLE:
		{
			p.SetState(3997)
			_la = p.LA(1)
			if !(_la == DISABLE || _la == ENABLE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(3998)
		p.Match(WORKLOAD)
		p.SetState(3999)
		p.Match(MANAGEMENT)
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Activation() {
	p.EnterRule(RuleActivation)
	var _la int
	p.SetState(4002)
	p.Match(ACTIVATE)
	_la = p.LA(1)
	if _la == WITH {
		p.SetState(4003)
		p.Match(WITH)
		p.SetState(4004)
		p.Match(REPLACE)
	}
	p.ExitRule()
}

func (p *Hive) PlanSettings() {
	p.EnterRule(RulePlanSettings)
	var _la int
	p.SetState(4007)
	p.PlanSetting()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(4008)
		p.Match(COMMA)
		p.SetState(4009)
		p.PlanSetting()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) PlanSetting() {
	p.EnterRule(RulePlanSetting)
	switch p.LA(1) {
	case QUERY_PARALLELISM:
		p.SetState(4015)
		p.Match(QUERY_PARALLELISM)
		p.SetState(4016)
		p.Match(EQ)
		p.SetState(4017)
		p.NumberValue()
	case DEFAULT:
		p.SetState(4018)
		p.Match(DEFAULT)
		p.SetState(4019)
		p.Match(POOL)
		p.SetState(4020)
		p.Match(EQ)
		p.SetState(4021)
		p.PoolPath()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PoolPath() {
	p.EnterRule(RulePoolPath)
	var _la int
	p.SetState(4024)
	p.Name()
	_la = p.LA(1)
	for _la == DOT {
		p.SetState(4025)
		p.Match(DOT)
		p.SetState(4026)
		p.Label()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) TriggerStatement() {
	p.EnterRule(RuleTriggerStatement)
	switch p.LA(1) {
	case CREATE:
		p.SetState(4032)
		p.Match(CREATE)
		p.SetState(4033)
		p.Match(TRIGGER)
		p.SetState(4034)
		p.Name()
		p.SetState(4035)
		p.Match(DOT)
		p.SetState(4036)
		p.Label()
		p.SetState(4037)
		p.TriggerRule()
	case ALTER:
		p.SetState(4039)
		p.Match(ALTER)
		p.SetState(4040)
		p.Match(TRIGGER)
		p.SetState(4041)
		p.Name()
		p.SetState(4042)
		p.Match(DOT)
		p.SetState(4043)
		p.Label()
		switch p.LA(1) {
		case WHEN:
			p.SetState(4044)
			p.TriggerRule()
		case ADD, DROP:
			switch p.LA(1) {
			case ADD:
				p.SetState(4045)
				p.Match(ADD)
				p.SetState(4046)
				p.Match(TO)
			case DROP:
				p.SetState(4047)
				p.Match(DROP)
				p.SetState(4048)
				p.Match(FROM)
			default:
				p.Fail()
			}
			switch p.LA(1) {
			case POOL:
				p.SetState(4051)
				p.Match(POOL)
				p.SetState(4052)
				p.PoolPath()
			case UNMANAGED:
				p.SetState(4053)
				p.Match(UNMANAGED)
			default:
				p.Fail()
			}
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(4058)
		p.Match(DROP)
		p.SetState(4059)
		p.Match(TRIGGER)
		p.SetState(4060)
		p.Name()
		p.SetState(4061)
		p.Match(DOT)
		p.SetState(4062)
		p.Label()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) TriggerRule() {
	p.EnterRule(RuleTriggerRule)
	p.SetState(4066)
	p.Match(WHEN)
	p.SetState(4067)
	p.Name()
	p.SetState(4068)
	p.Match(GT)
	switch p.LA(1) {
	case NUMBER:
		p.SetState(4069)
		p.Match(NUMBER)
	case PLACEHOLDER, GLUED, STRING_LITERAL:
		p.SetState(4070)
		p.StringValue()
	default:
		p.Fail()
	}
	p.SetState(4073)
	p.Match(DO)
	switch p.LA(1) {
	case KILL:
		p.SetState(4074)
		p.Match(KILL)
	case MOVE:
		p.SetState(4075)
		p.Match(MOVE)
		p.SetState(4076)
		p.Match(TO)
		p.SetState(4077)
		p.PoolPath()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PoolStatement() {
	p.EnterRule(RulePoolStatement)
	var _la int
	switch p.LA(1) {
	case CREATE:
		p.SetState(4080)
		p.Match(CREATE)
		p.SetState(4081)
		p.Match(POOL)
		p.SetState(4082)
		p.PoolPath()
		p.SetState(4083)
		p.Match(WITH)
		p.SetState(4084)
		p.PoolSettings()
	case ALTER:
		p.SetState(4086)
		p.Match(ALTER)
		p.SetState(4087)
		p.Match(POOL)
		p.SetState(4088)
		p.PoolPath()
		switch p.LA(1) {
		case SET:
			p.SetState(4089)
			p.Match(SET)
			p.SetState(4090)
			p.PoolSettings()
		case UNSET:
			p.SetState(4091)
			p.Match(UNSET)
			p.SetState(4092)
			p.Match(SCHEDULING_POLICY)
		case ADD, DROP:
			{
				p.SetState(4093)
				_la = p.LA(1)
				if !(_la == ADD || _la == DROP) {
					p.Fail()
				} else {
					p.Consume()
				}
			}
			p.SetState(4094)
			p.Match(TRIGGER)
			p.SetState(4095)
			p.Name()
		default:
			p.Fail()
		}
	case DROP:
		p.SetState(4098)
		p.Match(DROP)
		p.SetState(4099)
		p.Match(POOL)
		p.SetState(4100)
		p.PoolPath()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) PoolSettings() {
	p.EnterRule(RulePoolSettings)
	var _la int
	p.SetState(4103)
	p.PoolSetting()
	_la = p.LA(1)
	for _la == COMMA {
		p.SetState(4104)
		p.Match(COMMA)
		p.SetState(4105)
		p.PoolSetting()
		_la = p.LA(1)
	}
	p.ExitRule()
}

func (p *Hive) PoolSetting() {
	p.EnterRule(RulePoolSetting)
	var _la int
	switch p.LA(1) {
	case ALLOC_FRACTION, QUERY_PARALLELISM:
		{
			p.SetState(4111)
			_la = p.LA(1)
			if !(_la == ALLOC_FRACTION || _la == QUERY_PARALLELISM) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(4112)
		p.Match(EQ)
		p.SetState(4113)
		p.NumberValue()
	case SCHEDULING_POLICY:
		p.SetState(4114)
		p.Match(SCHEDULING_POLICY)
		p.SetState(4115)
		p.Match(EQ)
		p.SetState(4116)
		p.StringValue()
	case PATH:
		p.SetState(4117)
		p.Match(PATH)
		p.SetState(4118)
		p.Match(EQ)
		p.SetState(4119)
		p.PoolPath()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) MappingStatement() {
	p.EnterRule(RuleMappingStatement)
	var _la int
	switch p.LA(1) {
	case ALTER, CREATE:
		{
			p.SetState(4122)
			_la = p.LA(1)
			if !(_la == ALTER || _la == CREATE) {
				p.Fail()
			} else {
				p.Consume()
			}
		}
		p.SetState(4123)
		p.Mapping()
		switch p.LA(1) {
		case TO:
			p.SetState(4124)
			p.Match(TO)
			p.SetState(4125)
			p.PoolPath()
		case UNMANAGED:
			p.SetState(4126)
			p.Match(UNMANAGED)
		default:
			p.Fail()
		}
		_la = p.LA(1)
		if _la == WITH {
			p.SetState(4129)
			p.Match(WITH)
			p.SetState(4130)
			p.Match(ORDER)
			p.SetState(4131)
			p.NumberValue()
		}
	case DROP:
		p.SetState(4134)
		p.Match(DROP)
		p.SetState(4135)
		p.Mapping()
	default:
		p.Fail()
	}
	p.ExitRule()
}

func (p *Hive) Mapping() {
	p.EnterRule(RuleMapping)
	var _la int
	{
		p.SetState(4138)
		_la = p.LA(1)
		if !(_la == APPLICATION || _la == GROUP || _la == USER) {
			p.Fail()
		} else {
			p.Consume()
		}
	}
	p.SetState(4139)
	p.Match(MAPPING)
	p.SetState(4140)
	p.StringValue()
	p.SetState(4141)
	p.Match(IN)
	p.SetState(4142)
	p.Name()
	p.ExitRule()
}
