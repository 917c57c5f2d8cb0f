-- flags: -O --select count-distinct
-- Both tests are NULL, or neither is.
SELECT k, count(sku) AS n, count(CASE WHEN in_chosen = 1 THEN sku END) AS chosen FROM (SELECT cid + 1 AS k, sku, max(if(dt = '2024-01-31' OR dt > '2024-02-01', 1, NULL)) AS in_chosen FROM carts GROUP BY cid + 1, sku) per_sku GROUP BY k;

SELECT cid + 1 AS k, count(DISTINCT page) AS n, count(DISTINCT if(page = 'home' OR ts > '2024-02-01', page, NULL)) AS chosen FROM visits GROUP BY cid + 1;
