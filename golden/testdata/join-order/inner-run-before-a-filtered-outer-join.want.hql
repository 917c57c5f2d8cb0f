-- flags: --hiveconf hive.mapjoin.hybridgrace.hashtable=false
SELECT o.amount, c.region, d.card FROM orders o
JOIN customers c ON c.cid = o.cid
LEFT JOIN cards d ON c.cid = d.cid AND (c.cid > 1 OR d.card = 'a');
SELECT o.amount, c.region, d.card FROM customers c
JOIN orders o ON c.cid = o.cid
LEFT JOIN cards d ON c.cid = d.cid AND d.card = 'a';
