-- flags: --hive-version 4.1
INSERT INTO sorted_action SELECT id AS create_at, create_at AS id FROM users_action a DISTRIBUTE BY create_at SORT BY create_at, id;
