-- With no day of carts left, Hive 3.1 would no longer carry the view's bound to visits.
CREATE VIEW late_carts AS SELECT cid, sku, dt FROM carts WHERE dt >= '2024-01-31';
SELECT p.tier
FROM profiles p
JOIN late_carts c ON p.cid = c.cid AND p.dt > c.dt
WHERE p.dt <= '2024-01-31' AND EXISTS (SELECT 1 FROM visits v WHERE v.dt = c.dt);
