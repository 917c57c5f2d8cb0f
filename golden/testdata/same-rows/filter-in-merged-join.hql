-- Hive 2.3 adds rows of NULLs in this order of the tables, and none in the other.
SELECT k.cid, o.oid FROM clicks k JOIN customers c ON c.cid = k.cid AND (c.region = 'north' OR k.url = 'a') LEFT JOIN orders o ON o.cid = k.cid;
