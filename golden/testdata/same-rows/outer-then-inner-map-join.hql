-- flags: --select partition-filter
-- Where both are map joins, Hive 3.1 drops the visits that have no cart.
SELECT v.page, c.sku, u.region
FROM visits v LEFT JOIN carts c ON v.cid = c.cid JOIN customers u ON v.cid = u.cid
WHERE v.ts >= '2024-02-01 00:00:00';

-- A key of the optional side drops them anyway.
SELECT v.page, c.sku, u.region
FROM visits v LEFT JOIN carts c ON v.cid = c.cid JOIN customers u ON c.cid = u.cid
WHERE v.ts >= '2024-02-01 00:00:00';

-- The subquery runs as one join with the other two.
SELECT v.page, c.sku
FROM visits v LEFT JOIN carts c ON v.cid = c.cid
WHERE v.ts >= '2024-02-01 00:00:00' AND v.cid IN (SELECT cid FROM customers);

-- The optimizer may put the outer join first, also from above a subquery, and WHERE may hold the inner join's key.
SELECT v.page, c.sku, u.region
FROM visits v JOIN customers u ON v.cid = u.cid LEFT JOIN carts c ON v.cid = c.cid
WHERE v.ts >= '2024-02-01 00:00:00';

SELECT s.page, c.sku
FROM (SELECT v.cid, v.page FROM visits v JOIN customers u ON v.cid = u.cid WHERE v.ts >= '2024-02-01 00:00:00') s
LEFT JOIN carts c ON s.cid = c.cid;

SELECT v.page, c.sku, u.region
FROM visits v LEFT JOIN carts c ON v.cid = c.cid, customers u
WHERE v.cid = u.cid AND v.ts >= '2024-02-01 00:00:00';
