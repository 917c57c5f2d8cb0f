-- no-hive: Hive refuses the last line, before and after
SET mapreduce.job.queuename=etl; INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action;
SET hive.exec.parallel=true; SET hive.cbo.enable=false;
SET mapreduce.map.java.opts=-Xmx2g -Dfile.encoding=UTF-8;
mapreduce.job.name=the nightly load;
