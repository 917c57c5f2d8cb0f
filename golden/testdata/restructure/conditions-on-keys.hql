-- flags: -O --select merge-scans
-- not-on-3: in local mode it never ends the first query as written
-- Hive carried the first subquery's bound over the join, so it still prunes.
SELECT a.dt, a.n, b.n AS home
FROM (SELECT dt, count(*) AS n FROM visits WHERE dt >= '2024-02-01' GROUP BY dt) a
LEFT JOIN (SELECT dt, count(*) AS n FROM visits WHERE page = 'a' GROUP BY dt) b ON a.dt = b.dt;

-- That of an optional side drops no row.
SELECT a.cid, a.n, b.n AS later
FROM (SELECT cid, count(*) AS n FROM orders GROUP BY cid) a
LEFT JOIN (SELECT cid, count(*) AS n FROM orders WHERE cid > 1 GROUP BY cid) b ON a.cid = b.cid;

SELECT a.cid, a.n, b.n AS large
FROM (SELECT cid, count(*) AS n FROM orders WHERE cid < 5 GROUP BY cid) a
JOIN (SELECT cid, count(*) AS n FROM orders WHERE cid > 1 AND amount > cid GROUP BY cid) b ON a.cid = b.cid;
