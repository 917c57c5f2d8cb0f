-- flags: -O --select semi-join
CREATE TABLE shelves (cid INT, qty INT) PARTITIONED BY (dt STRING);
CREATE TABLE baskets (cid INT) PARTITIONED BY (dt STRING);

-- The optimizer joins by the key that both arms have, and so meets cid = 1 and cid > 1.
SELECT s.qty
FROM shelves s
JOIN clicks c ON (s.cid = c.cid AND c.url IS NOT NULL OR s.cid = c.cid) AND c.cid = 1
JOIN (SELECT DISTINCT cid FROM baskets WHERE cid > 1) b ON s.cid = b.cid;

-- It is also a join on other keys than those of the grouping.
SELECT o.oid
FROM shelves s
JOIN orders o ON s.qty = o.cid OR s.qty = o.cid AND o.amount = 1
JOIN (SELECT cid, dt FROM baskets GROUP BY cid, dt) b ON s.cid = b.cid AND s.dt = b.dt;
