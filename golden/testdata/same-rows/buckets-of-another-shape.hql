-- flags: -O --hive-version 3.1 --select union-all,or-join
-- As written, Hive 3.1 takes the rows of the UNION to be parted by the tag.
SELECT u.tag, u.cid, z.most
FROM (SELECT 1 AS tag, cid FROM orders GROUP BY cid UNION SELECT 7 AS tag, cid FROM clicks GROUP BY cid) u
LEFT JOIN (SELECT cid, max(items) AS most FROM carts GROUP BY cid) z ON u.tag = z.cid;

-- It takes a join on no key to be on the buckets.
SELECT k.card, o.oid FROM cards k JOIN orders o ON k.cid = o.cid OR k.cid = o.oid;
