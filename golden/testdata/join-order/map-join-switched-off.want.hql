SET hive.auto.convert.join=false;
SELECT c.cid, r.label FROM regions r JOIN customers c ON c.region = r.region;
