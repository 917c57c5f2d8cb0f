-- flags: --partition-filter "dt = '2024-01-31' OR dt = '2024-02-01'"
SELECT v.page, c.sku FROM visits v LEFT JOIN (SELECT * FROM carts WHERE (dt = '2024-01-31' OR dt = '2024-02-01')) c ON v.cid = c.cid WHERE (v.dt = '2024-01-31' OR v.dt = '2024-02-01');
