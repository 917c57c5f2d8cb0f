-- flags: --hiveconf hive.mapjoin.hybridgrace.hashtable=false
SELECT k.url, o.oid FROM clicks k JOIN customers c ON k.cid = c.cid LEFT JOIN orders o ON c.cid = o.cid AND o.amount > 5;
