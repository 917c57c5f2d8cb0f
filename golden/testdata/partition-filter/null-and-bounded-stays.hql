-- flags: --select partition-filter
-- Without its optimizer Hive 4.1 reads nothing for this, until it has one more condition.
SELECT v.page, c.sku FROM visits v JOIN carts c ON v.cid = c.cid AND v.ts IS NULL WHERE v.ts < '2024-02-01 00:00:00';
