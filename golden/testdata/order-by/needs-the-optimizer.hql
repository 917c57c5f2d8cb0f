-- flags: --unsafe
INSERT INTO sorted_action SELECT cid, cid AS other FROM buyers ORDER BY cid;
INSERT INTO sorted_action SELECT cid, oid FROM customers JOIN orders USING (cid) ORDER BY oid;
INSERT INTO sorted_action SELECT id, create_at FROM users_action INTERSECT SELECT cid, oid FROM orders ORDER BY id;
INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE id IN (SELECT cid FROM orders) OR kind = 'a' ORDER BY id;
INSERT INTO sorted_action SELECT id, create_at FROM users_action WHERE ${condition} ORDER BY id;
