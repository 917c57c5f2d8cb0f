-- flags: --select sort-on-insert
SET hive.exec.dynamic.partition.mode=nonstrict;
CREATE TABLE sorted_visits (page STRING, customer INT) PARTITIONED BY (dt STRING) STORED AS ORC;
INSERT OVERWRITE TABLE sorted_visits PARTITION (dt)
SELECT page, cid, dt
FROM visits;
SELECT page FROM sorted_visits WHERE customer = 1 AND page >= 'h' AND dt = '2024-02-01';
SELECT page FROM (SELECT * FROM sorted_visits) s WHERE customer IN (2, 4);
