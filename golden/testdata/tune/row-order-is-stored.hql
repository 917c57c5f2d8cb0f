-- flags: --select tune --hive-version 4.0 --hiveconf hive.auto.convert.join=false
CREATE TABLE paired AS SELECT o.oid FROM customers c JOIN orders o ON c.cid = o.cid;
SELECT oid FROM paired LIMIT 2;
