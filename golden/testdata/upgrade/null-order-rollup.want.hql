-- flags: --from-hive 2.3 --hive-version 4.0
SELECT 'all' AS k, count(*) AS n FROM orders GROUP BY 'all' WITH ROLLUP ORDER BY k NULLS FIRST LIMIT 1;
