SELECT v.page, c.sku FROM visits v FULL JOIN carts c ON v.cid = c.cid AND v.dt = c.dt WHERE coalesce(v.dt, c.dt) = '2024-02-01';
