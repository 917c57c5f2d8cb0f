-- flags: --partition-filter "dt >= '2024-02-01'"
SELECT c.sku, r.refund FROM carts c LEFT JOIN refunds r ON c.dt = r.dt;
