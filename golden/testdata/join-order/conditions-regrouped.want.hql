SELECT k.url, o.oid
FROM customers c
JOIN orders o ON o.cid = c.cid
JOIN clicks k ON k.cid = o.cid AND (c.region = 'north' OR k.url = 'a');
