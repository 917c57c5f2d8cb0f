SELECT k.url FROM clicks k LEFT JOIN spending s ON k.cid = s.cid;
SELECT k.url FROM spending s RIGHT JOIN clicks k ON k.cid = s.cid WHERE s.cid IS NULL;
SELECT k.url FROM clicks k FULL JOIN customers c ON k.cid = c.cid WHERE k.url > 'a';
-- A side that may repeat rows is needed, except under DISTINCT.
SELECT k.url FROM reviews r RIGHT JOIN clicks k ON k.cid = r.cid;
SELECT DISTINCT k.url FROM clicks k LEFT JOIN reviews r ON k.cid = r.cid;
