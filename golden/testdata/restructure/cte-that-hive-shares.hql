-- flags: -O --select reuse-cte --unsafe --hive-version 4.1
-- Both readers get the same plan, which Hive runs once.
WITH spend AS (SELECT c.region, sum(o.amount) AS total FROM customers c JOIN orders o ON c.cid = o.cid GROUP BY c.region)
SELECT region, total FROM spend WHERE total < 5 UNION ALL SELECT region, total FROM spend WHERE total > 9;

WITH spend AS (SELECT c.region, sum(o.amount) AS total FROM customers c JOIN orders o ON c.cid = o.cid GROUP BY c.region)
SELECT region, total FROM spend WHERE region > 'o' UNION ALL SELECT region, total FROM spend WHERE total > 9;

WITH spend AS (SELECT c.region, sum(o.amount) AS total, count(*) AS n FROM customers c JOIN orders o ON c.cid = o.cid GROUP BY c.region)
SELECT region, total FROM spend UNION ALL SELECT region, n FROM spend;
