SET hive.exec.paralel=true;
SET hiveconf:hive.Exec.Parallel=true;
SET HIVE.exec.parallel=true;
SET hive.exec.dynamic.mode=nonstrict;
SET hive.our.own.variable.of.the.day=1;
SET hive.hwi.listen.port=1;
SET hive.exec.parallel='true';
SET hive.exec.parallel=yes;
SET hive.exec.parallel=true
DROP TABLE sorted_action;
t.id = 1;
