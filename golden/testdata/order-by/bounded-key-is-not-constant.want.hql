INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE id BETWEEN 1 AND 4 AND create_at = 10 DISTRIBUTE BY id SORT BY id, create_at;
