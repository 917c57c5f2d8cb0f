SELECT * FROM (SELECT coalesce(visits.dt, carts.dt) AS d, page, sku FROM visits FULL JOIN carts ON visits.dt = carts.dt) t WHERE d IN ('2024-01-30', '2024-01-31');
