-- Hive 3.1 fails on this once it knows the year, month and day.
SELECT DISTINCT * FROM (SELECT * FROM hits) h JOIN carts c ON h.cid = c.cid
WHERE h.ts > CAST('2024-01-31 00:00:00' AS TIMESTAMP) AND h.ts <= CAST('2024-01-31 00:00:00' AS TIMESTAMP);
