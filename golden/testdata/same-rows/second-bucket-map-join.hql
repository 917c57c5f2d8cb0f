-- flags: --select partition-filter
-- The next join has only one of the keys by which the groups were parted.
SELECT g.n, v.page, u.region
FROM (SELECT cid, dt, count(*) AS n FROM carts GROUP BY cid, dt) g
JOIN visits v ON g.cid = v.cid AND g.dt = v.dt
JOIN customers u ON g.cid = u.cid
WHERE v.ts >= '2024-02-01 00:00:00';

-- A subquery predicate is a join too.
SELECT g.n
FROM (SELECT cid, dt, count(*) AS n FROM carts WHERE dt >= '2024-02-01' GROUP BY cid, dt) g
WHERE EXISTS (SELECT 1 FROM visits v WHERE v.cid = g.cid AND v.dt >= g.dt);

-- The rows of a join are parted by its keys too.
SELECT v.page, c.sku
FROM profiles p JOIN carts c ON p.cid = c.cid AND p.dt = c.dt
LEFT JOIN visits v ON v.cid = p.cid AND v.ts >= '2024-02-01 00:00:00';
