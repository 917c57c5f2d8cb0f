-- flags: --partition-filter "dt = '2024-02-01'"
SELECT l.total, r.refund FROM ledger l FULL JOIN refunds r ON l.cid = r.cid AND l.dt > r.dt WHERE l.dt = 20240201;
SELECT l.total, r.refund FROM ledger l FULL JOIN (SELECT * FROM refunds WHERE dt = '2024-02-01') r ON l.cid = r.cid WHERE l.dt = 20240201;
