-- flags: --select partition-filter
-- Hive 4.1 makes an inner join of this, and compares the NULL partition's name with the day.
SELECT r.dt, c.sku
FROM carts c RIGHT JOIN refunds r ON c.cid = r.cid AND c.dt <= r.dt
FULL JOIN stock s ON s.qty = r.cid
WHERE c.dt = '2024-02-01';
