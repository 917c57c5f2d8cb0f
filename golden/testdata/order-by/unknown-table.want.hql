-- no-hive: its tables do not exist
INSERT INTO ${db}.target SELECT * FROM elsewhere DISTRIBUTE BY `date` SORT BY `date`;
