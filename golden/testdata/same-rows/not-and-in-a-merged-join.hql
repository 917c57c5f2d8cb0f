-- flags: -O --select or-join
-- The optimizer makes an OR of the NOT, which Hive 2.3 then tests after the LEFT JOIN.
SELECT o.oid, k.url
FROM orders o JOIN clicks k ON (o.cid = k.cid OR o.amount = k.cid) AND NOT (k.url > 'a' AND k.url < 'c')
LEFT JOIN customers c ON o.cid = c.cid;
