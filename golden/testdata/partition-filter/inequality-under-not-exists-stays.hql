-- Hive 3.1 adds a row of NULLs for each pair that fails v.dt < c.dt, and a filter would leave fewer of those.
SELECT v.page, c.dt FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt < c.dt
WHERE v.dt >= '2024-02-01' AND NOT EXISTS (SELECT 1 FROM orders o WHERE c.cid = o.cid);
SELECT v.page, c.dt FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt < c.dt
WHERE v.dt >= '2024-02-01' AND NOT EXISTS (SELECT 1 FROM orders o WHERE c.cid + 1 = o.cid);
SELECT v.page, c.dt FROM visits v, carts c
WHERE v.cid = c.cid AND v.dt < c.dt AND v.dt >= '2024-02-01' AND NOT EXISTS (SELECT 1 FROM orders o WHERE c.cid = o.cid);
