-- flags: --select tune --hive-version 2.3 --hiveconf hive.auto.convert.join=false --hiveconf hive.cbo.enable=false
CREATE TABLE packed STORED AS ORC AS SELECT 1 AS cid;
SELECT cid FROM packed; -- only a fetch
SELECT c.cid FROM customers c JOIN orders o ON c.cid = o.cid JOIN packed p ON p.cid = c.cid;
