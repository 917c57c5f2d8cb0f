-- flags: --select memory-settings --unsafe --yarn-max-mb 2560
SET tez.am.resource.memory.mb=4096;
SET hive.tez.java.opts=-server -Xmx3g;
SET hive.tez.container.size=4096;
SELECT cid FROM orders;
SET hive.tez.java.opts=-Xmx1640m;
