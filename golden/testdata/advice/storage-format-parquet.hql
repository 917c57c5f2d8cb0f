-- flags: --select storage-format --unsafe --storage-format parquet
CREATE TABLE copied STORED AS TEXTFILE AS SELECT cid FROM customers;
