-- flags: --select partition-filter
SELECT v.page, c.sku FROM (SELECT * FROM visits WHERE dt NOT IN ('2024-01-30')) v FULL JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE nvl(v.dt, c.dt) IN ('2024-01-29', '2024-01-30', '2024-01-31');

-- One day is left here, which Hive folds into the plan.
SELECT v.page, c.sku FROM (SELECT * FROM visits WHERE dt NOT IN ('2024-01-30')) v FULL JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE nvl(v.dt, c.dt) IN ('2024-01-30', '2024-01-31');

-- This negation names neither day.
SELECT v.page, c.sku FROM (SELECT * FROM visits WHERE dt NOT IN ('2024-02-02')) v FULL JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE nvl(v.dt, c.dt) IN ('2024-01-30', '2024-01-31');
