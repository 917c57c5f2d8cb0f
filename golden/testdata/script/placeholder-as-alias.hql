INSERT INTO sorted_action SELECT id, create_at FROM users_action ${where} ORDER BY id;
