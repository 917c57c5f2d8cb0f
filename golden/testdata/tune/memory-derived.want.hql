-- flags: --select memory-settings --tez --yarn-max-mb 8192 --node-cores 16 --node-memory-mb 49152
SET tez.am.resource.memory.mb=8192;
SET hive.tez.container.size=3072;
SET hive.tez.java.opts=-Xmx2457m;
SELECT cid, count(*) FROM orders GROUP BY cid;
