-- flags: -O --select merge-scans
SELECT a.cid, a.n, b.matches, b.latest
FROM (SELECT cid, count(*) AS n FROM clicks GROUP BY cid) a
LEFT JOIN (SELECT cid, count(*) AS matches, max(url) AS latest FROM clicks WHERE url RLIKE '^h.*e' GROUP BY cid) b ON a.cid = b.cid;

SELECT a.cid, a.n, b.matches
FROM (SELECT cid, count(*) AS n FROM clicks GROUP BY cid) a
LEFT JOIN (SELECT cid, count(*) AS matches FROM clicks WHERE url RLIKE '^h.*e' GROUP BY cid) b ON a.cid = b.cid;
