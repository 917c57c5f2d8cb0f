-- flags: --unsafe
INSERT INTO sorted_action SELECT id, create_at FROM users_action ORDER BY kind;
INSERT INTO sorted_action SELECT id + 1, create_at FROM users_action ORDER BY 1;
INSERT INTO sorted_action SELECT o.cid, c.cid FROM customers c JOIN orders o ON c.cid = o.cid ORDER BY o.cid;
INSERT INTO sorted_action SELECT id, create_at FROM users_action ORDER BY ${key};
INSERT INTO daily_action PARTITION (kind) SELECT id, create_at, upper(kind) FROM users_action ORDER BY id;
SET hive.orderby.position.alias=false;
INSERT INTO sorted_action SELECT id, create_at FROM users_action ORDER BY 1;
