-- flags: --select storage-format --unsafe --storage-format parquet
-- not-on-3: it cannot read Parquet with GZip from the local file system
CREATE TABLE copied STORED AS TEXTFILE AS SELECT cid FROM customers;
