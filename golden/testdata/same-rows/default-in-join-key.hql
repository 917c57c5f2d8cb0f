-- Hive 2.3's optimizer drops the orders with no cid. SORT BY would bring them back.
INSERT OVERWRITE TABLE sorted_action SELECT o.oid, c.cid FROM customers c JOIN orders o ON coalesce(o.cid, 1) = c.cid ORDER BY oid;
