-- flags: -O --select count-distinct
-- Both tests are NULL, or neither is.
SELECT cid + 1 AS k, count(DISTINCT sku) AS n, count(DISTINCT if(dt = '2024-01-31' OR dt > '2024-02-01', sku, NULL)) AS chosen FROM carts GROUP BY cid + 1;

SELECT cid + 1 AS k, count(DISTINCT page) AS n, count(DISTINCT if(page = 'home' OR ts > '2024-02-01', page, NULL)) AS chosen FROM visits GROUP BY cid + 1;
