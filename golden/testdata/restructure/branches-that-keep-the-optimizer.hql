-- flags: -O --select merge-scans
-- Hive 2.3 would fail on a lateral view beside the last branch.
SELECT cid, 'least' AS kind, min(amount) AS amount
FROM orders
GROUP BY cid
UNION ALL
SELECT cid, 'most' AS kind, max(amount) AS amount
FROM orders
WHERE oid > 11
GROUP BY cid
UNION ALL
SELECT cid, 'first' AS kind, min(oid) AS amount
FROM orders
GROUP BY cid
UNION ALL
SELECT cid, 'stars' AS kind, stars AS amount FROM reviews;

-- The view needs the optimizer.
SELECT 'all' AS kind, count(*) AS n FROM buyers UNION ALL SELECT 'early' AS kind, count(*) AS n FROM buyers WHERE cid < 2;

-- Hive 2.3 and 3.1 fail on this if the key comes first.
CREATE TABLE spans AS
SELECT cid, 'least' AS kind, min(amount) AS amount FROM orders GROUP BY cid
UNION ALL
SELECT cid, 'most' AS kind, max(amount) AS amount FROM orders GROUP BY cid
UNION ALL
SELECT cid, 'first' AS kind, min(oid) AS amount FROM orders GROUP BY cid
UNION ALL
SELECT cid, 'stars' AS kind, stars AS amount FROM reviews;
