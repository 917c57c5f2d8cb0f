-- flags: --unsafe
SET parquet.compress=SNAPPY;
CREATE TABLE packed (cid INT) STORED AS PARQUET TBLPROPERTIES ("PARQUET.COMPRESS"="GZIP");
ALTER TABLE packed SET TBLPROPERTIES ('orc.compression'='NONE');
ALTER TABLE packed SET TBLPROPERTIES ('parquet.compress'='GZIP', 'parquet.compression'='GZIP');
