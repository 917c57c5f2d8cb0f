-- flags: --select sort-on-insert
CREATE TABLE packed (code CHAR(5)) STORED AS PARQUET;
INSERT INTO packed SELECT url AS code FROM clicks SORT BY code;
SELECT code FROM packed WHERE code = 'a';
