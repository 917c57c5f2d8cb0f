SELECT v.page, r.refund FROM visits v JOIN refunds r ON v.cid = r.cid WHERE r.dt > v.dt AND v.dt >= '2024-01-31' AND nvl(r.dt, '2024-01-31') >= '2024-01-31';
SELECT v.page, r.refund FROM visits v JOIN refunds r ON v.cid = r.cid WHERE r.dt < v.dt AND v.dt <= '2024-01-31' AND r.dt < '2024-01-31';
