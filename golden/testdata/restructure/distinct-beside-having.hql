-- flags: -O --select merge-scans,count-distinct --hive-version 2.3
-- With a HAVING the merged query would have no optimizer.
SELECT a.cid, a.amounts, b.n
FROM (SELECT cid, count(DISTINCT amount) AS amounts FROM orders WHERE oid > 11 GROUP BY cid) a
JOIN (SELECT cid, count(DISTINCT amount) AS n FROM orders GROUP BY cid) b ON a.cid = b.cid
WHERE a.cid IN (SELECT cid FROM clicks) AND a.cid IN (SELECT cid FROM customers);

-- With the optimizer, 1.0 would be an integer.
SELECT cid, count(DISTINCT oid) AS orders, count(DISTINCT if(amount > 5, oid, NULL)) AS large, 1.0 AS weight
FROM orders
GROUP BY cid
HAVING count(*) > 1;

SELECT cid, count(DISTINCT oid) AS orders, count(DISTINCT if(amount > 5, oid, NULL)) AS large
FROM orders
GROUP BY cid
HAVING count(*) > 1;
