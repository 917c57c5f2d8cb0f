-- flags: --unsafe
-- no-hive: the fix reads other partitions, which TestSilentFaults shows
SET hivevar:day=2024-02-01;
SELECT page FROM visits WHERE dt = ${day};
SELECT cid FROM beats WHERE dt = 2024-02-01 AND hr IN (21, 23);
