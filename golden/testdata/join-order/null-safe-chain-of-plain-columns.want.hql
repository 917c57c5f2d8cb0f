SELECT k.url, o.amount, c.region FROM customers c JOIN orders o ON o.cid = c.cid JOIN clicks k ON k.cid <=> o.cid;
