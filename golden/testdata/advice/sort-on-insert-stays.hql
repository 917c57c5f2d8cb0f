-- flags: --select sort-on-insert --hive-version 4.0
CREATE TABLE facts (cid INT, n INT) STORED AS PARQUET;
SELECT n FROM facts WHERE cid = 1;
INSERT INTO facts SELECT cid, amount FROM orders SORT BY amount;
INSERT INTO facts SELECT cid, amount FROM orders LIMIT 5;
INSERT INTO facts VALUES (1, 2);
INSERT INTO facts SELECT 1 AS cid, amount FROM orders;
INSERT INTO facts SELECT cid + 1, amount FROM orders;
INSERT INTO facts SELECT cid, rand() AS n FROM orders;
INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE id = 1;
