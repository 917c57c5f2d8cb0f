-- flags: --select join-order
-- In the other order, Hive 2.3 and 3.1 give r.region for s.cid.
SELECT s.cid, r.region
FROM (SELECT o.cid, o.amount, c.region FROM customers c JOIN orders o ON o.cid = c.cid) r
JOIN spending s ON r.cid = s.cid;
