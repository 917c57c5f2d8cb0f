-- flags: --select partition-filter
SET hive.strict.checks.cartesian.product=false;
-- With the filter, Hive 3.1 needs two more steps, and more counters than Tez allows.
SELECT r.label
FROM (SELECT cid, count(*) OVER (PARTITION BY cid) AS n FROM carts) k
CROSS JOIN regions r
CROSS JOIN orders o
JOIN visits v ON v.cid = o.cid AND v.ts = CAST('2024-02-01 23:00:00' AS TIMESTAMP)
WHERE NOT EXISTS (SELECT 1 FROM legacy_notes l WHERE k.cid = l.cid);
