SET hive.auto.convert.join=false;
SELECT c.cid, r.label FROM customers c JOIN regions r ON c.region = r.region;
