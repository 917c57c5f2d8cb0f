WITH c AS (SELECT cid, dt FROM carts)
SELECT v.page FROM visits v JOIN c ON v.cid = c.cid WHERE c.dt >= v.dt AND v.dt >= '2024-02-01'
UNION ALL
SELECT dt FROM c;
