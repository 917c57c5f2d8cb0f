-- flags: --select storage-format --unsafe --storage-format parquet
CREATE TABLE copied STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='GZIP') AS SELECT cid FROM customers;
