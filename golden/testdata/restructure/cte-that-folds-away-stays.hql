-- flags: -O --select reuse-cte --unsafe --hive-version 4.1
WITH summary AS (SELECT u.cid, count(c.sku) AS skus, count(*) AS n FROM customers u LEFT JOIN carts c ON u.cid = c.cid WHERE u.cid = 1 GROUP BY u.cid)
SELECT a.cid, a.skus, b.n FROM summary a JOIN summary b ON a.cid = b.cid + 1;
