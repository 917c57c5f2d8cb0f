SELECT k.url FROM (SELECT cid FROM customers UNION ALL SELECT cid FROM reviews) u JOIN clicks k ON k.cid = u.cid;
