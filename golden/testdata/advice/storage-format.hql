-- flags: --select storage-format --unsafe
create table plain (cid int) partitioned by (dt string);
CREATE TABLE delimited (cid INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
TBLPROPERTIES ('owner'='shop');
CREATE TABLE copied AS SELECT cid FROM customers;
