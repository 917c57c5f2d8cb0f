-- flags: --unsafe
-- input-fails
SET hive.exec.paralel=false;
SET hive.cli.print.header="false";
SELECT cid FROM customers;
