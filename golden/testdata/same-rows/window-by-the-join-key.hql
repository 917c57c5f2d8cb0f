-- flags: --select partition-filter
-- Hive 3.1 sums each row alone here, until the filter makes a map join of it.
SELECT v.page, sum(c.cid) OVER (PARTITION BY v.cid) AS total
FROM visits v JOIN carts c ON c.cid = v.cid
WHERE v.ts >= '2024-02-01 00:00:00';
-- This window has a shuffle of its own.
SELECT v.page, count(c.sku) OVER (PARTITION BY v.page) AS total
FROM visits v JOIN carts c ON c.cid = v.cid
WHERE v.ts >= '2024-02-01 00:00:00';
