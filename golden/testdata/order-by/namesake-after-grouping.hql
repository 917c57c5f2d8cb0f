INSERT INTO sorted_action SELECT o.cid AS buyer, k.cid FROM orders o JOIN clicks k ON o.oid = k.cid GROUP BY o.cid, k.cid ORDER BY k.cid;
INSERT INTO sorted_action SELECT DISTINCT o.cid AS buyer, k.cid FROM orders o JOIN clicks k ON o.oid = k.cid ORDER BY k.cid;
