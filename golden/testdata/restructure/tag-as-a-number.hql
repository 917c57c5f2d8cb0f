-- flags: -O --select merge-scans
-- No tag is a number, so Hive may read nothing at all.
SELECT u.n
FROM (
  SELECT 'all' AS tag, count(*) AS n FROM carts
  UNION ALL
  SELECT 'large' AS tag, count(*) AS n FROM carts WHERE cid > 1
) u
JOIN customers c ON CAST(u.tag AS INT) = c.cid;
