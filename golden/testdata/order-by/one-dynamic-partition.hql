SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT OVERWRITE TABLE daily_action PARTITION (kind) SELECT id, create_at, kind FROM users_action WHERE kind = 'a' ORDER BY id, create_at;
