SET hive.strict.checks.cartesian.product=false;
SELECT h.ts FROM hits h JOIN pages p ON h.cid = p.cid
WHERE h.ts > '2023-12-31 00:00:00' AND h.ts < '2024-02-01' AND h.cid > 0 AND p.dt = '2024-01-31' AND h.year >= 2023 AND (h.year > 2023 OR (h.month = 12 AND h.day >= 31)) AND h.year <= 2024 AND (h.year < 2024 OR h.month <= 1);
SELECT h.ts FROM hits h LEFT JOIN customers c ON h.cid = c.cid
WHERE h.ts > '2023-11-15 00:00:00' AND h.ts < '2024-01-20' AND c.cid IS NULL AND h.year >= 2023 AND (h.year > 2023 OR (h.month >= 11 AND (h.month > 11 OR h.day >= 15))) AND h.year <= 2024 AND (h.year < 2024 OR (h.month = 1 AND h.day <= 19));
SELECT b.ts, c.region FROM customers c JOIN beats b ON b.cid = c.cid
WHERE b.ts >= '2024-01-31 22:00:00' AND b.ts < '2024-02-01 02:00:00' AND b.dt >= '2024-01-31' AND (b.dt > '2024-01-31' OR b.hr >= '22') AND b.dt <= '2024-02-01' AND (b.dt < '2024-02-01' OR b.hr <= '02');
SELECT ts FROM beats
WHERE ts >= '2024-01-31 22:00:00' AND ts < '2024-02-01 02:00:00' AND beats.cid NOT IN (SELECT o.oid FROM orders o WHERE o.oid > 3) AND dt >= '2024-01-31' AND (dt > '2024-01-31' OR hr >= '22') AND dt <= '2024-02-01' AND (dt < '2024-02-01' OR hr <= '02');
