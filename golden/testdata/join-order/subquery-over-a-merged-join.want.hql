-- Without its optimizer, Hive 2.3 and 3.1 cannot find a table that has moved to the third place.
SELECT k.url FROM clicks k JOIN orders o ON k.cid = o.cid JOIN customers c ON o.cid = c.cid WHERE k.cid IN (SELECT r.cid FROM reviews r);
SELECT k.url FROM clicks k JOIN orders o ON k.cid = o.cid JOIN customers c ON o.cid = c.cid WHERE EXISTS (SELECT 1 FROM reviews r WHERE r.cid = k.cid);
SELECT k.url FROM customers c JOIN orders o ON o.cid = c.cid JOIN clicks k ON k.cid = o.cid WHERE c.cid IN (SELECT r.cid FROM reviews r);
SELECT k.url FROM clicks k JOIN orders o ON k.cid = o.cid AND o.amount > 1 JOIN customers c ON o.cid = c.cid WHERE c.cid IN (SELECT r.cid FROM reviews r);
