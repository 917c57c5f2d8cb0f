-- flags: --partition-filter "carts:dt = '2024-01-30' OR dt = '2024-02-02'" --partition-filter "dt = '2024-02-01'" --partition-filter "year = 2024 AND month = 1"
-- changes-rows
SELECT v.page, c.sku, h.ts FROM visits v JOIN carts c ON v.cid = c.cid JOIN hits h ON v.cid = h.cid WHERE v.dt = '2024-02-01' AND (c.dt = '2024-01-30' OR c.dt = '2024-02-02') AND h.year = 2024 AND h.month = 1;
