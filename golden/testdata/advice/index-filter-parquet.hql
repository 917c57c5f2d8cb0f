-- flags: --select sort-on-insert
CREATE TABLE packed (code CHAR(5)) STORED AS PARQUET;
INSERT INTO packed VALUES ('a');
SELECT code FROM packed WHERE code = 'a';
