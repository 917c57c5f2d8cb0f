SET hive.stats.fetch.partition.stats=true;
SET hive.default.nulls.last=${last};
SET hive.enforce.bucketing=true;
SET hive.${key}=1;
SET hive.nothing;
SET hivevar:hive.nothing=1;
SET hivevar:query=SELECT cid
FROM customers
SELECT 1;
SET hivevar:inner=
SELECT cid FROM customers;
SET mapreduce.map.java.opts=-Xmx1g
  -verbose:gc;
SET hive.conf.validation=false;
SET hive.nothing=1;
