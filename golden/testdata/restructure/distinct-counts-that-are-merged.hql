-- flags: -O --select merge-scans,count-distinct
SELECT a.page, a.n AS everyone, b.n AS later
FROM (SELECT page, count(DISTINCT cid) AS n FROM visits WHERE dt = '2024-01-31' GROUP BY page) a
LEFT JOIN (SELECT page, count(DISTINCT cid) AS n FROM visits WHERE dt = '2024-01-31' AND cid > 1 GROUP BY page) b ON a.page = b.page;

-- Counts of different values are slower together.
SELECT a.cid, a.n AS amounts, b.n AS large
FROM (SELECT cid, count(DISTINCT amount) AS n FROM orders GROUP BY cid) a
LEFT JOIN (SELECT cid, count(DISTINCT oid) AS n FROM orders WHERE amount > 5 GROUP BY cid) b ON a.cid = b.cid;

-- So are those that get no grouping of their own, which does not hold back the other merge.
SELECT a.amounts, b.amounts AS large, c.n, d.n AS home
FROM (SELECT sum(DISTINCT amount) AS amounts FROM orders) a
CROSS JOIN (SELECT sum(DISTINCT amount) AS amounts FROM orders WHERE oid > 11) b
CROSS JOIN (SELECT count(*) AS n FROM clicks) c
CROSS JOIN (SELECT count(*) AS n FROM clicks WHERE url = 'home') d;

-- No row is in two of these.
SELECT *
FROM (SELECT sum(DISTINCT amount) AS first FROM orders WHERE oid BETWEEN 0 AND 10) a,
  (SELECT sum(DISTINCT amount) AS second FROM orders WHERE oid BETWEEN 11 AND 12) b,
  (SELECT sum(DISTINCT amount) AS third FROM orders WHERE oid BETWEEN 13 AND 14) c,
  (SELECT sum(DISTINCT amount) AS fourth FROM orders WHERE oid > 14) d;
