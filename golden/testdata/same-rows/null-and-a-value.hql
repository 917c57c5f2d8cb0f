-- Hive 4.1 reads no partition for this, and several once the days are written out.
SELECT v.page, c.sku
FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt = c.dt AND v.ts IS NULL
WHERE to_date(v.ts) >= '2024-01-31';
-- Hive 3.1 reads no visits for this, and most of them from a subquery.
SELECT v.page, c.sku FROM visits v FULL JOIN carts c ON c.cid = v.cid AND v.dt = c.dt
WHERE c.cid IS NULL AND coalesce(v.dt, c.dt) < '2024-02-01' AND c.sku IS NOT NULL;
