SELECT k.url, i.sku, c.region
FROM customers c
JOIN orders o ON o.cid = c.cid
JOIN items i ON o.oid = i.oid
JOIN clicks k ON k.cid = o.cid;
