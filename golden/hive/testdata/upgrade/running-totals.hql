SELECT oid, sum(amount) OVER w AS so_far, lag(oid) OVER (ORDER BY cid DESC, oid) AS earlier
FROM orders
WINDOW w AS (ORDER BY cid)
ORDER BY oid;
SELECT cid FROM (SELECT cid FROM orders UNION ALL SELECT cid FROM customers) u SORT BY cid DESC LIMIT 2;
