-- flags: --select tune --tez --hive-version 4.0
CREATE TABLE everyone AS SELECT cid FROM customers UNION ALL SELECT cid FROM orders;
