-- flags: --select tune --tez --hive-version 4.0 --hiveconf hive.auto.convert.join=false
SELECT c.cid FROM customers c JOIN orders o ON c.cid = o.cid;
SELECT collect_list(o.oid) FROM customers c JOIN orders o ON c.cid = o.cid;
