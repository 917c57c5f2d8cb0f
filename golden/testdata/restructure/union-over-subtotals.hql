-- flags: -O --select union-all
SELECT DISTINCT 1 AS tag, cid FROM (SELECT cid, count(*) AS n FROM clicks GROUP BY cid WITH ROLLUP) t
UNION
SELECT DISTINCT 2 AS tag, cid FROM orders;
