-- flags: --partition-filter "dt = '2024-02-01'"
-- changes-rows
SELECT v.page, c.sku FROM visits v RIGHT JOIN carts c ON v.cid = c.cid;
SELECT k.url FROM clicks k LEFT SEMI JOIN carts c ON k.cid = c.cid;
