-- flags: --unsafe
SET mapreduce.job.reduces=2
SELECT cid FROM customers-- all of them
;
hive.exec.parallel=false /* for now */
