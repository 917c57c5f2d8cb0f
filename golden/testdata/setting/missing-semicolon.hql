-- flags: --unsafe
-- no-hive: the fix makes a statement run, which TestSilentFaults shows
SET hivevar:day=2024-02-01
set mapreduce.job.reduces=2
-- the day's pages
SELECT page AS date FROM visits WHERE dt = '${day}';
