SET hive.strict.checks.cartesian.product=false;
SELECT h.ts FROM hits h JOIN pages p ON h.cid = p.cid
WHERE h.ts > '2023-12-31 00:00:00' AND h.ts < '2024-02-01' AND h.cid > 0 AND p.dt = '2024-01-31';
SELECT h.ts FROM hits h LEFT JOIN customers c ON h.cid = c.cid
WHERE h.ts > '2023-11-15 00:00:00' AND h.ts < '2024-01-20' AND c.cid IS NULL;
SELECT b.ts, c.region FROM customers c JOIN beats b ON b.cid = c.cid
WHERE b.ts >= '2024-01-31 22:00:00' AND b.ts < '2024-02-01 02:00:00';
SELECT ts FROM beats
WHERE ts >= '2024-01-31 22:00:00' AND ts < '2024-02-01 02:00:00' AND beats.cid NOT IN (SELECT o.oid FROM orders o WHERE o.oid > 3);
