-- flags: --partition-filter "dt = '2024-01-30' OR dt > '2024-01-31'" --partition-filter "dt < '2024-02-02' OR dt = '2024-03-01'"
SELECT k.sku, c.region FROM customers c JOIN (SELECT * FROM carts WHERE (dt = '2024-01-30' OR dt > '2024-01-31') AND (dt < '2024-02-02' OR dt = '2024-03-01')) k ON k.cid = c.cid;
