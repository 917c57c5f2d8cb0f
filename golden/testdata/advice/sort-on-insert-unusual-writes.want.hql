-- flags: --select sort-on-insert --unsafe --hive-version 4.1
-- run-with: wanted=true
CREATE TABLE sales (shop INT, amount INT) STORED AS ORC;
INSERT INTO sales (SELECT id AS shop, create_at FROM users_action);
INSERT INTO sales SELECT id AS shop, create_at FROM users_action WHERE ${wanted} SORT BY shop;
INSERT INTO sales SELECT oid AS shop, amount FROM customers JOIN orders USING (cid) SORT BY shop;
SELECT sum(amount) FROM sales WHERE shop = 7;
