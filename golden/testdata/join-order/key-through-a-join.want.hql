SET hive.mapjoin.hybridgrace.hashtable=false;
SELECT k.url, t.spent FROM (SELECT c.cid, s.spent FROM customers c LEFT JOIN spending s ON c.cid = s.cid) t JOIN clicks k ON k.cid = t.cid;
