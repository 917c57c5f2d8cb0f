-- flags: --select memory-settings --tez --yarn-max-mb 8192 --node-cores 16 --node-memory-mb 49152
SELECT cid, count(*) FROM orders GROUP BY cid;
