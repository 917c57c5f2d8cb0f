SELECT k.url, o.oid, c.region
FROM clicks k
JOIN orders o ON k.cid = o.cid AND o.amount > 2
JOIN customers c ON k.cid = c
-- note
.cid;
