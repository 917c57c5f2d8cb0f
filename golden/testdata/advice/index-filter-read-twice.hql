-- flags: --select sort-on-insert
CREATE TABLE packed (n INT) STORED AS ORC;
INSERT INTO packed VALUES (1), (2);
SELECT n FROM packed WHERE n = 1 UNION ALL SELECT n FROM packed WHERE n = 2;
