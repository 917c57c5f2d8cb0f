SELECT k.url FROM clicks k LEFT JOIN spending s ON k.cid = s.cid;
SELECT k.url FROM clicks k LEFT JOIN spending s ON k.cid = s.cid WHERE s.cid IS NULL;
