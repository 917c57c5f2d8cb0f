-- flags: --unsafe
-- input-fails
SET hive.exec.parallel=false;
SET hive.cli.print.header=false;
SELECT cid FROM customers;
