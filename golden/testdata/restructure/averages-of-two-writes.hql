-- flags: -O --select multi-insert --unsafe
-- In a multi-insert, Hive 3.1 gives the average fewer digits.
INSERT INTO items SELECT c.cid, avg(CAST(o.amount AS DECIMAL(6,2))) FROM customers c JOIN orders o ON c.cid = o.cid GROUP BY c.cid;
INSERT INTO reviews SELECT o.oid, o.amount FROM customers c JOIN orders o ON c.cid = o.cid;
