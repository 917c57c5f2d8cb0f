SET hive.enforce.bucketing=true;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.optimize.sort.dynamic.partition=true;
INSERT OVERWRITE TABLE daily_action PARTITION (kind)
SELECT id, create_at, kind FROM (SELECT * FROM users_action ORDER BY id, create_at LIMIT 5) earliest;
SELECT kind, id, create_at FROM daily_action WHERE kind IN ('a', 'b') ORDER BY kind, id, create_at;
