-- flags: --unsafe
SET parquet.compression=SNAPPY;
CREATE TABLE packed (cid INT) STORED AS PARQUET TBLPROPERTIES ("parquet.compression"="GZIP");
ALTER TABLE packed SET TBLPROPERTIES ('orc.compress'='NONE');
ALTER TABLE packed SET TBLPROPERTIES ('parquet.compress'='GZIP', 'parquet.compression'='GZIP');
