CREATE VIEW touched AS SELECT cid, dt FROM carts UNION ALL SELECT cid, dt FROM profiles;
CREATE VIEW touched_or_refunded AS SELECT cid, dt FROM carts UNION ALL SELECT cid, dt FROM refunds;
SELECT v.page, t.dt FROM visits v JOIN touched t ON v.cid = t.cid AND t.dt >= v.dt WHERE v.dt >= '2024-02-01' AND t.dt >= '2024-02-01';
-- refunds has a NULL partition.
SELECT v.page, t.dt FROM visits v JOIN touched_or_refunded t ON v.cid = t.cid AND t.dt >= v.dt WHERE v.dt >= '2024-02-01';
