SELECT v.page FROM visits v
LEFT JOIN carts c ON v.dt = c.dt AND v.dt = '2024-01-31'
LEFT SEMI JOIN stock s ON c.dt = s.dt
WHERE v.dt NOT BETWEEN '2024-01-31' AND '2024-02-01';
SELECT v.page, c.sku FROM visits v
LEFT JOIN carts c ON v.cid = c.cid AND v.dt = c.dt AND v.dt = '2024-01-31'
WHERE v.cid NOT BETWEEN 2 AND 3;
