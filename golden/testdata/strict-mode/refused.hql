-- flags: --select strict-mode --hiveconf hive.mapred.mode=strict
SELECT page FROM pages WHERE cid = 1;
SELECT region, count(*) AS n FROM customers GROUP BY region ORDER BY n;
SELECT c.cid FROM customers c JOIN orders o ON c.cid < o.cid;
SELECT 1 FROM customers c, orders o, clicks k WHERE k.cid = c.cid;
SELECT cid FROM pings WHERE dt = 20240101 AND secs = CAST(cid AS STRING);
