-- flags: -O --select count-distinct --hive-version 2.3
SELECT count(CASE WHEN in_priced = 1 THEN cid END) AS priced, count(CASE WHEN in_later = 1 THEN cid END) AS later
FROM (
  SELECT
    cid,
    max(if(amount IS NOT NULL, 1, NULL)) AS in_priced,
    max(if(oid > 10, 1, NULL)) AS in_later
  FROM orders
  WHERE amount = 5
  GROUP BY cid
) per_cid;
