-- Hive 3.1 finds that no day of carts is a number, and reads nothing, until carts has a second bound.
SELECT c.dt, v.page, c.sku
FROM ledger l
JOIN carts c ON l.cid = c.cid AND l.dt = c.dt AND c.dt <= '2024-01-31'
LEFT JOIN visits v ON v.cid = c.cid AND c.dt >= v.dt
WHERE v.dt = '2024-01-31';
