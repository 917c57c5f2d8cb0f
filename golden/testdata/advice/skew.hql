-- flags: --select skew
SELECT 1 FROM customers a JOIN customers b ON a.region = b.region;
SELECT cid, region AS area FROM customers CLUSTER BY area;
CREATE TABLE flags (cid INT, paid BOOLEAN);
SELECT cid, paid FROM flags DISTRIBUTE BY paid;
-- None of these:
SELECT 1 FROM customers c JOIN regions r ON c.region = r.region;
SELECT 1 FROM customers a JOIN customers b ON a.region = b.region AND a.cid = b.cid;
SELECT 1 FROM orders o JOIN clicks k ON o.cid = k.cid;
-- A lower limit:
SET hive.skewjoin.key=50;
SELECT 1 FROM orders o, clicks k WHERE o.cid = k.cid;
