SET hivevar:big=clicks;
SET hivevar:columns=k.url, c.region;
SET hivevar:everything=*;
SELECT ${columns} FROM ${hivevar:db}.customers c JOIN ${big} k ON k.cid = c.cid;
SELECT ${everything} FROM ${big} k JOIN customers c ON k.cid = c.cid;
-- run-with: db=default
