CREATE TABLE everyone AS SELECT id, create_at FROM users_action UNION ALL SELECT cid, amount FROM orders DISTRIBUTE BY id SORT BY id, create_at;
