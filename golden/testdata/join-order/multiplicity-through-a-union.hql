SELECT k.url FROM clicks k JOIN (SELECT cid FROM customers UNION ALL SELECT cid FROM reviews) u ON k.cid = u.cid;
