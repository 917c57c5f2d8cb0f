-- flags: --select partition-filter
-- Hive 4.1 does not read hits for this, but would beside a subquery around visits.
FROM (SELECT DISTINCT cid FROM hits) h
RIGHT JOIN visits v ON h.cid = v.cid
INSERT INTO sink PARTITION (tag = 'a') SELECT v.cid, 0 WHERE v.dt < '2024-01-31'
INSERT INTO sink PARTITION (tag = 'b') SELECT 0, v.cid WHERE v.dt <= '2024-01-31';
