-- flags: --select join-order
-- Hive 4.1 loses a click whose customer has no region, but only in the LEFT JOIN.
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE c.region IS NULL;
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE isnull(c.region);
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE NOT (trim(c.region) IS NOT NULL);
SELECT url FROM (SELECT k.url, c.region FROM clicks k LEFT JOIN customers c ON k.cid = c.cid) j WHERE region IS NULL;

-- A key is never NULL in a match.
SELECT k.url FROM clicks k LEFT JOIN customers c ON k.cid = c.cid WHERE c.cid IS NULL;
