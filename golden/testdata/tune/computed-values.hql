-- flags: --select tune --hive-version 2.3
CREATE TABLE packed (n INT) STORED AS ORC;
SELECT count(*) FROM packed WHERE n > 1 + 1;
SELECT sum(n * 2) FROM packed;
