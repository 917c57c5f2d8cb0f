-- input-fails
SET hive.exec.parallel=false;
SET mapreduce.job.reduces=2;
SET hive.exec.compress.output = false;
INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action DISTRIBUTE BY id SORT BY id;
