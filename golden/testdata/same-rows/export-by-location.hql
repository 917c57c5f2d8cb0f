-- A sorted CREATE TABLE AS into a named folder is an export.
CREATE TABLE model_in ROW FORMAT DELIMITED FIELDS TERMINATED BY ' ' STORED AS TEXTFILE LOCATION '/exports/model_in' AS SELECT oid, amount FROM orders ORDER BY oid;
