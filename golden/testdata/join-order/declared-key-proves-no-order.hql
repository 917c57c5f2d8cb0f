SELECT o.oid, k.url FROM clicks k JOIN orders o ON k.cid = o.cid ORDER BY o.oid LIMIT 3;
