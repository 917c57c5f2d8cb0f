-- flags: -O --select restructure
-- Hive 2.3 fails to plan each of the first four in its other shape.
SELECT CASE WHEN cid = 1 THEN url END AS first_url, count(DISTINCT cid + 1) AS n, count(DISTINCT if(url > 'a', cid + 1, NULL)) AS later
FROM clicks WHERE cid = 2 GROUP BY CASE WHEN cid = 1 THEN url END;

SELECT k.url FROM clicks k JOIN (SELECT DISTINCT cid FROM orders WHERE cid = 1) o ON k.cid = o.cid;

WITH spend AS (SELECT c.cid, count(*) AS n FROM customers c JOIN orders o ON c.cid = o.cid WHERE c.cid = 1 GROUP BY c.cid)
INSERT INTO sorted_action SELECT cid, n FROM spend WHERE n < 3 UNION ALL SELECT cid, n FROM spend WHERE n > 5;

SELECT url, count(DISTINCT cid) AS n, count(DISTINCT if(cid > 1, cid, NULL)) AS later FROM clicks WHERE url IS NULL GROUP BY url;

-- As written it is planned without the optimizer, and counts the repeated set twice.
SELECT count(DISTINCT o.oid) AS n, count(DISTINCT if(k.n < 6, o.oid, NULL)) AS few
FROM orders o LEFT JOIN (SELECT cid, count(*) AS n FROM clicks GROUP BY cid GROUPING SETS ((cid), (cid))) k ON o.cid = k.cid
GROUP BY o.cid HAVING count(*) > 0;
