SELECT k.url, i.sku, c.region
FROM clicks k
JOIN orders o ON k.cid = o.cid
JOIN items i ON o.oid = i.oid
JOIN customers c ON o.cid = c.cid;
