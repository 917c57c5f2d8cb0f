-- flags: --select tune --hive-version 4.1 --tez
SELECT a.cid FROM one a JOIN two b ON a.cid = b.cid JOIN three c ON a.cid = c.cid;
