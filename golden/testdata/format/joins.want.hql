-- flags: --format --ignore all
-- no-hive: only the layout is shown
SELECT o.oid
FROM orders o
JOIN customers c USING (cid)
LEFT OUTER JOIN regions r ON r.region = c.region AND r.label <> ''
CROSS JOIN shop;

SELECT 1
FROM visits v
FULL OUTER JOIN carts c
  ON c.cid = v.cid
  AND c.dt = v.dt
  AND c.sku IS NOT NULL
  AND v.page LIKE '/cart/%';

SELECT part
FROM visits v
LATERAL VIEW OUTER explode(split(v.page, '/')) parts AS part;

SELECT 1
FROM customers c
LEFT JOIN (
  SELECT cid, sum(amount) AS spent
  FROM orders
  WHERE amount > 0
  GROUP BY cid
) s ON s.cid = c.cid;

SELECT 1 FROM customers, orders, regions;
SELECT 1
FROM
  (
    SELECT cid, count(*) AS clicks
    FROM clicks
    WHERE url IS NOT NULL
    GROUP BY cid
  ) k,
  customers c
  JOIN regions r ON r.region = c.region;

SELECT 1
FROM (
  orders o
  JOIN items i ON i.oid = o.oid
)
JOIN clicks TABLESAMPLE (BUCKET 1 OUT OF 8 ON cid) k ON k.cid = o.cid;

SELECT * FROM noop(ON orders PARTITION BY cid ORDER BY oid) n;
