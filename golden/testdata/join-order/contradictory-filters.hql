-- flags: --select join-order
SELECT v.page FROM visits v
JOIN carts k ON k.cid = v.cid AND k.dt = v.dt
JOIN (SELECT DISTINCT cid, dt FROM carts) q ON q.cid = k.cid AND q.dt = k.dt AND q.dt NOT BETWEEN '2024-01-31' AND '2024-02-01'
WHERE v.dt = '2024-02-01';
SELECT v.page FROM visits v
JOIN carts k ON k.cid = v.cid AND k.dt = v.dt
JOIN (SELECT DISTINCT cid, dt FROM carts) q ON q.cid = k.cid AND q.dt = k.dt
WHERE v.dt = '2024-02-01';
