-- flags: --select partition-filter
-- run-with: day=2024-01-31
-- For this day Hive 3.1 reads no carts, and would read the day's beside c.dt = '${day}'.
SELECT c.sku FROM carts c
WHERE c.dt > '2024-02-01' AND EXISTS (SELECT 1 FROM stock s WHERE s.dt = c.dt AND s.dt = '${day}');
SELECT c.sku FROM carts c
WHERE c.dt > '2024-01-29' AND EXISTS (SELECT 1 FROM stock s WHERE s.dt = c.dt AND s.dt = '${day}');
-- For this day Hive 2.3 would read more of stock once carts has the filter.
SELECT s.qty, c.n
FROM (SELECT sku, dt, count(*) AS n FROM carts GROUP BY sku, dt) c FULL JOIN stock s ON c.sku = s.sku AND c.dt = s.dt
WHERE coalesce(c.dt, s.dt) < '${day}' AND c.dt >= '2024-01-31';
-- Hive 3.1 would read a day of carts once the semi join has its bound.
SELECT DISTINCT s.qty FROM stock s LEFT SEMI JOIN stock later ON s.sku = later.sku AND s.dt < later.dt
WHERE s.dt = '2024-02-01' AND s.dt IN ('${day}', '2024-02-02') AND NOT EXISTS (SELECT 1 FROM carts c WHERE c.sku = s.sku AND c.dt = s.dt);
-- And of stock, once the subquery has no day left.
SELECT s.qty FROM stock s
WHERE s.dt < '${day}' AND s.sku IN (SELECT c.sku FROM (SELECT sku, dt FROM carts WHERE dt >= '2024-01-31') c WHERE c.dt = s.dt);
