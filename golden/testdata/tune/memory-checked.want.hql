-- flags: --select memory-settings --unsafe --yarn-max-mb 2560
SET tez.am.resource.memory.mb=2560;
SET hive.tez.java.opts=-server -Xmx1638m;
SET hive.tez.container.size=2048;
SELECT cid FROM orders;
SET hive.tez.java.opts=-Xmx1640m;
