-- flags: -O --select union-all,merge-scans
-- no-hive: the files of an external table outlive the run
CREATE EXTERNAL TABLE totals (days INT, orders BIGINT);

-- As a UNION ALL it would be written to subfolders, but no union is left.
INSERT OVERWRITE TABLE totals
SELECT 1 AS days, count(*) AS orders FROM orders WHERE amount > 5
UNION
SELECT 7 AS days, count(*) AS orders FROM orders WHERE amount > 2;

INSERT OVERWRITE TABLE totals
SELECT 1 AS days, count(*) AS orders FROM orders
UNION
SELECT 7 AS days, count(*) AS orders FROM clicks;
