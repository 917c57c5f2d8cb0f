SET hive.exec.dynamic.partition.mode=nonstrict;
INSERT OVERWRITE TABLE daily_action PARTITION (kind) SELECT id, create_at, upper(kind) AS label FROM users_action DISTRIBUTE BY label SORT BY create_at;
