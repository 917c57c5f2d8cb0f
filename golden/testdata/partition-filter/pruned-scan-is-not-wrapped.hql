SELECT v.page, c.sku FROM visits v FULL JOIN carts c ON v.dt = c.dt WHERE coalesce(v.dt, c.dt) = '2024-02-01' AND v.dt >= '2024-01-31' AND c.dt >= '2024-01-31';
