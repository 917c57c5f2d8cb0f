SELECT k.url, o.amount, c.region FROM clicks k JOIN orders o ON k.cid <=> o.cid JOIN customers c ON o.cid = c.cid;
