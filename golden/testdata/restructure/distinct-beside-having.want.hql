-- flags: -O --select merge-scans,count-distinct --hive-version 2.3
-- With a HAVING the merged query would have no optimizer.
SELECT a.cid, a.amounts, a.n
FROM (
  SELECT cid, amounts, n
  FROM (
    SELECT
      cid,
      count(CASE WHEN in_amounts = 1 THEN amount END) AS amounts,
      count(amount) AS n,
      sum(part_a_rows) AS a_rows
    FROM (
      SELECT
        cid,
        amount,
        max(CASE WHEN oid > 11 THEN 1 END) AS in_amounts,
        count(CASE WHEN oid > 11 THEN 1 END) AS part_a_rows
      FROM orders
      WHERE cid IS NOT NULL
      GROUP BY cid, amount
    ) per_amount
    GROUP BY cid
  ) merged
  WHERE a_rows > 0
) a
WHERE a.cid IN (SELECT cid FROM clicks) AND a.cid IN (SELECT cid FROM customers);

-- With the optimizer, 1.0 would be an integer.
SELECT cid, count(DISTINCT oid) AS orders, count(DISTINCT if(amount > 5, oid, NULL)) AS large, 1.0 AS weight
FROM orders
GROUP BY cid
HAVING count(*) > 1;

SELECT cid, count(oid) AS orders, count(CASE WHEN in_large = 1 THEN oid END) AS large
FROM (
  SELECT
    cid,
    oid,
    max(if(amount > 5, 1, NULL)) AS in_large,
    count(*) AS part_count
  FROM orders
  GROUP BY cid, oid
) per_oid
GROUP BY cid
HAVING sum(part_count) > 1;
