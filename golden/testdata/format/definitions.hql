-- flags: --format --ignore all
-- no-hive: only the layout is shown
create table t(a int,b string) stored as orc;
create external table if not exists shop.events(id bigint not null comment 'unique', kind string, amount decimal(16,2) comment 'in cents', origin string comment 'the system that sent the event, as it names itself in the header of the request', tags array<string>, device struct<maker:string,model:string,screen:struct<width:int,height:int>,settings:map<string,string>>, constraint pk primary key(id) disable novalidate) comment 'raw events' partitioned by(dt string) clustered by(id) sorted by(id desc) into 8 buckets row format serde 'org.apache.hadoop.hive.serde2.OpenCSVSerde' with serdeproperties('separatorChar'=',') stored as inputformat 'org.apache.hadoop.mapred.TextInputFormat' outputformat 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat' location '/data/events' tblproperties('skip.header.line.count'='1','external.table.purge'='false');
create table big_orders as select oid,cid,amount from orders where amount>1000 and cid is not null order by oid;
create table copy stored as parquet tblproperties('parquet.compression'='SNAPPY') as select * from orders;
create view v(cid comment 'the customer',spent comment 'the sum of all their orders') as (select cid,sum(amount) from orders where amount>0 and oid>0 group by cid);
alter table t add columns(placed_at timestamp comment 'in UTC',channel string comment 'web, app or shop') cascade;
alter table t add if not exists partition(dt='2024-02-01') location '/data/t/2024-02-01' partition(dt='2024-02-02') location '/data/t/2024-02-02';
alter table t drop if exists partition(dt<'2024-01-01') purge;
alter table t execute fast-forward 'main' 'audit';
create temporary function parse_agent as 'com.example.hive.udf.ParseUserAgent' using jar 'hdfs:///lib/udf.jar';
create temporary macro sigmoid(x double) 1.0/(1.0+exp(-x));
