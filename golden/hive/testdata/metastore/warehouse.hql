-- Tables whose definitions are awkward to print and to read back.
CREATE DATABASE shop;
USE shop;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.stats.autogather=true;

CREATE TABLE users (id bigint COMMENT 'it\'s the key, "really" | truly', name varchar(20), `date` date,
  home struct<`date`:date,lat:double>, tags map<string,array<int>> COMMENT 'two\nlines')
COMMENT 'CREATE TABLE x; 顧客'
CLUSTERED BY (id, `date`) SORTED BY (id DESC) INTO 2 BUCKETS STORED AS ORC;
ALTER TABLE users ADD CONSTRAINT users_key PRIMARY KEY (name, id) DISABLE NOVALIDATE RELY;

CREATE TABLE items (id int, kind string, price decimal(10,2), sold boolean) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
INSERT INTO items VALUES (1, 'a', 1.5, true), (2, 'a', 2.5, false), (3, 'b', 1.5, true), (4, 'b', 2.5, true);

CREATE TABLE orders (oid int, kind string) PARTITIONED BY (dt string, hr int);
INSERT INTO orders PARTITION (dt, hr) VALUES
  (1, 'a', '2024-01-31', 9),
  (10, 'a', '2024-01-31', 10), (11, 'b', '2024-01-31', 10), (12, 'b', '2024-01-31', 10),
  (20, 'a', '2024-02-01', 9), (21, 'b', '2024-02-01', 9), (22, 'b', '2024-02-01', 9);

CREATE TABLE refunds (oid int) PARTITIONED BY (dt string, hr int);
INSERT INTO refunds PARTITION (dt, hr) SELECT id, '2024-01-31', if(id = 1, NULL, 9) FROM items;

CREATE EXTERNAL TABLE clicks (url string, `価格` double) PARTITIONED BY (`date` string) STORED AS PARQUET LOCATION '${system:java.io.tmpdir}/landing/v2';
CREATE TABLE sheet (n int) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde';
CREATE TABLE default.plain (x int);

CREATE VIEW kinds AS
SELECT kind, count(*) AS n -- a remark
FROM items
  WHERE kind <> 'a,"b" | c'

GROUP BY kind;
CREATE VIEW renamed (a, b) AS SELECT id, kind FROM items;
