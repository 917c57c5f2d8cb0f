-- no-hive: Hive refuses it, before and after
mapreduce.job.queuename=etl INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action;
hive.exec.parallel=true hive.cbo.enable=false;
SET mapreduce.map.java.opts=-Xmx2g -Dfile.encoding=UTF-8;
