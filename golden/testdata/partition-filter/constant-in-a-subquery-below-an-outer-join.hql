SET hive.convert.join.bucket.mapjoin.tez=false;
-- Hive 3.1 fails once it knows that the subquery a has one day.
SELECT a.sku, o.oid
FROM (SELECT cid, sku, dt FROM carts LATERAL VIEW OUTER explode(array(cid, cid)) x AS n) a
JOIN visits v ON v.cid = a.cid AND a.dt = v.dt
RIGHT JOIN orders o ON v.cid = o.cid AND v.dt >= '2024-01-31'
WHERE a.dt = '2024-01-31';
