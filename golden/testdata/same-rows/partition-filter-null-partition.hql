-- The right result: 1 row.
CREATE TABLE raw (cid INT, d STRING);
INSERT INTO raw VALUES (1, '2024-02-01'), (1, NULL), (2, '2023-12-01');
CREATE TABLE daily_visits (cid INT) PARTITIONED BY (dt STRING);
CREATE TABLE daily_carts (cid INT) PARTITIONED BY (dt STRING);
SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT INTO daily_visits PARTITION (dt) SELECT cid, d FROM raw WHERE d IS NOT NULL;
INSERT INTO daily_carts PARTITION (dt) SELECT cid, d FROM raw;
SELECT v.cid, v.dt, c.dt FROM daily_visits v JOIN daily_carts c ON v.cid = c.cid WHERE c.dt >= v.dt AND v.dt >= '2024-01-01';
