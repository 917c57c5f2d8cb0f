-- flags: --select partition-filter
-- no-hive: it only shows that a grouping with no FROM can be read
SELECT v.page, one.n FROM visits v CROSS JOIN (SELECT 1 AS n GROUP BY n WITH ROLLUP) one WHERE to_date(v.ts) = '2024-01-31' AND v.dt IS NOT NULL;
