-- flags: --select sort-on-insert
CREATE TABLE packed (n INT) STORED AS ORC;
INSERT INTO packed SELECT cid AS n FROM clicks SORT BY n;
SELECT n FROM packed WHERE n = 1 UNION ALL SELECT n FROM packed WHERE n = 2;
