-- Each line is a script of its own, over the acceptance tables.

-- reserved-word
SELECT cid AS date FROM orders;
SELECT cid AS time FROM orders;
SELECT cid AS partialscan FROM orders;
SELECT cid AS `date`, date '2024-02-01' FROM orders;

-- setting
SET hive.exec.paralel=true;
SET hiveconf:hive.Exec.parallel=true;
SET hivevar:hive.exec.paralel=true;
SET hive.conf.validation=false; SET hive.exec.paralel=true;
SET hive.enforce.bucketing=true;
SET hive.exec.orc.default.stripe.size=67108864;
SET hive.stats.fetch.partition.stats=true;
SET hive.default.nulls.last=false;
hive.exec.parallel=true;

-- partition-spec
INSERT INTO hits PARTITION (year=1, month=1, day=1) SELECT 1, NULL;
INSERT INTO hits PARTITION (DAY=1, month=1, year=1) SELECT 1, NULL;
INSERT INTO hits PARTITION (year=1, month=1, pt_day=1) SELECT 1, NULL;
INSERT INTO hits PARTITION (year=1, month=1) SELECT 1, NULL;
INSERT INTO hits PARTITION (year=1, month) SELECT 1, NULL, 1;
INSERT INTO hits PARTITION (year=1, month) SELECT 1, NULL, 1, 1;
SET hive.exec.dynamic.partition.mode=nonstrict; INSERT INTO hits PARTITION (year) SELECT 1, NULL, 1, 1, 1;
SET hive.exec.dynamic.partition.mode=nonstrict; INSERT INTO hits PARTITION (year) SELECT 1, NULL, 1;
INSERT INTO hits PARTITION (year=1, month, day=1) SELECT 1, NULL, 1;
INSERT INTO hits PARTITION (year=1, month, day) SELECT 1, NULL, 1, 1;
INSERT INTO hits PARTITION (year, month, day) SELECT 1, NULL, 1, 1, 1;
INSERT INTO hits SELECT 1, NULL, 1, 1, 1;
INSERT INTO orders PARTITION (dt='d') SELECT 1, 2, 3;
ALTER TABLE hits ADD PARTITION (year=1, month=1);
SET hive.exec.dynamic.partition.mode=strict; INSERT INTO carts PARTITION (dt) SELECT 1, 'x', 'd';
SET hive.exec.dynamic.partition.mode=nonstrict; INSERT INTO carts PARTITION (dt) SELECT 1, 'x', 'd';
SET hive.exec.dynamic.partition=false; INSERT INTO hits PARTITION (year=1, month=1, day) SELECT 1, NULL, 1;

-- strict-mode
SET hive.mapred.mode=strict; SELECT page FROM visits WHERE cid = 1;
SET hive.mapred.mode=strict; SELECT page FROM visits LIMIT 1;
SET hive.mapred.mode=strict; SELECT page FROM visits WHERE dt IS NOT NULL;
SET hive.mapred.mode=strict; SELECT v.page FROM visits v JOIN carts c ON v.dt = c.dt AND v.cid = c.cid WHERE v.dt = 'd';
SET hive.mapred.mode=strict; SELECT v.page FROM visits v JOIN carts c ON v.cid = c.cid WHERE v.dt = 'd';
SET hive.mapred.mode=strict; CREATE VIEW v AS SELECT page FROM visits;
SET hive.mapred.mode=strict; CREATE VIEW v AS SELECT o.cid FROM orders o, clicks k;
SET hive.mapred.mode=strict; SELECT cid FROM orders ORDER BY cid;
SET hive.mapred.mode=strict; SELECT cid FROM orders ORDER BY cid LIMIT 1;
SET hive.mapred.mode=strict; SELECT cid FROM (SELECT cid FROM orders ORDER BY cid) o;
SET hive.mapred.mode=strict; SELECT o.cid FROM orders o, clicks k;
SET hive.mapred.mode=strict; SELECT o.cid FROM orders o JOIN clicks k ON o.cid < k.cid;
SET hive.mapred.mode=strict; SELECT o.cid FROM orders o CROSS JOIN (SELECT max(cid) AS m FROM clicks) k;
SET hive.mapred.mode=strict; SELECT o.cid FROM orders o, clicks k WHERE o.cid = k.cid;
SET hive.mapred.mode=strict; SELECT url FROM clicks WHERE CAST(cid AS BIGINT) = url;
SET hive.mapred.mode=strict; SELECT url FROM clicks WHERE CAST(cid AS BIGINT) > CAST(url AS DOUBLE);
SET hive.mapred.mode=strict; SELECT url FROM clicks WHERE CAST(cid AS BIGINT) = '1';
SET hive.mapred.mode=strict; SELECT n FROM (SELECT count(*) AS n FROM clicks) k WHERE n = '1';
SET hive.mapred.mode=strict; SELECT url FROM clicks WHERE cid = url;
SET hive.mapred.mode=strict; SELECT k.url FROM clicks k JOIN orders o ON CAST(o.cid AS BIGINT) = k.url;
