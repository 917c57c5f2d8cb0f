-- flags: --select partition-filter
-- The filter could make visits small enough for a map join.
DELETE FROM reviews WHERE reviews.cid IN (SELECT cid FROM visits WHERE ts >= '2024-02-01 00:00:00');

SELECT c.sku, v.page, o.oid
FROM carts c LEFT JOIN visits v ON v.cid = c.cid AND v.ts >= '2024-02-01 00:00:00' RIGHT JOIN orders o ON o.oid = v.cid;

CREATE TABLE prices (cid INT, price DECIMAL(6,2)) STORED AS ORC;
SELECT * FROM prices p WHERE NOT EXISTS (SELECT 1 FROM visits v WHERE v.cid = p.cid AND v.ts >= '2024-02-01 00:00:00');

-- As a map join it would keep matches that it now loses.
SELECT v.page FROM carts c LEFT JOIN visits v ON c.cid = v.cid AND c.sku <> 'y' AND v.ts >= '2024-02-01 00:00:00';
