-- flags: --from-hive 2.3 --hive-version 3.1 --select new-fault
SELECT o.oid, k.url FROM orders o LEFT JOIN clicks k ON o.cid = k.cid JOIN customers c ON o.cid = c.cid;
SELECT o.oid, k.url FROM orders o JOIN customers c ON o.cid = c.cid LEFT JOIN clicks k ON o.cid = k.cid;
SET hive.mapjoin.hybridgrace.hashtable=false;
SELECT o.oid, k.url FROM orders o LEFT JOIN clicks k ON o.cid = k.cid JOIN customers c ON o.cid = c.cid;
