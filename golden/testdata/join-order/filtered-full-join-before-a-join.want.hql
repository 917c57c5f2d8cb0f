SELECT c.region FROM clicks k FULL JOIN customers c ON k.cid = c.cid AND (k.cid > 1 OR k.url = 'a')
WHERE c.region = 'north' AND NOT EXISTS (SELECT 1 FROM orders o WHERE o.cid = c.cid);
SELECT c.region FROM customers c FULL JOIN clicks k ON k.cid = c.cid
WHERE c.region = 'north' AND NOT EXISTS (SELECT 1 FROM orders o WHERE o.cid = c.cid);
