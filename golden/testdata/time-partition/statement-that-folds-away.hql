-- Hive 3.1 reads nothing for these, until they have more conditions.
SELECT * FROM (SELECT h.cid, count(*) AS n FROM (SELECT cid, ts FROM hits WHERE cid IS NULL) h WHERE h.ts > '2024-02-01 22:00:00' GROUP BY h.cid) w WHERE w.cid IS NOT NULL;
SELECT * FROM (SELECT h.day, 'k' AS tag FROM hits h JOIN orders o ON h.cid = o.cid WHERE to_date(h.ts) = '2024-02-01') w WHERE w.tag IS NULL;
