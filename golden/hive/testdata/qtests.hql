-- The tables that Hive's own tests take for granted, with made-up rows: keys that repeat, that match nothing and that are NULL.
CREATE TABLE src (key STRING, value STRING);
INSERT INTO src SELECT key, concat('val_', key) FROM (SELECT explode(split('0,0,0,2,4,5,5,8,10,12,12,66,86,98,98,100,100,128,150,238', ',')) AS key) k;
CREATE TABLE src1 (key STRING, value STRING);
INSERT INTO src1 VALUES ('238', 'val_238'), ('98', 'val_98'), ('66', 'val_66'), ('128', ''), ('', 'val_5'), ('', ''), (NULL, NULL), ('7', 'val_7');
CREATE TABLE srcpart (key STRING, value STRING) PARTITIONED BY (ds STRING, hr STRING);
INSERT INTO srcpart PARTITION (ds = '2008-04-08', hr = '11') SELECT * FROM src;
INSERT INTO srcpart PARTITION (ds = '2008-04-08', hr = '12') SELECT * FROM src1;
INSERT INTO srcpart PARTITION (ds = '2008-04-09', hr = '11') SELECT * FROM src1;
CREATE TABLE part (p_partkey INT, p_name STRING, p_mfgr STRING, p_brand STRING, p_type STRING, p_size INT, p_container STRING, p_retailprice DOUBLE, p_comment STRING);
INSERT INTO part SELECT key, value, concat('Manufacturer#', pmod(cast(key AS INT), 3)), value, value, key, value, key, value FROM src;
