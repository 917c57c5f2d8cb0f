-- flags: --select join-order
-- In one order Hive 3.1 loses the last customer of the window.
SELECT k.cid, w.n
FROM (SELECT cid, count(*) OVER (PARTITION BY cid) AS n FROM orders WHERE amount > 1) w
JOIN (SELECT DISTINCT cid FROM clicks) k ON k.cid = w.cid;
-- It may lose every row of a grouped union.
SELECT u.cid, k.cid AS other
FROM (SELECT cid, oid FROM orders UNION SELECT cid, stars FROM reviews) u
JOIN (SELECT DISTINCT cid FROM clicks) k ON k.cid = u.cid;
-- The rows of a ROLLUP are parted by the kind of subtotal too.
SELECT r.n, s.spent
FROM (SELECT cid, count(*) AS n FROM clicks GROUP BY cid WITH ROLLUP) r
JOIN spending s ON s.cid = r.cid;
