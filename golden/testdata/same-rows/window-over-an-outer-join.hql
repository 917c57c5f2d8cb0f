-- Hive 2.3 returns other columns here, and yet others once the join is mirrored.
SELECT k.url, count(*) OVER (PARTITION BY c.region) AS n FROM clicks k LEFT JOIN customers c ON c.cid = k.cid AND k.url <= c.region;
