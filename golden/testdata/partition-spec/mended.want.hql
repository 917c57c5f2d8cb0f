-- flags: --unsafe --hive-version 2.3
-- input-fails
INSERT INTO daily_action PARTITION (kind='c') SELECT id, create_at FROM users_action;
-- every kind
SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT INTO daily_action PARTITION (kind) SELECT id, create_at, kind FROM users_action;
