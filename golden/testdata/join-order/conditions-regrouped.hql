SELECT k.url, o.oid
FROM clicks k
JOIN orders o ON k.cid = o.cid
JOIN customers c ON o.cid = c.cid AND (c.region = 'north' OR k.url = 'a');
