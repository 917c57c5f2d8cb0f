-- flags: --partition-filter "(dt > '2024-01-31' OR dt = '2024-01-31' AND hr >= '22') AND (dt < '2024-02-01' OR dt = '2024-02-01' AND hr < '02')"
SET hive.strict.checks.cartesian.product=false;
SELECT b.ts, c.region FROM customers c JOIN (SELECT * FROM beats WHERE (dt > '2024-01-31' OR dt = '2024-01-31' AND hr >= '22') AND (dt < '2024-02-01' OR dt = '2024-02-01' AND hr < '02')) b ON b.cid = c.cid;
SELECT ts FROM beats WHERE (dt > '2024-01-31' OR dt = '2024-01-31' AND hr >= '22') AND (dt < '2024-02-01' OR dt = '2024-02-01' AND hr < '02');
SELECT ts FROM (SELECT * FROM beats WHERE (dt > '2024-01-31' OR dt = '2024-01-31' AND hr >= '22') AND (dt < '2024-02-01' OR dt = '2024-02-01' AND hr < '02')) beats WHERE beats.cid NOT IN (SELECT o.oid FROM orders o WHERE o.oid > 3);
