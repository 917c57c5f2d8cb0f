SET hive.mapjoin.hybridgrace.hashtable=false;
SELECT k.url, t.spent FROM clicks k JOIN (SELECT c.cid, s.spent FROM customers c LEFT JOIN spending s ON c.cid = s.cid) t ON k.cid = t.cid;
