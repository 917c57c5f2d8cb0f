-- flags: --select partition-filter
-- The next join has only one of the keys by which the groups were parted.
SELECT g.n, v.page, u.region
FROM (SELECT cid, dt, count(*) AS n FROM carts GROUP BY cid, dt) g
JOIN visits v ON g.cid = v.cid AND g.dt = v.dt
JOIN customers u ON g.cid = u.cid
WHERE v.ts >= '2024-02-01 00:00:00';
