-- flags: --select storage-format --unsafe
CREATE EXTERNAL TABLE feed (line STRING) LOCATION '/feed';
CREATE TABLE csv (line STRING) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde';
CREATE TABLE staging (line STRING);
LOAD DATA INPATH '/in' INTO TABLE staging;
CREATE TEMPORARY TABLE scratch (cid INT);
CREATE TABLE columnar (cid INT) STORED AS ORC;
SET hive.default.fileformat=ORC;
CREATE TABLE by_default (cid INT);
