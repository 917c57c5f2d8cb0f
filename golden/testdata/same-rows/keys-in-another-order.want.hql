-- flags: --select partition-filter
-- A bucket map join would part the visits by (page, cid), and the groups are parted by (cid, sku).
SELECT g.n, v.ts
FROM (SELECT cid, sku, count(*) AS n FROM carts GROUP BY cid, sku) g
JOIN visits v ON v.page = g.sku AND v.cid = g.cid
WHERE v.ts >= '2024-02-01 00:00:00';
SELECT g.n, v.ts
FROM (SELECT cid, sku, count(*) AS n FROM carts GROUP BY cid, sku) g
JOIN visits v ON v.cid = g.cid AND v.page = g.sku
WHERE v.ts >= '2024-02-01 00:00:00' AND v.dt >= '2024-02-01';
-- No map join streams the side that a LEFT JOIN may leave out.
SELECT g.n, v.ts
FROM visits v
LEFT JOIN (SELECT cid, sku, count(*) AS n FROM carts GROUP BY cid, sku) g ON v.page = g.sku
WHERE v.ts >= '2024-02-01 00:00:00' AND v.dt >= '2024-02-01';
