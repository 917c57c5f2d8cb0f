-- flags: --select sort-on-insert --unsafe --hive-version 4.1
CREATE TABLE sales STORED AS ORC AS FROM users_action SELECT id AS shop, create_at AS amount;
SELECT sum(amount) FROM sales WHERE shop = 7;
