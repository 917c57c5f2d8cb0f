-- flags: --select partition-filter
-- Only the first has a grand total, which Hive leaves out where no partition is left.
SELECT cid, page, count(*) AS n FROM visits WHERE ts >= '2030-01-01 00:00:00' GROUP BY cid, page GROUPING SETS ((cid, page), ());
SELECT cid, page, count(*) AS n FROM visits WHERE ts >= '2030-01-01 00:00:00' GROUP BY cid, page GROUPING SETS ((cid, page), (cid));
