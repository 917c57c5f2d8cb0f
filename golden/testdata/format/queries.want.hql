-- flags: --format --ignore all
-- no-hive: only the layout is shown
SELECT * FROM shop WHERE shop_id = 1;
SELECT town, count(*) FROM shop GROUP BY town ORDER BY town;
SELECT
  s.town,
  sum(x.qty) AS sold,
  count(DISTINCT x.sale_id) sales,
  max(x.dt) AS latest
FROM shop s
JOIN sale x ON x.shop_id = s.shop_id
WHERE x.dt >= '2024-01-01'
  AND s.town IS NOT NULL
GROUP BY s.town
HAVING sum(x.qty) > 10
ORDER BY sold DESC NULLS LAST
LIMIT 10;

WITH recent AS (
  SELECT * FROM sale WHERE dt = '2024-02-01'
),
totals AS (
  SELECT shop_id, sum(qty) AS quantity
  FROM recent
  WHERE qty > 0
  GROUP BY shop_id
)
SELECT * FROM totals;

SELECT cid FROM orders
UNION ALL
SELECT cid FROM clicks
INTERSECT
(SELECT cid FROM carts)
ORDER BY cid
LIMIT 3;

SELECT *
FROM (
  SELECT
    cid,
    amount,
    row_number() OVER (
      PARTITION BY cid
      ORDER BY amount DESC, oid
      ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW
    ) AS position
  FROM orders
) ranked
WHERE position = 1;

SELECT cid, sum(amount) OVER w
FROM orders
WINDOW w AS (PARTITION BY cid ORDER BY oid);

SELECT region, label, grouping__id
FROM regions
GROUP BY region, label GROUPING SETS ((region, label), (region), ());

SELECT /*+ mapjoin(r) */ DISTINCT c.cid
FROM customers c
LEFT SEMI JOIN regions r ON r.region = c.region
DISTRIBUTE BY cid
SORT BY cid;

SELECT TRANSFORM (cid, url)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
  USING 'python3 split_url.py --strict'
  AS (cid INT, host STRING)
FROM clicks
CLUSTER BY cid;

EXPLAIN EXTENDED SELECT 1;
