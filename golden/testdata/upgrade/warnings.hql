-- flags: --from-hive 1.2 --hive-version 4.0 --ignore rewrites,null-order
SET hive.warehouse.subdir.inherit.perms=true;
SET hive.strict.checks.large.query=false;
SET hive.stats.atomic=true;
SELECT '${hiveconf:hive.stats.atomic}';
SELECT CAST(millis AS TIMESTAMP), CAST(millis / 1000 AS TIMESTAMP) FROM taps;
SELECT bigint(ts), CAST(ts AS DECIMAL(20,3)), CAST(page AS TIMESTAMP) FROM visits;
SELECT page FROM (SELECT page FROM visits ORDER BY ts) v LIMIT 3;
SELECT count(*) FROM (SELECT page FROM visits ORDER BY ts) v;
SELECT collect_list(page) FROM (SELECT cid, page FROM visits DISTRIBUTE BY cid SORT BY cid, page) v GROUP BY cid;
CREATE VIEW latest AS SELECT page FROM visits ORDER BY ts DESC;
SELECT page, count(*) FROM visits GROUP BY page ORDER BY 2 DESC LIMIT 3;
SELECT greatest(cid, 0), to_date(ts), GROUPING__ID FROM visits WHERE to_date(ts) = '2024-02-01' GROUP BY cid, ts WITH ROLLUP;
DROP INDEX IF EXISTS by_customer ON orders;
SHOW FORMATTED INDEXES ON orders;
CREATE TABLE totals (cid INT);
CREATE EXTERNAL TABLE feed (cid INT);
