SET hive.mapjoin.hybridgrace.hashtable=false;
SELECT a.id, k.url, o.oid FROM users_action a LEFT JOIN reviews r ON a.id = r.cid JOIN orders o ON a.id = o.cid JOIN clicks k ON a.id = k.cid;
