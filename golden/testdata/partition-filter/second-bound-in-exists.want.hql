-- run-with: day=2024-02-01
SELECT c.sku FROM carts c
WHERE c.dt = '${day}' AND EXISTS (SELECT 1 FROM visits v WHERE v.cid = c.cid AND v.dt < c.dt AND v.dt >= '2024-02-01');
SELECT c.sku FROM carts c
WHERE c.dt = '${day}' AND EXISTS (SELECT 1 FROM visits v WHERE v.cid = c.cid AND v.dt < c.dt AND v.dt < '${day}');
