-- no-hive: Hive 2.3 and 4.1 reserve the word
-- flags: --select order-by
INSERT INTO sorted_action SELECT a.id AS date, a.create_at FROM users_action a ORDER BY a.id;
