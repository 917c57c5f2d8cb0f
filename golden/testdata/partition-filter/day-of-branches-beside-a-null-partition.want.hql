-- flags: --select partition-filter --hive-version 4.1
-- With v.dt as a constant, Hive would compare it with the name of a NULL partition of refunds.
FROM (SELECT * FROM visits WHERE concat(dt) = '2024-01-31') v
LEFT JOIN refunds r ON v.cid = r.cid AND v.dt < r.dt
INSERT INTO sink PARTITION (tag = 'a') SELECT v.cid, r.refund WHERE v.dt = '2024-01-31'
INSERT INTO sink PARTITION (tag = 'b') SELECT r.refund, v.cid WHERE v.dt = '2024-01-31';
