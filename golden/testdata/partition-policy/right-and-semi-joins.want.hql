-- flags: --partition-filter "dt = '2024-02-01'"
-- changes-rows
SELECT v.page, c.sku FROM visits v RIGHT JOIN carts c ON v.cid = c.cid AND v.dt = '2024-02-01' WHERE c.dt = '2024-02-01';
SELECT k.url FROM clicks k LEFT SEMI JOIN carts c ON k.cid = c.cid AND c.dt = '2024-02-01';
