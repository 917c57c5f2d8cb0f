-- flags: --from-hive 1.2 --hive-version 4.1 --select upgrade
-- input-fails
SET mapreduce.job.reduces=2;
  -- for the old index
SELECT cid AS `time` FROM customers;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
