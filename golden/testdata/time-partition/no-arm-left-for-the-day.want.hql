-- Hive 3.1 finds the second arm false and prunes by the first, until visits has the day that rules that out too.
SELECT c.dt FROM visits v JOIN carts c ON v.cid = c.cid AND v.dt = c.dt
WHERE v.ts = CAST('2024-01-31 23:00:00' AS TIMESTAMP) AND (c.dt < '2024-01-31' OR v.ts NOT BETWEEN '2023-12-31' AND '2024-02-01 12:00:00') AND concat(v.dt) = '2024-01-31';
