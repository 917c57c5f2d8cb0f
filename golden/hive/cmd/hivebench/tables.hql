SET hive.exec.dynamic.partition.mode=nonstrict;
-- Hadoop's own sort buffer, and a poll that costs little beside the jobs.
SET mapreduce.task.io.sort.mb=100;
SET hive.exec.counters.pull.interval=100;
SET mapreduce.job.reduces=8;

CREATE TABLE numbers AS
SELECT a.n * 1000 + b.n AS n FROM (SELECT 1) seed
LATERAL VIEW posexplode(split(space(199), ' ')) a AS n, blank
LATERAL VIEW posexplode(split(space(999), ' ')) b AS n, blank;

-- 200,000 rows each: 100,000 a key, 4 a key, and with one key holding 70%.
CREATE TABLE hot AS SELECT n % 2 AS k, repeat(md5(cast(n AS STRING)), 4) AS payload FROM numbers;
CREATE TABLE mild AS SELECT n % 50000 AS k, repeat(md5(cast(n AS STRING)), 4) AS payload FROM numbers;
CREATE TABLE lopsided AS SELECT if(n % 10 < 7, 0, n) AS k, repeat(md5(cast(n AS STRING)), 4) AS payload FROM numbers;
CREATE TABLE owners AS SELECT n AS k, md5(cast(n AS STRING)) AS name FROM numbers WHERE n < 50000;
CREATE TABLE sink (k INT, payload STRING);

-- 10 partitions of 20,000 rows each.
CREATE TABLE events (k INT, payload STRING, ts TIMESTAMP) PARTITIONED BY (dt STRING);
CREATE TABLE details (k INT, payload STRING) PARTITIONED BY (dt STRING);
INSERT INTO events PARTITION (dt)
SELECT n, md5(cast(n AS STRING)), concat('2024-01-1', n % 10, ' 12:00:00'), concat('2024-01-1', n % 10) FROM numbers;
INSERT INTO details PARTITION (dt) SELECT k, payload, dt FROM events;
