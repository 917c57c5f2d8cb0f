-- flags: -O --select merge-scans
WITH seen AS (
  -- the front page
  SELECT cid, count(*) AS homes FROM visits WHERE dt = '2024-02-01' AND page = 'home' GROUP BY cid
), bought AS (
  SELECT cid, count(*) AS buys FROM orders GROUP BY cid
), lost AS (
  -- the manual
  SELECT cid, count(*) AS helps FROM visits WHERE dt IN ('2024-01-31', '2024-02-01') AND page = 'help' GROUP BY cid
)
SELECT cid, sum(buys) AS buys, sum(homes) AS homes, sum(helps) AS helps
FROM (
  SELECT cid, buys, 0 AS homes, 0 AS helps FROM bought
  UNION ALL
  SELECT cid, 0 AS buys, homes, 0 AS helps FROM seen
  UNION ALL
  SELECT cid, 0 AS buys, 0 AS homes, helps FROM lost
) padded
GROUP BY cid;
