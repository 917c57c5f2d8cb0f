SELECT k.cid, k.url, c.region FROM clicks k JOIN customers c USING (cid);
SELECT k.cid, c.cid AS known, k.url, c.region FROM clicks k FULL JOIN customers c USING (cid);
