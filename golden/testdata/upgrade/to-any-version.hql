-- flags: --from-hive 2.3 --select upgrade
-- no-hive: it keeps a setting that Hive 4 refuses
SET hive.optimize.sort.dynamic.partition=true;
SELECT cid AS application FROM customers ORDER BY region;
