-- flags: --select partition-filter
FROM customers c JOIN refunds r ON r.cid = c.cid
INSERT INTO sorted_action SELECT r.cid, r.refund WHERE r.dt > '2024-01-31'
INSERT INTO reviews SELECT r.cid, r.refund WHERE r.dt >= '2024-01-31';
-- Hive 4.1 would take this OR for IS NOT NULL, and drop the NULL partition that the first branch gets.
FROM customers c JOIN refunds r ON r.cid = c.cid
INSERT INTO sorted_action SELECT r.cid, r.refund WHERE r.dt > '2024-01-31'
INSERT INTO reviews SELECT r.cid, r.refund WHERE r.dt <= '2024-01-31';
