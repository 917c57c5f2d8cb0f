-- flags: --hive-version 2.3
INSERT INTO daily_action SELECT id, create_at, kind FROM users_action;
INSERT INTO daily_action PARTITION (kind) SELECT id, create_at, kind FROM users_action;
