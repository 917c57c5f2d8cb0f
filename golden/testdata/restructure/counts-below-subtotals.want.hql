-- flags: -O --select count-distinct
SELECT cid, sum(n) AS n, sum(large) AS large
FROM (SELECT cid, count(oid) AS n, count(CASE WHEN in_large = 1 THEN oid END) AS large FROM (
  SELECT
    cid,
    oid,
    max(if(amount > 5, 1, NULL)) AS in_large
  FROM orders
  GROUP BY cid, oid
) per_oid GROUP BY cid) t
GROUP BY cid WITH ROLLUP;
