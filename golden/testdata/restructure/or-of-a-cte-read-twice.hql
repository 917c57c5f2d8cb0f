-- flags: -O --select count-distinct --hive-version 4.1
WITH seen AS (
  SELECT cid, count(DISTINCT if(cid = 2 OR url <= 'c', NULL, url)) AS others, count(DISTINCT if(cid > 1, url, NULL)) AS later
  FROM clicks WHERE cid IN (1, 2, 5) GROUP BY cid
)
SELECT a.cid, a.later, b.others FROM seen a JOIN seen b ON a.cid = b.cid + 1;
