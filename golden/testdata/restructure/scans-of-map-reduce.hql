-- flags: -O --select merge-scans,count-distinct --hive-version 2.3
SELECT 'large' AS kind, cid, count(*) AS n FROM orders WHERE amount > 5 GROUP BY cid
UNION ALL SELECT 'small' AS kind, cid, count(*) AS n FROM orders WHERE amount < 8 GROUP BY cid;

-- A second job would cost what it saves.
SELECT page, count(*) AS views, count(DISTINCT cid) AS visitors FROM visits GROUP BY page;
