SELECT h.ts FROM hits h JOIN pages p ON h.cid = p.cid
WHERE h.ts > '2023-12-31 00:00:00' AND h.ts < '2024-02-01' AND h.cid IS NULL AND p.dt = '2024-01-31';
SELECT h.ts FROM hits h LEFT JOIN customers c ON h.cid = c.cid
WHERE h.ts > '2023-12-31 00:00:00' AND h.ts < '2024-02-01' AND c.cid IS NULL;
