-- flags: --select partition-filter
-- run-with: day=2024-01-31
-- For this day Hive 3.1 reads no carts, and would read the day's beside c.dt = '${day}'.
SELECT c.sku FROM carts c
WHERE c.dt > '2024-02-01' AND EXISTS (SELECT 1 FROM stock s WHERE s.dt = c.dt AND s.dt = '${day}');
SELECT c.sku FROM carts c
WHERE c.dt > '2024-01-29' AND EXISTS (SELECT 1 FROM stock s WHERE s.dt = c.dt AND s.dt = '${day}');
