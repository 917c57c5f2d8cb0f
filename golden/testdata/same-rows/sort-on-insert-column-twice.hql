-- flags: --select sort-on-insert
-- Sort-on-insert meets the fault with a column that is selected twice.
CREATE TABLE pairs (shop INT, x INT, y INT, k INT) STORED AS ORC;
INSERT OVERWRITE TABLE pairs SELECT o.oid AS shop, c.cid AS x, c.cid AS y, o.amount AS k FROM customers c JOIN orders o ON c.cid = o.cid;
SELECT sum(x) FROM pairs WHERE shop = 7;
