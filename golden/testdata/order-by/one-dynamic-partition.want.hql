SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT OVERWRITE TABLE daily_action PARTITION (kind) SELECT id, create_at, kind FROM users_action WHERE kind = 'a' DISTRIBUTE BY id SORT BY id, create_at;
