-- flags: --select partition-filter --hive-version 4.1
-- With c.dt >= '2024-01-31' one day would be left, and NOT EXISTS would lose rows.
SELECT v.page FROM visits v JOIN stock s ON v.dt >= s.dt
WHERE s.dt >= '2024-01-31' AND NOT EXISTS (SELECT 1 FROM carts c WHERE c.cid = v.cid AND c.dt = v.dt AND NOT (c.dt > '2024-01-31') AND concat(c.dt) >= '2024-01-31') AND v.dt >= '2024-01-31';
