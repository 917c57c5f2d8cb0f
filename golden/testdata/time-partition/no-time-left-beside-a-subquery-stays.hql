-- Hive 3.1 reads nothing for this, and both tables once it has bounds on year, month and day.
SELECT h.cid FROM hits h
WHERE h.ts > '2024-01-31' AND h.ts <= CAST('2024-02-01 00:00:00' AS TIMESTAMP) AND h.ts < '2023-12-31 23:00:00'
  AND h.cid IN (SELECT c.cid FROM carts c WHERE c.dt = '2024-02-01');
