SELECT c.cid, v.page FROM customers c LEFT JOIN visits v ON c.cid = v.cid AND v.ts >= '2024-02-01' AND v.dt >= '2024-02-01';
