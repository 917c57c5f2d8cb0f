-- no-hive: Hive refuses the last line, before and after
mapreduce.job.queuename=etl INSERT OVERWRITE TABLE sorted_action SELECT id, create_at FROM users_action;
hive.exec.parallel=true hive.cbo.enable=false;
mapreduce.map.java.opts=-Xmx2g -Dfile.encoding=UTF-8;
mapreduce.job.name=the nightly load;
