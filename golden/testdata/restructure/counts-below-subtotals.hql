-- flags: -O --select count-distinct
SELECT cid, sum(n) AS n, sum(large) AS large
FROM (SELECT cid, count(DISTINCT oid) AS n, count(DISTINCT if(amount > 5, oid, NULL)) AS large FROM orders GROUP BY cid) t
GROUP BY cid WITH ROLLUP;
