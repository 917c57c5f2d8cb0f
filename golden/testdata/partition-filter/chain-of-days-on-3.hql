-- flags: --select partition-filter --hive-version 3.1
-- With a filter, stock may become small enough for a map join that loses rows.
SELECT v.page, s.qty
FROM visits v
LEFT JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
LEFT JOIN stock s ON c.sku = s.sku AND c.dt = s.dt
WHERE v.dt >= '2024-02-01';
