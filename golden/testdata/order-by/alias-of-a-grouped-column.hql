INSERT INTO sorted_action SELECT id AS create_at, create_at AS id FROM users_action GROUP BY id, create_at ORDER BY 1 DESC;
