SELECT k.cid, k.url, c.region FROM customers c JOIN clicks k USING (cid);
SELECT k.cid, c.cid AS known, k.url, c.region FROM customers c FULL JOIN clicks k USING (cid);
