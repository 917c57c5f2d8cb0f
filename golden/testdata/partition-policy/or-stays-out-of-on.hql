-- flags: --partition-filter "dt = '2024-01-31' OR dt = '2024-02-01'"
SELECT v.page, c.sku FROM visits v LEFT JOIN carts c ON v.cid = c.cid;
