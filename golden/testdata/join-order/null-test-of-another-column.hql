-- flags: --select join-order
-- Hive 4.1 loses a click whose customer has no region, but only in the LEFT JOIN.
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE c.region IS NULL;
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE isnull(c.region);
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE NOT (trim(c.region) IS NOT NULL);
SELECT url FROM (SELECT k.url, c.region FROM clicks k LEFT JOIN customers c ON k.cid = c.cid) j WHERE region IS NULL;

-- Its optimizer makes the same test of these.
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE if(c.region IS NULL, 'n', 'y') = 'n';
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE c.region IS NULL AND k.cid = 2 OR c.region IS NULL AND k.cid = 7;
SELECT url FROM (SELECT k.url, c.region IS NULL AS lost FROM clicks k LEFT JOIN customers c ON k.cid = c.cid) j WHERE lost;
SELECT url FROM (SELECT k.url, upper(c.region) AS region FROM clicks k LEFT JOIN customers c ON k.cid = c.cid) j WHERE region IS NULL;

-- A key is never NULL in a match, and the OR is no anti join.
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE c.cid IS NULL;
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE c.region IS NULL OR c.region = 'north';
