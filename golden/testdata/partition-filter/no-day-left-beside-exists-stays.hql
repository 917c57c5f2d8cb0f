-- flags: --hive-version 3.1
-- With both bounds on it, Hive 3.1 reads every partition of carts.
SELECT c.sku FROM carts c
WHERE c.dt >= '2024-02-01' AND EXISTS (SELECT 1 FROM visits v WHERE c.cid = v.cid AND v.dt >= c.dt AND v.dt < '2024-01-31');
