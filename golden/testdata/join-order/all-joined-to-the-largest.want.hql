SELECT k.url, o.oid, c.region
FROM customers c
JOIN orders o ON c.cid = o.cid AND o.amount > 2
JOIN clicks k ON k.cid = c.cid;
