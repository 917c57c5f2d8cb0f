SELECT k.url FROM clicks k LEFT JOIN orders o ON k.cid = o.cid JOIN customers c ON o.cid = c.cid;
