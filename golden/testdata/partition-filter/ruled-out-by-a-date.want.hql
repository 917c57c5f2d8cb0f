SELECT v.page, c.sku FROM visits v FULL JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE coalesce(v.dt, c.dt) = '2024-01-31' AND v.dt = CAST('2024-02-01' AS DATE);
SELECT v.page, c.sku FROM visits v FULL JOIN (SELECT * FROM carts WHERE dt = '2024-01-31') c ON v.cid = c.cid AND v.dt = c.dt
WHERE coalesce(v.dt, c.dt) = '2024-01-31' AND v.dt <= DATE '2024-02-01';
