-- flags: --from-hive 1.2 --hive-version 4.1 --select upgrade
-- input-fails
SET hive.enforce.bucketing=true;
SET mapreduce.job.reduces=2; SET hive.stats.fetch.partition.stats=true;
  set hive.optimize.index.groupby=true; -- for the old index
SELECT cid AS time FROM customers;
SET hive.optimize.sort.dynamic.partition=false;
