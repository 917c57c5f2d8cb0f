-- The tables of restructure.hql and nightly.hql.
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.strict.checks.cartesian.product=false;
SET hive.auto.convert.join=false;
SET tez.runtime.io.sort.mb=100;

CREATE TABLE numbers STORED AS ORC AS
SELECT a.n * 1000 + b.n AS n FROM (SELECT 1) seed
LATERAL VIEW posexplode(split(space(999), ' ')) a AS n, blank
LATERAL VIEW posexplode(split(space(999), ' ')) b AS n, blank;

-- A million sales of 50,000 users over 10 days. 70% have no coupon.
CREATE TABLE sales (oid BIGINT, uid INT, shop INT, status STRING, channel STRING, amount BIGINT, coupon INT, note STRING)
PARTITIONED BY (dt STRING) STORED AS ORC;
INSERT INTO sales PARTITION (dt)
SELECT n, pmod(n * 7919L, 50000), n % 201, array('paid', 'paid', 'open', 'void')[pmod(hash(md5(CAST(n AS STRING))), 4)],
  array('app', 'web', 'shop')[n % 3], n % 997, if(n % 11 < 8, NULL, n % 40000), md5(CAST(n AS STRING)), concat('2024-01-1', n % 10)
FROM numbers;

CREATE TABLE logs (uid INT, body STRING) PARTITIONED BY (dt STRING) STORED AS ORC;
INSERT INTO logs PARTITION (dt = '2024-01-19')
SELECT n % 50000, concat('{"os":"', n % 3, '","app":"', n % 17, '","city":"', n % 300, '","page":"', md5(CAST(n AS STRING)), '","ms":', n % 900, ',"net":"wifi"}')
FROM numbers WHERE n < 300000;

CREATE TABLE envelopes STORED AS ORC AS SELECT concat('{"event":"view","data":', body, ',"uid":', uid, '}') AS body FROM logs;

CREATE TABLE users (uid INT, city INT, card INT) STORED AS ORC;
INSERT INTO users SELECT n, n % 30, n + 25000 FROM numbers WHERE n < 50000;
CREATE TABLE staff STORED AS ORC AS SELECT n * 7 AS uid, n * 3 AS card FROM numbers WHERE n < 300;

CREATE TABLE out2 (a STRING, b STRING) STORED AS ORC;
CREATE TABLE out2b (a STRING, b STRING) STORED AS ORC;
CREATE TABLE out4 (a STRING, b STRING, c STRING, d STRING) STORED AS ORC;
CREATE TABLE out6 (a STRING, b STRING, c STRING, d STRING, e STRING, f STRING) STORED AS ORC;
