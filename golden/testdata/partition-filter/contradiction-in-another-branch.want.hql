-- flags: --select partition-filter
SELECT c.sku FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt >= c.dt JOIN customers u ON u.cid = c.cid WHERE v.dt <= '2024-01-31' AND c.dt <= '2024-01-31'
UNION ALL
SELECT sku FROM stock WHERE dt > '2024-02-01' AND dt < '2024-01-31';
