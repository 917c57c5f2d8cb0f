-- flags: -O --select merge-scans
-- As written, Hive 2.3 keeps only the groups that both a and b have.
SELECT a.n, b.n AS small, c.n AS large
FROM (SELECT cid, count(*) AS n FROM orders WHERE cid > 1 GROUP BY cid) a
FULL JOIN (SELECT cid, count(*) AS n FROM orders WHERE cid < 3 AND amount < 9 GROUP BY cid) b ON a.cid = b.cid
JOIN (SELECT cid, count(*) AS n FROM orders WHERE amount > 2 GROUP BY cid) c ON coalesce(a.cid, b.cid) = c.cid;
