INSERT INTO sorted_action SELECT id, id AS again FROM users_action ORDER BY id, again DESC;
INSERT INTO sorted_action SELECT id, create_at FROM users_action ORDER BY id, create_at, id DESC;
