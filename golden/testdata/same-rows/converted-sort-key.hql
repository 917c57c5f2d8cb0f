-- cid is an INT here and a STRING in the table, so Hive 4.1 would drop the SORT BY.
CREATE TABLE labels (cid STRING, url STRING) PARTITIONED BY (part STRING);
INSERT OVERWRITE TABLE labels PARTITION (part) SELECT cid, url, substr(url, 1, 1) AS part FROM clicks ORDER BY cid, url;
