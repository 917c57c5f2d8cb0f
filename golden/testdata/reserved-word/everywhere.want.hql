-- input-fails
CREATE TABLE logins (`user` STRING, detail STRUCT<`timestamp`:INT, ok:BOOLEAN>) PARTITIONED BY (`date` STRING);
SELECT l.`user`, l.detail.`timestamp` AS `Rows`, date '2024-02-01' AS since, CAST(NULL AS timestamp) AS never
FROM logins l
WHERE `Date` = '2024-02-01';
