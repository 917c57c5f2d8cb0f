-- flags: -O --select restructure --unsafe
-- Hive 2.3 fails to plan each of these in its other shape.
SELECT CASE WHEN cid = 1 THEN url END AS first_url, count(DISTINCT cid + 1) AS n, count(DISTINCT if(url > 'a', cid + 1, NULL)) AS later
FROM clicks WHERE cid = 2 GROUP BY CASE WHEN cid = 1 THEN url END;

SELECT k.url FROM clicks k JOIN (SELECT DISTINCT cid FROM orders WHERE cid = 1) o ON k.cid = o.cid;

WITH spend AS (SELECT c.cid, count(*) AS n FROM customers c JOIN orders o ON c.cid = o.cid WHERE c.cid = 1 GROUP BY c.cid)
INSERT INTO sorted_action SELECT cid, n FROM spend WHERE n < 3 UNION ALL SELECT cid, n FROM spend WHERE n > 5;
