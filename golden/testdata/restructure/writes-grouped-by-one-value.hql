-- flags: -O --unsafe --select multi-insert --hive-version 4.1
CREATE TABLE by_customer (cid INT, n BIGINT);
CREATE TABLE by_order (cid INT, n BIGINT);
INSERT INTO by_customer SELECT c.cid, count(*) FROM customers c JOIN orders o ON c.cid = o.cid WHERE c.cid = 1 GROUP BY c.cid;
INSERT INTO by_order SELECT o.cid, count(*) FROM customers c JOIN orders o ON c.cid = o.cid WHERE c.cid = 1 GROUP BY o.cid;
