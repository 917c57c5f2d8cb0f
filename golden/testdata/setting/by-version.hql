-- flags: --hive-version 3.1
SET hive.stats.fetch.partition.stats=true;
SET hive.default.nulls.last=false;
SET hive.enforce.bucketing=true;
