-- input-fails
hive.exec.parallel=false;
mapreduce.job.reduces=2
hive.exec.compress.output = false
INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action ORDER BY id;
