-- flags: --select partition-filter
SET hive.convert.join.bucket.mapjoin.tez=false;
-- With the plain day in ON, Hive 2.3 and 3.1 make n.note a constant, and then fail on the OR.
FROM legacy_notes n
JOIN customers c ON n.cid = c.region AND (n.note >= 20240201 OR c.cid = 1)
JOIN visits v ON v.page = n.cid AND n.note = v.dt
INSERT INTO reviews SELECT v.cid, c.cid WHERE v.dt = '2024-01-31'
INSERT INTO items SELECT v.cid, n.note WHERE v.dt = '2024-01-31';
