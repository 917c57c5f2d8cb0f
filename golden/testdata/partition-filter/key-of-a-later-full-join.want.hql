-- flags: --select partition-filter
SET hive.convert.join.bucket.mapjoin.tez=false;
SELECT u.region, v.page, c.sku
FROM customers u
LEFT JOIN visits v ON u.cid = v.cid AND v.dt <= '2024-01-31'
FULL JOIN (SELECT * FROM carts WHERE dt <= '2024-01-31') c ON v.cid = c.cid AND v.dt = c.dt
WHERE coalesce(v.dt, c.dt) <= '2024-01-31';

-- The FULL JOIN does not equate these two.
SELECT s.qty, v.page, c.sku
FROM stock s
FULL JOIN visits v ON s.dt = v.dt
FULL JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE coalesce(s.dt, c.dt) <= '2024-01-31';
