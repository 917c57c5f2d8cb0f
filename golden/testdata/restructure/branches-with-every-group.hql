-- flags: -O --select merge-scans --hive-version 3.1
CREATE TABLE spread AS
SELECT 'least' AS kind, cid, min(amount) AS amount FROM orders GROUP BY cid
UNION ALL
SELECT 'most' AS kind, cid, max(amount) AS amount FROM orders GROUP BY cid
UNION ALL
SELECT 'first' AS kind, cid, min(oid) AS amount FROM orders GROUP BY cid;
