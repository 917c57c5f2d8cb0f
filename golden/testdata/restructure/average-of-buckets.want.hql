-- flags: -O --select merge-scans --hive-version 2.3
CREATE TABLE passes (cid INT, points INT) CLUSTERED BY (cid) SORTED BY (cid) INTO 2 BUCKETS;
INSERT INTO passes VALUES (1, 2), (1, 5), (2, 7), (NULL, 1);

SELECT a.cid, a.total, b.mean
FROM (SELECT cid, sum(points) AS total FROM passes GROUP BY cid) a
LEFT JOIN (SELECT cid, avg(points) AS mean FROM passes WHERE points > 2 GROUP BY cid) b ON a.cid = b.cid;

SELECT a.cid, a.total, a.most
FROM (
  SELECT
    cid,
    sum(points) AS total,
    max(CASE WHEN points > 2 AND cid IS NOT NULL THEN points END) AS most
  FROM passes
  GROUP BY cid
) a;
