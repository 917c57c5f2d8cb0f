-- flags: --hive-version 4.1
INSERT INTO sorted_action SELECT id AS create_at, create_at AS id FROM users_action a ORDER BY a.id, id;
