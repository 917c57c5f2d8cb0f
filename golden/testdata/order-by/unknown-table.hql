-- no-hive: its tables do not exist
INSERT INTO ${db}.target SELECT * FROM elsewhere ORDER BY `date`;
