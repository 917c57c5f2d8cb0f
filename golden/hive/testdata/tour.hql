-- The constructs that the rules are tried beside; see TestTour. A blank line ends a stop, whose last statement counts.
-- @rows is a subquery with the columns cid, page, ts, n and dt, and @order is an ORDER BY k or nothing.

SELECT ALL r.cid AS k, n + 1 - 2 * 3 AS a, n / 2 AS b, n % 2 AS c, n DIV 2 AS d, page || 'x' AS e, n & 1 | 2 ^ 3 AS f, -n AS g, +n AS h, ~n AS i,
  CASE n WHEN 1 THEN 'one' ELSE 'more' END AS j, CAST(n AS STRING) AS l, upper(page) AS m, (n) AS o, array(n, 1)[0] AS p, named_struct('x', n).x AS q,
  TRUE AS s, FALSE AS t, nvl(n, NULL) AS u, DATE '2024-01-01' AS v, TIMESTAMP '2024-01-01 00:00:00' AS w, ts + INTERVAL '1' DAY AS x, ts + 1 DAYS AS y,
  current_date IS NULL AS z, current_timestamp IS NOT NULL AS aa, extract(YEAR FROM ts) AS ab, floor(n) AS ac, floor(ts TO DAY) AS ad, trim(page) AS ae,
  'x' 'y' AS af
FROM @rows r
WHERE (n = 1 OR n <> 2 OR n < 3 OR n <= 4 OR n > 5 OR n >= 6) AND NOT n BETWEEN 90 AND 99 AND n NOT IN (77, 78) AND (page LIKE 'a%' OR page RLIKE 'b' OR page REGEXP '.') @order;

SELECT cid AS k, (n > 1) IS TRUE AS a, (n > 1) IS NOT FALSE AS b, n IS DISTINCT FROM cid AS c, n <=> cid AS d, page LIKE ANY ('a%', 'b%') AS e, page LIKE ALL ('a%', '%') AS f
FROM @rows r @order;

SELECT cid AS k, (n > 1) IS UNKNOWN AS a, trim(LEADING 'a' FROM page) AS b, trim(TRAILING 'a' FROM page) AS c, trim(BOTH 'a' FROM page) AS d,
  CAST(ts AS STRING FORMAT 'yyyy') AS e, s.f, s.g
FROM @rows r JOIN (SELECT oid, last_value(oid) IGNORE NULLS OVER (ORDER BY oid) AS f, first_value(oid) RESPECT NULLS OVER (ORDER BY oid) AS g
                   FROM (SELECT DISTINCT oid FROM orders) o QUALIFY rank() OVER (ORDER BY oid) < 9) s ON s.oid = r.cid + 10 @order;

WITH grouped AS (SELECT cid, page, count(*) AS total, count(DISTINCT n) AS kinds, sum(ALL n) AS s, sort_array(collect_set(n)) AS ns FROM @rows r GROUP BY cid, page HAVING count(*) > 0)
SELECT DISTINCT cid AS k, page, total, kinds, s, size(ns) AS m FROM grouped @order;

SELECT cid AS k, rank() OVER (PARTITION BY cid ORDER BY n DESC NULLS LAST, page ASC NULLS FIRST) AS a,
  sum(n) OVER (DISTRIBUTE BY cid SORT BY n RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS b, max(n) OVER w AS c,
  min(n) OVER (ORDER BY n RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING) AS d, count(*) OVER (ORDER BY n RANGE UNBOUNDED PRECEDING) AS e,
  count(*) OVER (ORDER BY n RANGE CURRENT ROW) AS f, sum(n) OVER (CLUSTER BY cid) AS g
FROM @rows r WINDOW w AS (PARTITION BY page) @order;

SELECT r.cid AS k, s.total, s.place FROM @rows r
JOIN (SELECT oid, sum(oid) OVER (ORDER BY oid ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS total, row_number() OVER (ORDER BY oid) AS place
      FROM (SELECT DISTINCT oid FROM orders) o) s ON r.cid = s.place @order;

SELECT r.cid AS k, o.* FROM @rows r LEFT OUTER JOIN (SELECT * FROM (SELECT oid, cid FROM orders ORDER BY oid, cid LIMIT 1, 5) x) o ON r.cid = o.cid @order;

SELECT r.cid AS k, o.oid FROM orders o RIGHT JOIN @rows r ON r.cid = o.cid @order;

SELECT o.oid AS k, r.cid FROM @rows r FULL JOIN orders o ON r.cid = o.cid @order;

SELECT r.cid AS k, r.page FROM @rows r LEFT SEMI JOIN cards c ON r.cid = c.cid @order;

SELECT r.cid AS k, l.cap FROM @rows r, limits l WHERE r.page <> l.cap AND CAST(r.cid AS STRING) = l.cid @order;

SET hive.strict.checks.cartesian.product=false;
SELECT r.cid AS k, s.spent FROM @rows r CROSS JOIN spending s INNER JOIN (SELECT 1 AS one) x ON x.one = s.cid @order;

SELECT r.cid AS k, s.region FROM @rows r JOIN (SELECT o.oid, c.region FROM orders o JOIN customers c USING (cid)) s ON r.cid + 9 = s.oid @order;

SELECT cid AS k, word, place FROM @rows r LATERAL VIEW explode(split(page, ',')) a AS word LATERAL VIEW OUTER posexplode(array(n)) b AS place, item @order;

SELECT r.cid AS k, s.word FROM @rows r JOIN (SELECT posexplode(array('a', 'b')) AS (place, word)) s ON r.cid = s.place @order;

SELECT page AS k, cid FROM @rows r WHERE cid IN (SELECT cid FROM orders) AND EXISTS (SELECT 1 FROM clicks c WHERE c.cid = r.cid) @order;

SET hive.strict.checks.cartesian.product=false;
SELECT cid AS k, page FROM @rows r WHERE cid < (SELECT max(cid) FROM orders) AND (cid, n) NOT IN ((7, 7), (8, 8)) @order;

SET hive.strict.checks.cartesian.product=false;
SELECT cid AS k, page FROM @rows r WHERE cid < ALL (SELECT oid FROM orders) AND cid <= SOME (SELECT tier FROM customers) @order;

SELECT cid AS k, page FROM @rows r UNION ALL SELECT cid AS k, url AS page FROM clicks @order;

SELECT cid AS k, page FROM @rows r UNION DISTINCT (SELECT cid AS k, card AS page FROM cards) @order;

SELECT cid AS k FROM @rows r INTERSECT SELECT cid AS k FROM orders EXCEPT SELECT zone + 2 AS k FROM regions MINUS SELECT oid AS k FROM orders @order;

SELECT cid AS k, page, count(*) AS total FROM @rows r GROUP BY cid, page WITH ROLLUP @order;

SELECT cid AS k, page, count(*) AS total FROM @rows r GROUP BY CUBE (cid, page) @order;

SELECT cid AS k, page, count(*) AS total FROM @rows r GROUP BY cid, page GROUPING SETS ((cid, page), cid, ()) @order;

SELECT r.cid AS k, s.url FROM @rows r
JOIN (SELECT cid, url FROM (SELECT cid, url FROM clicks CLUSTER BY cid) x DISTRIBUTE BY cid SORT BY url) s ON r.cid = s.cid @order;

SELECT r.cid AS k, s.card FROM @rows r JOIN (SELECT cid, card FROM cards TABLESAMPLE (BUCKET 1 OUT OF 2 ON cid)) s ON r.cid = s.cid @order;

CREATE TEMPORARY FUNCTION shout AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper';
SELECT r.cid AS k, s.loud FROM @rows r
JOIN (SELECT /*+ STREAMTABLE(clicks) */ cid, shout(url) AS loud FROM (SELECT cid, url FROM clicks WHERE length(uuid()) > 0) clicks) s ON r.cid = s.cid @order;

SELECT r.cid AS k, s.b FROM @rows r
JOIN (SELECT TRANSFORM (cid, url) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' USING 'cat' AS (a INT, b STRING) FROM clicks) s ON r.cid = s.a @order;

SELECT r.cid AS k, s.b FROM @rows r JOIN (FROM (FROM clicks MAP cid, url USING 'cat' AS a, b) m REDUCE a, b USING 'cat' AS a, b) s ON r.page = s.b @order;

WITH named (a, b) AS (SELECT cid, page FROM @rows r) SELECT a AS k, b FROM named ORDER BY k, b LIMIT 20 OFFSET 1;

CREATE TABLE made (k INT, page STRING) PARTITIONED BY (part STRING, kind INT) STORED AS ORC;
SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT OVERWRITE TABLE made PARTITION (part = 'a', kind) SELECT cid AS k, page, n % 2 AS kind FROM @rows r @order;

CREATE TABLE made (k INT, page STRING) STORED AS ORC;
FROM @rows r
INSERT INTO TABLE made SELECT cid AS k, page WHERE n > 0 @order
INSERT INTO sink (a, b) SELECT cid, page
INSERT INTO sink_daily PARTITION (c = 'x') SELECT cid, page;

CREATE EXTERNAL TABLE made (k INT, page STRING) STORED AS ORC LOCATION '/made';
INSERT INTO made SELECT cid AS k, page FROM @rows r @order;

CREATE EXTERNAL TABLE outside (cid INT) LOCATION '/outside';
INSERT INTO outside SELECT cid FROM cards;
CREATE TEMPORARY TABLE IF NOT EXISTS made COMMENT 'kept' ROW FORMAT SERDE 'org.apache.hadoop.hive.ql.io.orc.OrcSerde' STORED AS ORC TBLPROPERTIES ('a' = 'b')
AS SELECT r.cid AS k, page FROM @rows r LEFT JOIN outside o ON r.cid = o.cid @order;

CREATE EXTERNAL TABLE made PARTITIONED BY (page) STORED AS ORC LOCATION '/made' AS SELECT cid AS k, page FROM @rows r @order;

CREATE TABLE made STORED AS ORC LOCATION '/made' AS SELECT cid AS k, page FROM @rows r @order;

INSERT OVERWRITE LOCAL DIRECTORY '/out' ROW FORMAT DELIMITED STORED AS TEXTFILE SELECT cid AS k, page FROM @rows r @order;

CREATE OR REPLACE VIEW made (k, page) AS SELECT cid, page FROM @rows r;

CREATE VIEW made AS SELECT cid AS k FROM cards;
ALTER VIEW made AS SELECT cid AS k, page FROM @rows r;

SET hive.support.concurrency=true;
SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
SELECT r.cid AS k, w.coins FROM @rows r JOIN wallets w ON r.cid = w.cid @order;

SET hive.support.concurrency=true;
SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
MERGE INTO wallets w USING (SELECT cid, max(n) AS n FROM @rows r WHERE cid IS NOT NULL GROUP BY cid) s ON w.cid = s.cid
WHEN MATCHED AND s.n > 4 THEN DELETE WHEN MATCHED THEN UPDATE SET coins = s.n WHEN NOT MATCHED THEN INSERT VALUES (s.cid, s.n);

SET hive.support.concurrency=true;
SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
UPDATE wallets SET coins = 0 WHERE cid IN (SELECT cid FROM @rows r);

SET hive.support.concurrency=true;
SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
DELETE FROM wallets WHERE cid IN (SELECT cid FROM @rows r);

DROP FUNCTION IF EXISTS default.spread;
CREATE FUNCTION default.spread AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDTFExplode';
SELECT r.cid AS k, s.word FROM @rows r
JOIN (SELECT cid, word FROM clicks LATERAL VIEW default.spread(split(url, ',')) a AS word) s ON r.cid = s.cid @order;
