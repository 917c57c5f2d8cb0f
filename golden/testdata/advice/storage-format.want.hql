-- flags: --select storage-format --unsafe
create table plain (cid int) partitioned by (dt string) stored as orc tblproperties ('orc.compress'='ZLIB');
CREATE TABLE delimited (cid INT)
STORED AS ORC
TBLPROPERTIES ('orc.compress'='ZLIB', 'owner'='shop');
CREATE TABLE copied STORED AS ORC TBLPROPERTIES ('orc.compress'='ZLIB') AS SELECT cid FROM customers;
