-- flags: --select memory-settings --node-cores 8 --node-memory-mb 16384
SET hive.tez.container.size=4096;
SET hive.tez.java.opts=-Xmx4096m;
